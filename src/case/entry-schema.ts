import * as z from 'zod/mini';
import { FORMAT_VERSION } from './entry';
import { caseId, digest, instant, personSchema, slug, text } from './fields';
import { replyFields } from './reply';
import { requestFields } from './request';
import { reviewFields } from './review';

const withdrawalSchema = z.strictObject({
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

export type Body = z.infer<typeof bodySchema>;
