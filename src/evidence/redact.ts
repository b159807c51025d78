import stripAnsi from 'strip-ansi';
import { type Claims, PLACEHOLDER, readPlaceholder, writePlaceholder } from './placeholder';
import { copiesOf } from './redaction/copies';
import { unescaped } from './redaction/escapes';
import { findSecrets } from './redaction/find';
import { claimsOf } from './redaction/jwt';
import { keysInAddress } from './redaction/opaque';
import { searchFor } from './redaction/search';
import { tracesOfEditing } from './redaction/signatures';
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

/** A text with one `HIDDEN` for each placeholder, so that it does not grow from one round to the next. */
interface Veiled {
  text: string;
  placeholders: string[];
}

/** Gives equal secrets one number, and never one that the text already uses. */
function numbering(text: string): (secret: string) => number {
  const taken = new Set(Array.from(text.matchAll(/(?:secret|jwt)-(\d{1,7})/g), (match) => Number(match[1])));
  const numbers = new Map<string, number>();
  let last = 0;
  return (secret) => {
    const known = numbers.get(secret);
    if (known) return known;
    while (taken.has(++last));
    numbers.set(secret, last);
    return last;
  };
}

/** Cuts the placeholders out of the spans. Punctuation left beside one is no secret. */
function aroundPlaceholders(veiled: string, spans: Span[]): Span[] {
  if (!veiled.includes(HIDDEN)) return spans;
  return spans.flatMap(([start, end]): Span[] => {
    const stretch = veiled.slice(start, end);
    if (!stretch.includes(HIDDEN)) return [[start, end]];
    return Array.from(stretch.matchAll(/[^\0]+/g))
      .filter(([part]) => /[\p{L}\d]/u.test(part))
      .map(({ 0: part, index }) => [start + index, start + index + part.length]);
  });
}

function replaceSpans(text: string, spans: Span[], write: (secret: string, start: number) => string): string {
  const parts: string[] = [];
  let read = 0;
  for (const [start, end] of spans) {
    parts.push(text.slice(read, start), write(text.slice(start, end), start));
    read = end;
  }
  return parts.join('') + text.slice(read);
}

function redactOnce(state: Veiled, also: readonly string[], numberOf: (secret: string) => number): number {
  const { text } = state;
  const veiled = text.replace(NO_BREAK_SPACE, ' ');
  const found = aroundPlaceholders(veiled, findSecrets(veiled));
  if (found.length === 0 && also.length === 0) return 0;
  const whole = (secret: string): string => (secret.includes('\n') ? secret.replace(BREAK, '') : secret);
  const secrets = new Set<string>();
  for (const [start, end] of found) secrets.add(whole(text.slice(start, end)));
  const copies = copiesOf(secrets);
  const tracesOf = tracesOfEditing(secrets);
  const literals = searchFor(also);
  const plain = (secret: string): string => writePlaceholder({ number: numberOf(unescaped(secret)) });

  // A claim can repeat a secret, such as a key in the server's address.
  function cleanClaim(claim: string): string {
    const seen = claim.replace(PLACEHOLDERS, (old) => HIDDEN.repeat(old.length)).replace(NO_BREAK_SPACE, ' ');
    return replaceSpans(claim, merge([...copies(seen), ...literals(seen), ...keysInAddress(seen)]), plain);
  }
  const clean = ({ iss, aud, sub, ...rest }: Claims): Claims => ({
    iss: iss && cleanClaim(iss),
    aud: aud.map(cleanClaim),
    sub: sub && cleanClaim(sub),
    ...rest,
  });

  const spans = merge(found.concat(copies(veiled, found), literals(veiled)));
  function write(secret: string): string {
    const token = whole(secret);
    const claims = token.startsWith('e') && claimsOf(token);
    const placeholder =
      claims && writePlaceholder({ number: numberOf(token), claims: { ...clean(claims), ...tracesOf(token) } });
    return placeholder && PLACEHOLDER.test(placeholder) ? placeholder : plain(token);
  }

  const placeholders: string[] = [];
  let [kept, next] = [0, text.indexOf(HIDDEN)];
  function keepUpTo(end: number): void {
    for (; next >= 0 && next < end; next = text.indexOf(HIDDEN, next + 1)) {
      const old = state.placeholders[kept++] ?? '';
      const { number = 0, claims } = (also.length > 0 && readPlaceholder(old)) || {};
      placeholders.push(claims ? writePlaceholder({ number, claims: clean(claims) }) : old);
    }
  }
  state.text = replaceSpans(text, spans, (secret, start) => {
    keepUpTo(start);
    placeholders.push(write(secret));
    return HIDDEN;
  });
  keepUpTo(text.length);
  state.placeholders = placeholders;
  return spans.length;
}

/**
 * Replaces the secrets in a text, and the literal strings in `also`, with numbered placeholders.
 * `count` is how many places were masked.
 */
export function redact(text: string, also: readonly string[] = []): { text: string; count: number } {
  const normal = normalise(text);
  const numberOf = numbering(normal);
  const state: Veiled = { text: normal.replace(PLACEHOLDERS, HIDDEN), placeholders: normal.match(PLACEHOLDERS) ?? [] };
  // A selection from the preview may take in placeholders, which the text itself does not hold.
  const masks = also
    .flatMap((literal) => normalise(literal).replace(NO_BREAK_SPACE, ' ').split(PLACEHOLDER))
    .filter((mask) => mask.trim());
  let count = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const masked = redactOnce(state, round === 0 ? masks : [], numberOf);
    if (masked === 0) break;
    count += masked;
  }
  let next = 0;
  return { text: state.text.replaceAll(HIDDEN, () => state.placeholders[next++] ?? ''), count };
}
