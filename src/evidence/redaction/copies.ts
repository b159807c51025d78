import { fromBase64 } from './jwt';
import { searchFor } from './search';
import { withoutUrlEscapes } from './second-reading';
import type { Span } from './span';
import { before, INNER_QUOTES } from './syntax';

/** Default passwords that also name users, scopes and packages: hiding those would show what the password is. */
const COMMON =
  /^(?:admin|root|user|test|demo|guest|password|secret|postgres(?:ql)?|mysql|redis|mongo|example|\d{1,5}|.{0,3})$/i;
const LONGEST = 1000;

const ESCAPE = new RegExp(`[%&\\\\${INNER_QUOTES}]`);
const INNER_QUOTE = new RegExp(`[${INNER_QUOTES}]`, 'g');

const withPlainQuotes = (text: string): string => text.replace(INNER_QUOTE, '"');

/** The secret itself, however it was escaped where it stood. */
export const plainSpelling = (secret: string): string =>
  ESCAPE.test(secret) ? withPlainQuotes(withoutUrlEscapes(secret)).replaceAll('\\\\', '\\') : secret;

/** The ways in which the same secret may be written elsewhere. */
function spellings(secret: string): string[] {
  if (secret.length > LONGEST) return [];
  if (secret.startsWith('eyJ') && secret.includes('.'))
    return secret
      .split('.')
      .slice(2)
      .filter((part) => part.length > 15);
  const encoded = secret.length >= 12 && secret.length % 4 === 0;
  const basic = encoded ? /^[ -9;-~]{1,80}:([ -~]+)$/.exec(fromBase64(secret) ?? '')?.[1] : undefined;
  if (!basic && /^[\w-]+$/.test(secret)) return [secret];
  const plain = plainSpelling(secret);
  const inJson = plain.replaceAll('\\', '\\\\');
  const all = [withPlainQuotes(secret), plain, encodeURIComponent(plain.toWellFormed()), inJson, basic ?? ''];
  return all.filter((word, at) => all.indexOf(word) === at);
}

/** Prepares the search for further copies of secrets. A short one counts only where it is not part of a longer name. */
export function copiesOf(secrets: Iterable<string>): (text: string, known?: Span[]) => Span[] {
  const words: string[] = [];
  for (const secret of secrets) for (const word of spellings(secret)) if (!COMMON.test(word)) words.push(word);
  const search = searchFor(words);
  return (text, known) =>
    search(withPlainQuotes(text), known).filter(({ start, end }) => {
      if (end - start > 15) return true;
      const copy = text.slice(start, end);
      const plain = /^\p{L}+$/u.test(copy);
      if (!plain && copy.length >= 8) return true;
      const [left, right] = [before(text, start, 2), text.slice(end, end + 2)];
      return plain
        ? !/[\w/.@-]$/.test(left) && !/^(?:[\w/-]|[.:@]\S)/.test(right)
        : !/\w$/.test(left) && !/^\w/.test(right);
    });
}
