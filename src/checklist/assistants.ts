import * as z from 'zod/mini';

const sentence = z.string().check(z.minLength(1));
const source = z.url({ protocol: /^https$/ });

/** What a vendor documents about its assistant. A trait that could not be checked is left out. */
export const assistantSchema = z.strictObject({
  name: sentence,
  checked: z.iso.date(),
  closed: z.optional(z.strictObject({ value: z.boolean(), source })),
  /** Where the approval setting is, by language code. */
  approval: z.optional(z.strictObject({ text: z.record(z.string(), sentence), source })),
});

export type Assistant = z.infer<typeof assistantSchema>;
