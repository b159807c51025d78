import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { assign, type Field } from '../../drafts/field';
import type { DraftKind } from '../../drafts/kinds';
import { asEdit, withPrepared } from '../../drafts/prepared';
import { applyChange, type Change, loadCase, recordsOf, type StoredCase } from '../../storage/cases';
import { removalFromTrash } from '../../storage/trash';
import { afterPaint } from '../shell/after-paint';
import { useApp } from '../shell/app';
import { onCaseNews, save, tellOtherTabs } from './saving';

/** One case, open for work. Every change is stored at once, and shows in the next frame. */
export interface CaseEditor extends StoredCase {
  /** Gives the case as it is after the change. */
  change: (change: Change) => StoredCase;
  /** `undefined` says "left empty on purpose", as opposed to a field that was never touched. */
  set: <T>(field: Field<T>, value: NoInfer<T> | undefined) => void;
  /** The case as it is now, which after an `await` or a change may be later than this object. */
  latest: () => StoredCase;
  /** Another tab has deleted the case. This one still holds it whole, and any change stores it again. */
  deletedElsewhere: boolean;
}

/** The case as of the latest change, which the screen may not show yet. */
interface Held {
  stored?: StoredCase;
  deleted?: boolean;
}

/** What a screen held as it gave way to another in this very render. The same case need not be read again. */
let handedOver: Held | undefined;

function handOver(held: Held): void {
  handedOver = held;
  queueMicrotask(() => {
    handedOver = undefined;
  });
}

/** `kind` is the draft that the screen works on. It decides which prepared entries the case has: see `withPrepared`. */
export function useCaseEditor(id: string, kind?: DraftKind): CaseEditor | undefined {
  const { records } = useApp();
  const [stored, show] = useState(handedOver?.stored?.subject.id === id ? handedOver.stored : undefined);
  const [deletedElsewhere, showDeleted] = useState(false);
  const held = useRef<Held>({ stored }).current;

  function storeAgain(whole: StoredCase): void {
    held.deleted = false;
    showDeleted(false);
    void records.write([...recordsOf(whole), removalFromTrash(id)]).then(() => tellOtherTabs(id, 'changed'));
  }

  // Not after the next paint, which would only add a frame of waiting.
  useLayoutEffect(() => {
    let wanted = true;
    let loading = 0;
    async function load(wasDeleted = false): Promise<void> {
      const before = held.stored;
      loading++;
      const loaded = await loadCase(records, id);
      loading--;
      if (!wanted) return;
      // Something was typed meanwhile, and what was read is older than that.
      if (held.stored !== before) return load(wasDeleted);
      const isHeld = before?.subject.id === id && before.touched !== '';
      // What is stored after a deletion is a keystroke of this tab's, without the rest of the case.
      if (isHeld && wasDeleted && loaded.touched) return storeAgain(before);
      held.deleted = isHeld && !loaded.touched;
      showDeleted(held.deleted);
      if (held.deleted) return;
      held.stored = loaded;
      show(loaded);
    }
    if (held.stored?.subject.id !== id) void load();
    const stop = onCaseNews((news) => news.id === id && load(news.what === 'deleted'));
    return () => {
      wanted = false;
      stop();
      if (loading === 0 && !held.deleted) handOver(held);
    };
  }, [records, id]);

  // Apart from the draft, so that the case is the same object, and is not assessed again, at each keystroke.
  const prepared = Object.entries(stored?.draft ?? {}).filter(([name]) => name.startsWith('prepared/'));
  const seen = useMemo(
    () => stored && withPrepared(stored, kind),
    [stored?.subject, stored?.trust, kind, JSON.stringify(prepared)],
  );

  return useMemo(() => {
    if (!seen || stored?.subject.id !== id) return undefined;
    const latest = (): StoredCase => withPrepared(held.stored ?? stored, kind);
    function change(what: Change): StoredCase {
      const before = held.stored ?? (stored as StoredCase);
      const now = new Date();
      const applied = applyChange(before, asEdit(before, what, now), now);
      held.stored = applied.after;
      if (held.deleted) storeAgain(applied.after);
      else void save(records, applied);
      afterPaint(() => show(held.stored));
      return latest();
    }
    const set: CaseEditor['set'] = (field, value) => void change({ draft: assign(field, value) });
    return { ...stored, subject: seen.subject, trust: seen.trust, change, set, latest, deletedElsewhere };
  }, [records, stored, seen, id, deletedElsewhere]);
}
