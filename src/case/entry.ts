import type { Body } from './entry-schema';

export const FORMAT_VERSION = 1;

export type { Body };
export type Request = Extract<Body, { kind: 'request' }>;
export type Reply = Extract<Body, { kind: 'reply' }>;
export type Review = Extract<Body, { kind: 'review' }>;
export type Withdrawal = NonNullable<Body['withdraws']>[number];

export interface Entry<B extends Body = Body> {
  /** SHA-256 of the body's canonical JSON (RFC 8785). */
  id: string;
  body: B;
}

export function ofKind<K extends Body['kind']>(
  entries: readonly Entry[],
  kind: K,
): Entry<Extract<Body, { kind: K }>>[] {
  return entries.filter((entry): entry is Entry<Extract<Body, { kind: K }>> => entry.body.kind === kind);
}
