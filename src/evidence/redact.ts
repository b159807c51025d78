import { type Claims, PLACEHOLDER, readPlaceholder, writePlaceholder } from './placeholder';
import { copiesOf, plainSpelling } from './redaction/copies';
import { findSecrets } from './redaction/find';
import { isJson, withinJsonValues } from './redaction/json';
import { firstResponseTime } from './redaction/jwt';
import { claimsToKeep } from './redaction/kept-claims';
import { normalise } from './redaction/normalise';
import { RULES } from './redaction/rules';
import { findKeysInAddresses } from './redaction/rules/addresses';
import { searchFor } from './redaction/search';
import { merge, replaceSpans, type Span, textOf } from './redaction/span';
import { MASKED } from './redaction/syntax';
import { withoutEscapes, withoutOwnEscapes } from './redaction/unescape';
import { BREAK } from './redaction/wrapped';

const PLACEHOLDERS = new RegExp(PLACEHOLDER, 'g');
/** Taking a secret out can change how its neighbours read, so the text is read again until nothing more is found. */
const ROUNDS = 6;

/** A text on its way through the rounds. It has one `MASKED` for each placeholder, so that it does not grow. */
interface Redaction {
  text: string;
  placeholders: string[];
  isJson: boolean;
  firstResponse: number;
  numberOf(secret: string): number;
}

export interface Masking {
  /** Finds the secrets in a text without escapes, in order. */
  find(text: string): Span[];
  /** Masked wherever they stand. */
  literals?: readonly string[];
  onMask?(placeholder: string, original: string): void;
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
function aroundPlaceholders(text: string, spans: Span[]): Span[] {
  if (!text.includes(MASKED)) return spans;
  return spans.flatMap(({ start, end }): Span[] => {
    const stretch = text.slice(start, end);
    if (!stretch.includes(MASKED)) return [{ start, end }];
    return Array.from(stretch.matchAll(/[^\0]+/g))
      .filter(([part]) => /[\p{L}\d]/u.test(part))
      .map(({ 0: part, index }) => ({ start: start + index, end: start + index + part.length }));
  });
}

const unwrapped = (secret: string): string => (/[\r\n]/.test(secret) ? secret.replace(BREAK, '') : secret);

/** Says how many places it masked. */
function maskOnce(redaction: Redaction, { find, literals = [], onMask }: Masking): number {
  const { text, numberOf } = redaction;
  const view = withoutEscapes(text);
  const found = aroundPlaceholders(view.text, find(view.text));
  if (found.length === 0 && literals.length === 0) return 0;
  const secrets = found.map((span) => unwrapped(textOf(view.text, span)));
  const copiesIn = copiesOf(secrets);
  const claimsOf = claimsToKeep(secrets, redaction.firstResponse);
  const searchLiterals = searchFor(literals);
  const literalsIn = (some: string): Span[] =>
    literals.length > 0 ? searchLiterals(some.replace(/[\xa0\u202f]/g, ' ')) : [];
  const numbered = (secret: string): string => writePlaceholder({ number: numberOf(plainSpelling(secret)) });

  // A claim can repeat a secret, such as a key in the server's address.
  function cleanClaim(claim: string): string {
    const seen = claim.replace(PLACEHOLDERS, (old) => MASKED.repeat(old.length));
    const spans = [...copiesIn(seen), ...literalsIn(seen)];
    if (seen.includes('://')) findKeysInAddresses(seen, spans);
    return replaceSpans(claim, merge(spans), (span) => numbered(textOf(claim, span)));
  }
  const clean = ({ iss, aud, sub, client, scope, ...rest }: Claims): Claims => ({
    iss: iss && cleanClaim(iss),
    aud: aud.map(cleanClaim),
    sub: sub && cleanClaim(sub),
    client: client && cleanClaim(client),
    scope: scope && cleanClaim(scope),
    ...rest,
  });
  function placeholderFor(written: string): string {
    if (/^[\w-]+$/.test(written)) return writePlaceholder({ number: numberOf(written) });
    const secret = unwrapped(withoutOwnEscapes(written));
    const claims = claimsOf(secret);
    const jwt = claims && writePlaceholder({ number: numberOf(secret), claims: clean(claims) });
    return jwt && PLACEHOLDER.test(jwt) ? jwt : numbered(secret);
  }

  const placeholders: string[] = [];
  let [kept, nextOld] = [0, text.indexOf(MASKED)];
  function keepOldUpTo(end: number): void {
    for (; nextOld >= 0 && nextOld < end; nextOld = text.indexOf(MASKED, nextOld + 1)) {
      const old = redaction.placeholders[kept++] ?? '';
      const { number = 0, claims } = (literals.length > 0 && readPlaceholder(old)) || {};
      placeholders.push(claims ? writePlaceholder({ number, claims: clean(claims) }) : old);
    }
  }

  const further = copiesIn(view.text, found).map(view.locate).concat(literalsIn(text));
  const located = found.map(view.locate);
  const all = further.length > 0 ? merge(located.concat(further)) : located;
  const { spans, numbers } = redaction.isJson ? withinJsonValues(text, all) : { spans: all, numbers: undefined };
  redaction.text = replaceSpans(text, spans, ({ start, end }) => {
    keepOldUpTo(start);
    const original = text.slice(start, end);
    const placeholder = placeholderFor(original);
    placeholders.push(placeholder);
    onMask?.(placeholder, original);
    return numbers?.has(start) ? `"${MASKED}"` : MASKED;
  });
  keepOldUpTo(text.length);
  redaction.placeholders = placeholders;
  return spans.length;
}

/** As `redact`, with another choice of what to mask. */
export function mask(written: string, masking: Masking): { text: string; count: number } {
  const text = normalise(written);
  const redaction: Redaction = {
    text: text.replace(PLACEHOLDERS, MASKED),
    placeholders: text.match(PLACEHOLDERS) ?? [],
    isJson: isJson(text),
    firstResponse: firstResponseTime(text),
    numberOf: numbering(text),
  };
  let count = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const masked = maskOnce(redaction, round === 0 ? masking : { ...masking, literals: [] });
    if (masked === 0) break;
    count += masked;
  }
  let next = 0;
  return { text: redaction.text.replaceAll(MASKED, () => redaction.placeholders[next++] ?? ''), count };
}

/**
 * Replaces the secrets in a text, and the literal strings in `also`, with numbered placeholders.
 * `count` is how many places were masked. Redaction is idempotent, and JSON stays JSON.
 */
export function redact(text: string, also: readonly string[] = []): { text: string; count: number } {
  // A selection from the preview may take in placeholders, which the text itself does not hold.
  const literals = also
    .flatMap((literal) =>
      normalise(literal)
        .replace(/[\xa0\u202f]/g, ' ')
        .split(PLACEHOLDER),
    )
    .filter((literal) => literal.trim());
  return mask(text, { find: (plain) => findSecrets(plain, RULES), literals });
}
