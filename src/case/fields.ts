import * as z from 'zod/mini';
import { LIMITS } from './limits';

export const text = z.string().check(z.maxLength(LIMITS.field));
export const digest = z.string().check(z.regex(/^[0-9a-f]{64}$/));
export const caseId = z.string().check(z.regex(/^[0-9a-f]{20}$/));
/** The id of a requirement or of an owner's question. */
export const slug = z.string().check(z.regex(/^[a-z0-9-]{1,80}$/));
export const day = z.iso.date();
/** With the writer's own offset, so that its first ten characters are the day as they lived it. */
export const instant = z.iso.datetime({ offset: true });

export const personSchema = z.strictObject({
  name: z.optional(text),
  firm: z.optional(text),
  contact: z.optional(text),
});

/** A piece of evidence as an entry cites it: the SHA-256 of its bytes, and what the person called it. */
const citationSchema = z.strictObject({ id: digest, name: text });
export const citationsSchema = z.array(citationSchema);

export type Person = z.infer<typeof personSchema>;
export type Citation = z.infer<typeof citationSchema>;
