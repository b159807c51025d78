import { Refusal } from '../i18n/refusal';
import { type Case, counted, emptyCase, merge, NO_TRUST, type Trust } from './case';
import { type Body, type Entry, FORMAT_VERSION } from './entry';
import { bodySchema } from './entry-schema';
import { hashJson } from './hash';
import { LIMITS } from './limits';
import { heads } from './order';

/** A body less what `seal` fills in. */
export type Unsealed<B extends Body = Body> = B extends Body ? Omit<B, 'version' | 'case' | 'parents' | 'at'> : never;

/** Makes an entry that builds on all that the case holds. `at` is an ISO instant with its offset. */
export function seal(subject: Case, trust: Trust, content: Unsealed, at: string): Entry {
  // Requests and replies never build on reviews, so their order is the same whoever trusts which review.
  const parents = new Set([
    ...heads(counted(subject, NO_TRUST)),
    ...(content.kind === 'review' ? heads(counted(subject, trust)) : []),
  ]);
  const whole = { ...content, version: FORMAT_VERSION, case: subject.id, parents: [...parents].sort(), at };
  // Half a surrogate pair, as a cut paste can leave, has no canonical form.
  const plain: unknown = JSON.parse(
    JSON.stringify(whole, (_, value: unknown) => (typeof value === 'string' ? value.toWellFormed() : value)),
  );
  const parsed = bodySchema.safeParse(plain);
  if (parsed.success) return { id: hashJson(parsed.data), body: parsed.data };
  const where = parsed.error.issues[0]?.path.join('.') ?? '';
  if (parsed.error.issues[0]?.code === 'too_big')
    throw new Refusal('errors.limit.field', { limit: LIMITS.field, where });
  throw new Refusal('errors.draft', { where });
}

export function withEntry(subject: Case, entry: Entry, trust: Trust): Case {
  return merge(subject, { ...emptyCase(subject.id), entries: [entry] }, trust);
}
