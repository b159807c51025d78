import * as z from 'zod/mini';

/** Whoever publishes this copy of the site. An empty text is not shown. */
const hostSchema = z.strictObject({
  name: z.string(),
  /** A file in `public/`: the site's policy allows no picture from elsewhere. */
  logo: z
    .string()
    .check(z.regex(/^([\w-]+\/)*[\w.-]+\.(svg|png|jpe?g|webp)$|^$/i, 'Name a picture in public/, such as logo.svg')),
  /** An e-mail address, an https address, or any text such as a phone number. */
  contact: z.string(),
});

export type Host = z.infer<typeof hostSchema>;

export function parseHost(value: unknown): Host {
  const result = hostSchema.safeParse(value);
  if (!result.success) throw new Error(`content/host.json\n${z.prettifyError(result.error)}`);
  return result.data;
}

/** Where the contact leads, if it is an address. */
export function contactLink(contact: string): string | undefined {
  if (z.email().safeParse(contact).success) return `mailto:${contact}`;
  return z.url({ protocol: /^https$/ }).safeParse(contact).success ? contact : undefined;
}
