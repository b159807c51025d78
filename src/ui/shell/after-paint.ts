const waiting = new Set<() => void>();

function flush(): void {
  for (const work of waiting) {
    waiting.delete(work);
    work();
  }
}

// Before the next thing that the person does, so that no handler acts on a screen that is behind, and a reload loses no work.
for (const type of ['pointerdown', 'keydown', 'beforeinput', 'focusin', 'paste', 'drop', 'popstate', 'beforeunload'])
  addEventListener(type, flush, true);

/** Lets the browser first show the direct answer to a tap or a key, and then does the heavier work that follows. */
export function afterPaint(work: () => void): void {
  waiting.add(work);
  requestAnimationFrame(() => setTimeout(flush));
  // A tab that is out of sight paints nothing.
  setTimeout(flush, 200);
}
