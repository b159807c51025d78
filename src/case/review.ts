import * as z from 'zod/mini';
import { citationsSchema, day, digest, slug, text } from './fields';

export const MARKS = ['accept', 'reject', 'ask'] as const;
export const OUTCOMES = ['approved', 'approved-with-conditions', 'refused'] as const;

const markSchema = z.strictObject({
  value: z.enum(MARKS),
  /** The reason, or the question. */
  note: z.optional(text),
  /** What was judged: the requirement's `basis` at the time. The mark lapses when that changes. */
  saw: z.array(text),
  /** The reviewer's own evidence. */
  evidence: z.optional(citationsSchema),
});

const conditionSchema = z.strictObject({
  text,
  who: z.optional(text),
  by: z.optional(day),
  /** Set when the condition accepts this requirement as a risk. */
  risk: z.optional(slug),
});

const decisionSchema = z.strictObject({
  outcome: z.enum(OUTCOMES),
  note: z.optional(text),
  conditions: z.array(conditionSchema),
  /** The last day on which an approval holds. */
  expires: z.optional(day),
  saw: z.array(digest),
});

export const reviewFields = {
  kind: z.literal('review'),
  /** Only what this review adds or changes. */
  marks: z.record(slug, markSchema),
  /** Confirms the setup, naming the replies and descriptions seen. */
  confirmed: z.optional(z.array(digest)),
  decision: z.optional(decisionSchema),
};

export type Mark = z.infer<typeof markSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Decision = z.infer<typeof decisionSchema>;
