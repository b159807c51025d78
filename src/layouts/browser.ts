// The only script that every page runs. No static page depends on it.

// The app keeps its place in the fragment, which following the skip link would overwrite.
document.querySelector('.skip')?.addEventListener('click', (event) => {
  event.preventDefault();
  document.getElementById('main')?.focus();
});

// Both languages have the same fragments, so the switch can keep the reader's place.
for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-language]')) {
  link.addEventListener('click', () => {
    link.hash = location.hash;
  });
}

function keepOffline(): void {
  const base = import.meta.env.BASE_URL.replace(/\/$/, '');
  // Private windows and plain http refuse a service worker; the site then simply needs a network.
  navigator.serviceWorker?.register(`${base}/sw.js`).catch(() => undefined);
}

// Caching the whole site waits until the page in front of the person has all it needs.
if (import.meta.env.PROD) {
  addEventListener('load', () => {
    setTimeout(
      () => ('requestIdleCallback' in window ? requestIdleCallback(keepOffline, { timeout: 3000 }) : keepOffline()),
      1500,
    );
  });
}
