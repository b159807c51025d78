import { Refusal } from '../i18n/refusal';
import { type Body, bodySchema, type Entry, FORMAT_VERSION, ofKind } from './entry';
import type { Citation } from './fields';
import { hashJson } from './hash';
import { LIMITS, megabytes } from './limits';
import { heads } from './order';

export interface Case {
  id: string;
  /** Sorted by id, each once. */
  entries: readonly Entry[];
  /** By the SHA-256 of the bytes. */
  evidence: ReadonlyMap<string, Uint8Array>;
}

/** The ids of the reviews that count here. It never travels. */
export type Trust = ReadonlySet<string>;

export const NO_TRUST: Trust = new Set();

export function emptyCase(id: string): Case {
  return { id, entries: [], evidence: new Map() };
}

export function isExample({ entries }: Case): boolean {
  return ofKind(entries, 'request').some(({ body }) => body.example);
}

export function trustAll(subject: Case): Trust {
  return new Set(ofKind(subject.entries, 'review').map(({ id }) => id));
}

/** A review that nobody here vouches for is kept and passed on, and has no effect at all. */
export function counted(subject: Case, trust: Trust): Entry[] {
  return subject.entries.filter(({ id, body }) => body.kind !== 'review' || trust.has(id));
}

export function citations(body: Body): Citation[] {
  if (body.kind === 'request') return [];
  return Object.values<{ evidence?: Citation[] }>(body.kind === 'reply' ? body.answers : body.marks).flatMap(
    ({ evidence }) => evidence ?? [],
  );
}

export function withdrawnIds(entries: readonly Entry[]): Set<string> {
  return new Set(entries.flatMap(({ body }) => (body.withdraws ?? []).map(({ id }) => id)));
}

/** Set union of two copies of one case, less what has been withdrawn. */
export function merge(first: Case, second: Case, trust: Trust): Case {
  const byId = new Map([...first.entries, ...second.entries].map((entry) => [entry.id, entry]));
  const entries = [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  const gone = withdrawnIds(counted({ ...first, entries }, trust));
  const kept = [...first.evidence, ...second.evidence].filter(([id]) => !gone.has(id));
  return { id: first.id, entries, evidence: new Map(kept.sort(([a], [b]) => (a < b ? -1 : 1))) };
}

/** Some entries with the evidence that they cite and nothing else: the form in which a case is sent. */
export function excerpt(subject: Case, entries: readonly Entry[] = subject.entries): Case {
  const cited = new Set(entries.flatMap(({ body }) => citations(body).map(({ id }) => id)));
  const evidence = new Map([...subject.evidence].filter(([id]) => cited.has(id)));
  return merge(emptyCase(subject.id), { id: subject.id, entries, evidence }, NO_TRUST);
}

export function checkCaseSize({ entries, evidence }: Case): void {
  if (entries.length > LIMITS.entries) throw new Refusal('errors.limit.entries', { limit: LIMITS.entries });
  if (evidence.size > LIMITS.items) throw new Refusal('errors.limit.items', { limit: LIMITS.items });
  const bytes = [...evidence.values()].reduce((sum, item) => sum + item.length, 0);
  if (bytes > LIMITS.caseBytes) throw new Refusal('errors.limit.caseBytes', { limit: megabytes(LIMITS.caseBytes) });
}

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
