import words from '../../../content/redaction/words.json';
import {
  BRACKETED_REFERENCE,
  isAbsent,
  isRemark,
  isSetting,
  isTerm,
  isVersion,
  isWords,
  looksMadeUp,
  MEMBER_IN_CODE,
} from './looks';
import { type Kind, kindOfName } from './names';
import { type Span, textOf } from './span';
import { anyWord, either, holdsAt, INNER_QUOTES, matchAt, QUOTE, QUOTES, regex } from './syntax';

/** What is known of a value before reading it. */
export interface ValueContext {
  kind: Kind;
  /** How far a value without quotes runs, if not to the end of its word. */
  extent?: RegExp;
  /** After a colon or a space, where sentences and code stand as well as values. */
  loose?: boolean;
  /** The name may be that of a package, such as `jsonwebtoken`. */
  mayBePackage?: boolean;
}

/** Up to what ends a value in a shell, a list or a tag. Bounded, since the engine keeps a stack for it. */
const WORD_PART = regex('uy')`(?:${BRACKETED_REFERENCE}|${either(
  regex()`[^\s${QUOTES}&;,\\<^]`,
  /["'’](?=[\p{L}\d])/u, // a quote within the word
  regex()`[&;,](?![\w.-]{1,40}[=:]|[\s${QUOTES}&\\]|$|(?<=,)(?:--[a-z]|-[A-Za-z],))`, // a separator that no other setting follows
  /\\\\|[\\^][^\s"]|<(?!\/)/, // an escaped character
)}){1,2000}`;

function wordAt(text: string, at: number): string {
  let end = at;
  for (let part = matchAt(WORD_PART, text, end); part; part = part.length < 2000 ? '' : matchAt(WORD_PART, text, end))
    end += part.length;
  return text.slice(at, end);
}

const OPENING = regex('y')`[bfr@$]?(?:"""|'''|["'\x60“‘«${INNER_QUOTES}])`;
const CURLED = /[^\n“”‘’«»]*(?=[”’»“])/y;
/** By opening quote. YAML, SQL and PowerShell double a quote to escape it; an inner string ends with the outer one. */
const INSIDES = new Map([
  ...[...'"\'`'].map(
    (quote) => [quote, regex('y')`[^\n${quote}]*(?:(?<!^)${quote}{2}[^\n${quote}]+){0,50}(?=${quote})`] as const,
  ),
  ...[...INNER_QUOTES].map(
    (quote, depth) => [quote, regex('y')`[^\n"${INNER_QUOTES.slice(0, depth + 1)}]*(?=${quote})`] as const,
  ),
]);

/** The inside of the quotes that open at this offset; if they never close, their first word. */
export function quotedAt(text: string, at: number): Span | undefined {
  const opening = matchAt(OPENING, text, at);
  if (!opening) return undefined;
  const start = at + opening.length;
  if (opening.length > 2) return { start, end: Math.max(start, text.indexOf(opening.slice(-3), start)) };
  const inside = INSIDES.get(opening.slice(-1)) ?? CURLED;
  return { start, end: holdsAt(inside, text, start) ? inside.lastIndex : start + wordAt(text, start).length };
}

/** Less the punctuation of the sentence or the code around it. */
export function trimmed(value: string): string {
  let end = value.length;
  for (const floor = Math.max(0, end - 8); end > floor; end--) {
    const pair = ')]}>'.indexOf(value.charAt(end - 1));
    if (pair < 0 ? !'.,;`» '.includes(value.charAt(end - 1)) : value.includes('([{<'.charAt(pair))) break;
  }
  return value.slice(0, end);
}

/** Says where a secret is kept. An address is left to the rules for addresses. */
const POINTER = regex('y')`${either(
  /(?:https?|op|vault|file):\/\/|-----BEGIN/,
  /<set to the key /, // kubectl
  /\$[A-Za-z_]{1,30}(?:->[a-z]|\[["'])/, // a member, in PHP
  /(?:Get|Read|Invoke|ConvertTo)-[A-Z][A-Za-z]{2,30} [-"'$]|\[[A-Z][\w.]{2,80}\]::/, // a command or a call of PowerShell
  /(?:~|\.\.?|%[a-z])\/|[A-Z]:[\\\t\r]/,
  /\/(?:home|Users|etc|run|var|opt|usr|srv|tmp|mnt|root|app|data|path|secrets|certs|config)\//,
)}`;
const STRUCTURE = regex('my')`[[{(] {0,8}(?:$|[${QUOTES}{[\]}])`;
/** What else follows a name and a colon: code, or a quantity. */
const CODE_OR_QUANTITY = regex('y')`${either(
  regex()`\d{1,3} ${anyWord(words.units)}\b`, // Scadenza password: 180 giorni
  /\([\w$-]{0,40}(?:[ .]|\)(?!\w))|![A-Za-z]{1,20} /, // (await login), YAML's !secret
  MEMBER_IN_CODE,
  regex()`[A-Za-z_.?]{2,60}[([](?:${QUOTE}|[A-Za-z_.]{0,40}[,)\]](?![\w!]))`, // getToken(user)
  /(?:[a-z]{1,20}(?:Token|Key|Secret|Password|Id)|(?:[a-z]{1,20}_)?(?:token|key|secret|password))(?:[,;)]| \})/,
)}`;
const SCHEME = regex('imy')`${either(
  /Bearer|Basic|Token|Api-?Key|Digest|Negotiate|NTLM|DPoP|Bot|SSWS|Key|OAuth|AWS4[\w-]{1,20}/,
  /[a-z]{1,12}-[a-z-]{0,12}(?:token|key)/,
)}(?:[ \t+]{1,8}|$)`;
const UNKNOWN_SCHEME = /[A-Z][A-Za-z]{2,20} (?=\S{8}|\0)(?=[A-Za-z]{0,40}[\d@\0-])/y;
const WITH_DEFAULT = /^(\$\{(?:\w+:?[-=]|[A-Z\d_]+:(?!\?)))([^}]*)\}$/;
/** The next field is no sentence. */
const SENTENCE_GOES_ON = /,? {1,8}(?![\w-]{1,40}(?:=|:(?!\/\/)))[\p{L}\d\0`(]/uy;

interface Value extends ValueContext {
  value: string;
  /** Quotes or a scheme such as `Bearer` set it apart from any sentence. */
  setApart: boolean;
  goesOn: boolean;
}

/** `$Milano1` is a password; `$DB_PASS` and `$password` are variables. */
const onlyLooksLikeVariable = (value: string): boolean => /^\$[A-Za-z]*[a-z]{4}\d?$/.test(value) && !kindOfName(value);
const namesVariable = (value: string): boolean => /^\[?[A-Z_]{1,60}_(?:KEY|TOKEN)\d?]?$/.test(value);
const isSlug = (value: string): boolean => /^[a-z]+\d{0,2}(?:[-_./:][a-z]*\d{0,4})+$|^[A-Z]+_[A-Z_]+\d?$/.test(value);

/** A tracker calls `ASS-1042` a key. */
const SPACED_OR_TICKET = /\s|^[A-Z]{2,10}\d{0,4}-\d{1,6}$/;

/** Where the name says "secret", no shape excuses a value: it has to be absent, or words of a sentence. */
function isSecret({ value, kind, loose, mayBePackage, setApart, goesOn }: Value): boolean {
  if (isAbsent(value)) return kind === 'password' && onlyLooksLikeVariable(value);
  if ((loose || kind !== 'password') && isSetting(value)) return false;
  if (mayBePackage && isVersion(value)) return false;
  const inSentence = loose && !setApart;
  if (inSentence && goesOn && isWords(value)) return false;
  switch (kind) {
    case 'password':
      return true;
    case 'setting':
      return value.length >= 6 && looksMadeUp(value) && !isSlug(value);
    case 'maybe':
      return (
        value.length >= (loose ? 8 : 6) &&
        !SPACED_OR_TICKET.test(value) &&
        ![isWords, isVersion, isTerm].some((is) => is(value))
      );
    default: {
      const quantity = loose && /^(?:\d\d?|\d{1,5}(?:m?s|min|[mhd]))$/.test(value);
      return !(
        quantity ||
        namesVariable(value) ||
        (isWords(value) && value.includes(' ')) ||
        (inSentence && isRemark(value))
      );
    }
  }
}

const COOKIE_LINE = regex('y')`(?:[^\r\n${QUOTES}]|(?<==)${QUOTE}[^\s${QUOTES};]{1,2000}${QUOTE}){1,9999}`;
const COOKIE = /(?<![^\s;])([^\s=;]{1,80})=([^\s;]+)/g;
const COOKIE_ATTRIBUTE = /^(?:path|domain|expires|max-age|samesite|priority)$/i;

function readCookies(line: string, at: number, found: Span[]): number {
  for (const { 0: pair, 1: name = '', 2: value = '', index } of line.matchAll(COOKIE)) {
    const end = at + index + pair.length;
    if (!COOKIE_ATTRIBUTE.test(name) && !isAbsent(value)) found.push({ start: end - value.length, end });
  }
  return at + line.length;
}

function schemeAt(text: string, at: number, kind: Kind): string {
  if (kind === 'password') return '';
  return matchAt(SCHEME, text, at) || (kind === 'authorization' ? matchAt(UNKNOWN_SCHEME, text, at) : '');
}

/** Notes the secret in the value at this offset, if it holds one, and says where to read on. */
export function readValue(text: string, at: number, place: ValueContext, found: Span[]): number {
  const { kind, extent, loose, mayBePackage } = place;
  let quoted = quotedAt(text, at);
  let start = quoted?.start ?? at;
  if (holdsAt(POINTER, text, start)) return start;
  if (!quoted && (holdsAt(STRUCTURE, text, start) || (loose && holdsAt(CODE_OR_QUANTITY, text, start)))) return start;
  if (kind === 'cookie') {
    const line = quoted ? textOf(text, quoted) : matchAt(COOKIE_LINE, text, start);
    if (line.includes('=')) return readCookies(line, start, found);
    if (line.length > 200) return start + line.length;
  }

  const scheme = schemeAt(text, start, kind);
  start += scheme.length;
  // Parameters follow, as in `Token token="…"`, and have names of their own.
  if (scheme && !/^b/i.test(scheme) && holdsAt(/\w{1,20}=[^=\s]/y, text, start)) return start;
  if (scheme && !quoted && /\w/.test(text.charAt(start + 1))) quoted = quotedAt(text, start);
  if (quoted) start = Math.max(start, quoted.start);
  const bare = (): string =>
    extent && !scheme && holdsAt(extent, text, start) ? text.slice(start, extent.lastIndex) : wordAt(text, start);
  const value = quoted ? text.slice(start, quoted.end) : trimmed(bare());
  const end = start + value.length;

  const withDefault = value.startsWith('$') && WITH_DEFAULT.exec(value);
  if (withDefault) {
    const [, variable = '', fallback = ''] = withDefault;
    if (!isAbsent(fallback)) found.push({ start: start + variable.length, end: end - 1 });
    return end;
  }
  const setApart = Boolean(quoted || scheme);
  const goesOn = Boolean(loose) && holdsAt(SENTENCE_GOES_ON, text, end);
  // "Bearer token is…" is a sentence too.
  if (scheme && !quoted && goesOn && isWords(value)) return start;
  if (!isSecret({ value, kind: scheme ? 'key' : kind, loose, mayBePackage, setApart, goesOn }))
    return quoted || value.length < 60 ? start : end;
  found.push({ start, end });
  return end;
}
