import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { afterPaint } from './after-paint';
import { useApp } from './app';

interface Props {
  title: string;
  caption?: string;
  back?: string;
  wide?: boolean;
  children?: ComponentChildren;
}

let isFirstScreen = true;

/** One step. Its heading takes the focus, which is how a screen reader learns that the step has changed. */
export function Screen({ title, caption, back, wide, children }: Props): JSX.Element {
  const { t, route } = useApp();
  const heading = useRef<HTMLHeadingElement>(null);
  const place = [route.page, route.case, route.step].join();
  // After a step, the heading comes at once and the rest a frame later.
  const [filled, fill] = useState(isFirstScreen ? place : undefined);
  useLayoutEffect(() => {
    document.title = `${title} · Nullaosta`;
  }, [title]);
  // It is the change of place that moves the focus.
  useLayoutEffect(() => {
    // The app moves between pages without a new document, so the page's width follows the screen.
    document.documentElement.classList.toggle('wide', wide === true);
    if (!isFirstScreen) {
      scrollTo(0, 0);
      heading.current?.focus({ preventScroll: true });
    }
    isFirstScreen = false;
    afterPaint(() => fill(place));
  }, [place]);
  // Keyed, so that nothing of one step is reused in the next: a translating browser has rewritten its text nodes.
  return (
    <div key={place} class="screen stack">
      {back && (
        <a class="back-link" href={back}>
          {t('common.back')}
        </a>
      )}
      <header>
        {caption && <p class="caption">{caption}</p>}
        <h1 ref={heading} id="screen-title" tabIndex={-1}>
          {title}
        </h1>
      </header>
      {filled === place ? children : <div class="filling" />}
    </div>
  );
}

export function Waiting({ text }: { text: string }): JSX.Element {
  return (
    <div role="status">
      <h1 class="loading">{text}</h1>
    </div>
  );
}

export function Loading(): JSX.Element {
  return <Waiting text={useApp().t('common.loading')} />;
}
