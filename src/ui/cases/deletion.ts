import { deleteCase } from '../../storage/cases';
import type { Records } from '../../storage/records';

/** How long a deletion can be undone. Meanwhile the case is in this page's memory only. */
const UNDO_MILLISECONDS = 30_000;

export interface Deletion {
  title: string;
  undo: () => Promise<void>;
  /** Settles when it can no longer be undone. */
  over: Promise<void>;
}

let last: Deletion | undefined;

export function lastDeletion(): Deletion | undefined {
  return last;
}

export async function deleteWithUndo(records: Records, id: string, title: string): Promise<void> {
  const restore = await deleteCase(records, id);
  const forget = (): void => {
    if (last === deletion) last = undefined;
  };
  const deletion: Deletion = {
    title,
    undo: () => restore().then(forget),
    over: new Promise((resolve) => setTimeout(resolve, UNDO_MILLISECONDS)).then(forget),
  };
  last = deletion;
}
