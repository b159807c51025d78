import { isHarmless, isRemark, isWords } from './looks';
import type { Kind } from './names';
import { matchAt, type Span } from './span';

/** What is known of a value before reading it. */
export interface Place {
  kind: Kind;
  /** How a value without quotes of its own ends. */
  bare: RegExp;
  /** After a colon or a space, where sentences stand as well as values. */
  loose: boolean;
}

/** Up to what ends a value in a shell, a list or a tag. Bounded, since the engine keeps a stack for it. */
export const WORD =
  /(?:\$?\{\{[^{}\n]{1,80}\}\}|\$\{[^{}\n]{1,200}\}|\$\([^()\n]{0,200}\)|<[\p{L} _-]{1,40}>|[^\s"'`“”‘’&;,\\<^]|\^(?!")|["'’](?=[\p{L}\d])|[&;,](?![\w.-]{1,40}[=:]|[\s"'&\\]|$)|\\(?![nr"'\\\s])|<(?!\/)){1,2000}/uy;
export const IN_QUERY = /[^\s"'`“”‘’&#<>\\]*/y;
export const TO_SEMICOLON = /\{[^{}\n]{1,200}\}|[^\n;"\\]{1,200}(?=;|\\*"|$)/my;
export const TO_QUOTE = /[^\n"'&;\\]{1,200}(?=\\*["'](?!\w))/y;
/** The rest of the line, unless a command follows the first word. */
export const TO_LINE_END =
  /(?!\S{0,200}[&;]\w{1,40}=)\S{1,200}(?: (?!#|-|(?:node|np[mx]|pnpm|yarn|bunx?|deno|python3?|uvx?|docker|psql|mysql|curl|java|go|make|sudo)\b)[^\s=/\\|&"]{1,60}){0,12}(?=[ \t]*$|[ \t]+#)/my;

const OPENING = /[bfr@$]?(?:"""|'''|\\{0,7}["'`]|[“‘«])/y;
const CURLED = /[^\n“”‘’«»]*(?=[”’»“])/y;
const SCHEME =
  /(?:Bearer|Basic|Token|Api-?Key|Digest|Negotiate|NTLM|DPoP|Bot|SSWS|Key|OAuth|AWS4[\w-]{1,20}|[a-z]{1,12}-[a-z-]{0,12}(?:token|key))(?:[ \t+]{1,8}|$)/imy;
const ELSEWHERE =
  /(?:https?|op|vault|file):\/\/|(?:~|\.\.?)\/|\/(?:home|Users|etc|run|var|opt|usr|srv|tmp|mnt|root|app|data|path|secrets|certs|config)\/|[A-Z]:\\|-----BEGIN/y;
const CODE =
  /[[{] {0,8}(?:$|["'\\{[\]}])|\([\w$-]{0,40}(?:[ .]|\)(?!\w))|![A-Za-z]{1,20} |(?:process|import|os|env|req|request|self|this|config|settings|ctx|args|options|secrets|var)\??\.[A-Za-z_]|[A-Za-z_.?]{2,60}[([](?:["']|[A-Za-z_.]{0,40}[,)\]](?![\w!]))|(?:[a-z]{1,20}(?:Token|Key|Secret|Password|Id)|(?:[a-z]{1,20}_)?(?:token|key|secret|password))(?:[,;)]| \})/my;
const OTHER_SCHEME = /[A-Z][A-Za-z]{2,20} (?=\S{8}|\0)(?=[A-Za-z]{0,40}[\d@\0-])/y;
/** The name of the variable that holds a key, given in its place. */
const VARIABLE = /^[A-Z_]{1,60}_(?:KEY|TOKEN)$/;
const DEFAULT = /^(\$\{(?:\w+:?[-=]|[A-Z\d_]+:(?!\?)))([^}]*)\}$/;
const COOKIE = /(?<![^\s;])([^\s=;]{1,80})=(\\?"[^\s";]+"|[^\s;"'\\]+)/g;
const COOKIE_LINE = /(?:[^\n"'\\]|(?<==)"[^\s";]{1,2000}"){1,9999}/y;
const COOKIE_ATTRIBUTE = /^(?:path|domain|expires|max-age|samesite|priority)$/i;

function wordAt(text: string, at: number): string {
  let end = at;
  for (let part = matchAt(WORD, text, end); part; part = part.length < 2000 ? '' : matchAt(WORD, text, end))
    end += part.length;
  return text.slice(at, end);
}

/** The inside of the quotes that open at this offset. A closing quote is escaped as deeply as the opening one. */
export function quotedAt(text: string, at: number): Span | undefined {
  const prefixed = matchAt(OPENING, text, at);
  if (!prefixed) return undefined;
  const opening = 'bfr@$'.includes(prefixed.charAt(0)) ? prefixed.slice(1) : prefixed;
  const start = at + prefixed.length;
  if ('“‘«'.includes(opening)) return [start, start + matchAt(CURLED, text, start).length];
  if (opening === '"""' || opening === "'''") return [start, Math.max(start, text.indexOf(opening, start))];
  const depth = opening.length - 1;
  const quote = opening[depth];
  for (let end = start, slashes = 0; end < text.length && text[end] !== '\n'; end++) {
    if (text[end] === quote && slashes % (2 * depth + 2) === depth) {
      // YAML, SQL and PowerShell double a quote to escape it.
      if (depth > 0 || end === start || text[end + 1] !== quote) return [start, end - depth];
      end++;
    } else if (text[end] === quote && slashes < depth) break;
    slashes = text[end] === '\\' ? slashes + 1 : 0;
  }
  return [start, start + wordAt(text, start).length];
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

function cookies(line: string, at: number, found: Span[]): void {
  for (const { 0: pair, 1: name = '', 2: value = '', index } of line.matchAll(COOKIE)) {
    const end = at + index + pair.length;
    if (!COOKIE_ATTRIBUTE.test(name) && !isHarmless(value)) found.push([end - value.length, end]);
  }
}

/** Notes the secret in the value at this offset, if it holds one, and says where to read on. */
export function takeValue(text: string, at: number, { kind, bare, loose }: Place, found: Span[]): number {
  const quoted = quotedAt(text, at);
  let start = quoted?.[0] ?? at;
  if (matchAt(ELSEWHERE, text, start) || (!quoted && bare !== TO_SEMICOLON && matchAt(CODE, text, start))) return start;

  if (kind === 'cookie') {
    const line = quoted ? text.slice(...quoted) : matchAt(COOKIE_LINE, text, start);
    if (line.includes('=')) {
      cookies(line, start, found);
      return start + line.length;
    }
    if (line.length > 200) {
      found.push([start, start + line.length]);
      return start + line.length;
    }
  }
  const scheme =
    kind === 'password'
      ? ''
      : matchAt(SCHEME, text, start) || (kind === 'authorization' ? matchAt(OTHER_SCHEME, text, start) : '');
  start += scheme.length;
  if (scheme && matchAt(/\w{1,20}=["\w]/y, text, start) && !/^b/i.test(scheme)) return start;
  const inner = quoted ?? (scheme && /\w/.test(text[start + 1] ?? '') ? quotedAt(text, start) : undefined);
  if (inner) start = Math.max(start, inner[0]);
  const value = inner
    ? text.slice(start, inner[1])
    : trimmed(
        (!scheme && bare !== WORD && matchAt(bare, text, start)) || (bare === IN_QUERY ? '' : wordAt(text, start)),
      );
  const end = start + value.length;

  const withDefault = DEFAULT.exec(value);
  if (withDefault) {
    const [, variable = '', fallback = ''] = withDefault;
    if (!isHarmless(fallback)) found.push([start + variable.length, end - 1]);
    return end;
  }
  if (isHarmless(value) || (kind !== 'password' && VARIABLE.test(value))) return value.length < 60 ? start : end;
  if (
    kind === 'maybe' &&
    !scheme &&
    (value.length < (loose ? 8 : 6) || (inner && /\s/.test(value)) || /^[\d:TZ.-]{1,40}$/.test(value) || isWords(value))
  )
    return start;
  if (isWords(value)) {
    const goesOn = loose && !inner && matchAt(/,? {1,8}[\p{L}\d\0`(]/uy, text, end);
    if (goesOn || (kind !== 'password' && (value.includes(' ') || (!scheme && !inner && loose && isRemark(value)))))
      return start;
  }
  if (kind !== 'password' && loose && /^(?:\d\d?|\d{1,5}(?:m?s|min|[mhd]))$/.test(value) && !scheme) return end;
  found.push([start, end]);
  return end;
}
