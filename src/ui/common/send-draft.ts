import { localInstant } from '../../case/clock';
import type { Entry } from '../../case/entry';
import { seal, type Unsealed } from '../../case/seal';
import type { StoredCase } from '../../storage/cases';
import type { Desk } from './desk';

/** Turns a draft into an entry, and clears the fields that begin with `prefix`. */
export function sendDraft(desk: Desk, content: Unsealed, prefix: string): { entry: Entry; stored: StoredCase } {
  const entry = seal(desk.subject, desk.trust, content, localInstant(new Date()));
  const cleared = Object.keys(desk.draft).filter((field) => field.startsWith(prefix));
  const stored = desk.change({
    add: { entries: [entry], evidence: new Map() },
    draft: Object.fromEntries(cleared.map((field) => [field, undefined])),
    // A review written in this browser counts.
    trust: content.kind === 'review' ? { [entry.id]: true } : undefined,
  });
  return { entry, stored };
}
