import * as z from 'zod/mini';
import { caseId, digest, instant, personSchema, slug, text } from './fields';
import { replyFields } from './reply';
import { requestFields } from './request';
import { reviewFields } from './review';

export const FORMAT_VERSION = 1;

export const withdrawalSchema = z.strictObject({
  id: digest,
  reason: z.optional(text),
  /** What the evidence had findings on: once its bytes are gone, nobody can work that out again. */
  requirements: z.array(slug),
});

const shared = {
  version: z.literal(FORMAT_VERSION),
  case: caseId,
  /** The entries that this one builds on. They alone give the order. */
  parents: z.array(digest),
  /** The writer's clock: shown, never relied on. */
  at: instant,
  author: personSchema,
  withdraws: z.optional(z.array(withdrawalSchema)),
};

const requestSchema = z.strictObject({ ...shared, ...requestFields });
const replySchema = z.strictObject({ ...shared, ...replyFields });
const reviewSchema = z.strictObject({ ...shared, ...reviewFields });

// No defaults and no transforms anywhere below: what is parsed is what was hashed.
export const bodySchema = z.discriminatedUnion('kind', [requestSchema, replySchema, reviewSchema]);

export type Withdrawal = z.infer<typeof withdrawalSchema>;
export type Request = z.infer<typeof requestSchema>;
export type Reply = z.infer<typeof replySchema>;
export type Review = z.infer<typeof reviewSchema>;
export type Body = z.infer<typeof bodySchema>;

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
