import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

interface Props {
  summary: ComponentChildren;
  startsOpen?: boolean;
  /** Opens it by itself, at the start or later. It never closes by itself. */
  opensWhen?: boolean;
  /** The ids of what is inside, so that a link to one finds it before it is rendered. */
  holds?: string[];
  children: ComponentChildren;
}

/** Renders its content only once it has been opened, which keeps long screens quick at every keystroke. */
export function Fold({ summary, startsOpen = false, opensWhen = false, holds, children }: Props): JSX.Element {
  const [open, setOpen] = useState(startsOpen || opensWhen);
  const [seen, setSeen] = useState(open);
  useLayoutEffect(() => {
    if (opensWhen) setOpen(true);
  }, [opensWhen]);
  function toggle({ currentTarget }: { currentTarget: HTMLDetailsElement }): void {
    setOpen(currentTarget.open);
    setSeen(true);
  }
  return (
    <details open={open} onToggle={toggle} data-holds={holds?.join(' ')}>
      <summary>{summary}</summary>
      {(open || seen) && <div class="stack">{children}</div>}
    </details>
  );
}
