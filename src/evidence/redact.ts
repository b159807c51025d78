import stripAnsi from 'strip-ansi';
import { type Claims, PLACEHOLDER, readPlaceholder, writePlaceholder } from './placeholder';
import { copiesOf } from './redaction/copies';
import { unescaped } from './redaction/escapes';
import { findSecrets } from './redaction/find';
import { claimsOf } from './redaction/jwt';
import { keysInAddress } from './redaction/opaque';
import { HIDDEN, merge, type Span } from './redaction/span';
import { BREAK } from './redaction/wrapped';

const PLACEHOLDERS = new RegExp(PLACEHOLDER, 'g');
// biome-ignore lint/suspicious/noControlCharactersInRegex: unseen characters would split a secret or its name
const UNSEEN = /[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff]/g;
const NO_BREAK_SPACE = /[\xa0\u202f]/g;
/** Taking a secret out can change how its neighbours read, so the text is read again until nothing more is found. */
const ROUNDS = 6;

const normalise = (text: string): string =>
  stripAnsi(text)
    .replace(/\r+\n?/g, '\n')
    .replace(UNSEEN, '');

/** The text as the rules see it, of the same length. */
const veil = (text: string): string =>
  text.replace(PLACEHOLDERS, (placeholder) => HIDDEN.repeat(placeholder.length)).replace(NO_BREAK_SPACE, ' ');

/** Gives equal secrets one number, and never one that the text already uses. */
function numbering(text: string): (secret: string) => number {
  const taken = new Set(Array.from(text.matchAll(/(?:secret|jwt)-(\d{1,7})/g), (match) => Number(match[1])));
  const numbers = new Map<string, number>();
  let last = 0;
  return (secret) => {
    if (!numbers.has(secret)) {
      while (taken.has(++last));
      numbers.set(secret, last);
    }
    return numbers.get(secret) ?? last;
  };
}

function literals(text: string, also: readonly string[]): Span[] {
  const spans: Span[] = [];
  for (const literal of also)
    for (let at = text.indexOf(literal); at >= 0; at = text.indexOf(literal, at + literal.length))
      spans.push([at, at + literal.length]);
  return spans;
}

/** Cuts the placeholders out of the spans. Punctuation left beside one is no secret. */
function aroundPlaceholders(veiled: string, spans: Span[]): Span[] {
  return spans.flatMap(([start, end]): Span[] => {
    const stretch = veiled.slice(start, end);
    if (!stretch.includes(HIDDEN)) return [[start, end]];
    return Array.from(stretch.matchAll(/[^\0]+/g))
      .filter(([part]) => /[\p{L}\d]/u.test(part))
      .map(({ 0: part, index }) => [start + index, start + index + part.length]);
  });
}

function replaceSpans(text: string, spans: Span[], write: (secret: string) => string): string {
  let [result, read] = ['', 0];
  for (const [start, end] of spans) {
    result += text.slice(read, start) + write(text.slice(start, end));
    read = end;
  }
  return result + text.slice(read);
}

function redactOnce(text: string, also: readonly string[], numberOf: (secret: string) => number): [string, number] {
  const veiled = veil(text);
  const found = aroundPlaceholders(veiled, findSecrets(veiled));
  if (found.length === 0 && also.length === 0) return [text, 0];
  const whole = (secret: string): string => (secret.includes('\n') ? secret.replace(BREAK, '') : secret);
  const copies = copiesOf(new Set(found.map((span) => whole(text.slice(...span)))));
  const plain = (secret: string): string => writePlaceholder({ number: numberOf(unescaped(whole(secret))) });

  // A claim can repeat a secret, such as a key in the server's address.
  function cleanClaim(claim: string): string {
    const seen = veil(claim);
    return replaceSpans(claim, merge([...copies(seen), ...literals(seen, also), ...keysInAddress(seen)]), plain);
  }
  const clean = ({ iss, aud, sub, exp }: Claims): Claims => ({
    iss: iss && cleanClaim(iss),
    aud: aud.map(cleanClaim),
    sub: sub && cleanClaim(sub),
    exp,
  });

  const spans = merge([...found, ...copies(veiled), ...literals(veiled, also)]);
  const written = new Map<string, string>();
  const redacted = replaceSpans(text, spans, (secret) => {
    if (!secret.startsWith('e')) return plain(secret);
    const token = whole(secret);
    if (!written.has(token)) {
      const claims = claimsOf(token);
      const placeholder = claims ? writePlaceholder({ number: numberOf(token), claims: clean(claims) }) : '';
      written.set(token, PLACEHOLDER.test(placeholder) ? placeholder : plain(token));
    }
    return written.get(token) ?? '';
  });
  if (also.length === 0) return [redacted, spans.length];
  const masked = redacted.replace(PLACEHOLDERS, (old) => {
    const { number = 0, claims } = readPlaceholder(old) ?? {};
    return claims ? writePlaceholder({ number, claims: clean(claims) }) : old;
  });
  return [masked, spans.length];
}

/**
 * Replaces the secrets in a text, and the literal strings in `also`, with numbered placeholders.
 * `count` is how many places were masked.
 */
export function redact(text: string, also: readonly string[] = []): { text: string; count: number } {
  const result = { text: normalise(text), count: 0 };
  const numberOf = numbering(result.text);
  // A selection from the preview may take in placeholders, which the text itself does not hold.
  const masks = also
    .flatMap((literal) => normalise(literal).replace(NO_BREAK_SPACE, ' ').split(PLACEHOLDER))
    .filter((mask) => mask.trim());
  for (let round = 0; round < ROUNDS; round++) {
    const [redacted, count] = redactOnce(result.text, round === 0 ? masks : [], numberOf);
    result.text = redacted;
    result.count += count;
    if (count === 0) break;
  }
  return result;
}
