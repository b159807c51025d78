import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { afterPaint } from './after-paint';

/** For work that a slow phone would notice: the button shows that it was pressed, and then does it. */
export function ActionButton({ label, action }: { label: string; action: () => Promise<void> }): JSX.Element {
  const [busy, setBusy] = useState(false);
  function press(): void {
    if (busy) return;
    setBusy(true);
    afterPaint(() => action().finally(() => setBusy(false)));
  }
  return (
    <button type="button" class="button" aria-disabled={busy} onClick={press}>
      {label}
    </button>
  );
}
