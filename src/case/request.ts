import * as z from 'zod/mini';
import { DATA_KINDS, PEOPLE, SIGN_INS, STAGES, SUPPLIERS, USES } from './choices';
import { slug, text } from './fields';

/** The connection in the owner's words. What is absent is not known. */
const descriptionSchema = z.strictObject({
  software: z.optional(text),
  assistant: z.optional(text),
  stage: z.optional(z.enum(STAGES)),
  firstUse: z.optional(z.array(z.enum(USES))),
  data: z.optional(z.array(z.enum(DATA_KINDS))),
  people: z.optional(z.enum(PEOPLE)),
  supplier: z.optional(z.enum(SUPPLIERS)),
  signIn: z.optional(z.enum(SIGN_INS)),
});

const questionSchema = z.strictObject({ id: slug, row: z.optional(z.int()), text });

const followUpSchema = z.strictObject({
  to: z.enum(['integrator', 'vendor']),
  asks: z.array(z.strictObject({ requirement: slug, text: z.optional(text) })),
  /** The setup's address, so that the check commands are ready even in a browser that holds nothing else. */
  server: z.optional(text),
});

export const requestFields = {
  kind: z.literal('request'),
  description: descriptionSchema,
  questions: z.array(questionSchema),
  /** Present when only some requirements are asked. Its description is then a copy, for the reader's sake. */
  followUp: z.optional(followUpSchema),
  /** The case is one of the site's examples, and says so wherever it is shown. */
  example: z.optional(z.literal(true)),
};

export type Use = (typeof USES)[number];
export type Description = z.infer<typeof descriptionSchema>;
export type Question = z.infer<typeof questionSchema>;
export type FollowUp = z.infer<typeof followUpSchema>;
