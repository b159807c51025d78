// Escapes that cannot be undone for certain: `%26` may be a part of a secret or its end, and `""` a quote or an empty
// string. The rules read such a text both as it stands and without them.

import { either, INNER_QUOTES, regex } from './syntax';
import { rewrite, type View, viewOf } from './view';

/** An ASCII character as an address escapes it, up to three times over, or as HTML does. */
const URL_ESCAPE = /%(?:25){0,2}[2-7][\dA-F]|&(?:amp|quot);/gi;
const ENTITIES: Record<string, string> = {
  amp: '&',
  quot: '"',
  '#34': '"',
  apos: "'",
  '#39': "'",
  '#x27': "'",
  lt: '<',
  gt: '>',
};
const OTHER_CODE = regex('gi')`&(?:amp;){0,3}(?:${Object.keys(ENTITIES).join('|')});|\\{1,8}u00[23][\da-f]`;

/** A code that is no entity ends in two hexadecimal digits, in JSON as in an address. */
const fromCode = (written: string): string =>
  written.startsWith('&')
    ? (ENTITIES[/[#\w]+(?=;$)/.exec(written)?.[0].toLowerCase() ?? ''] ?? written)
    : String.fromCharCode(Number.parseInt(written.slice(-2), 16));

/** It runs for every secret, where `replace` with a function takes three times as long. */
export function withoutUrlEscapes(word: string): string {
  let [plain, read] = ['', 0];
  for (let code = URL_ESCAPE.exec(word); code; code = URL_ESCAPE.exec(word)) {
    plain += word.slice(read, code.index) + fromCode(code[0]);
    read = URL_ESCAPE.lastIndex;
  }
  return plain + word.slice(read);
}

const DOUBLE_QUOTE = `["${INNER_QUOTES}]`;
/** What shows that a line has passed through more shells and formats than `unescape.ts` undoes. */
const STILL_ESCAPED = regex()`${either(
  regex()`[\\^\x60](?:${DOUBLE_QUOTE}|')|\w\x60[$#!&@%(]\w`, // a mark before a quote or a symbol
  regex()`(?:${DOUBLE_QUOTE}{2}|'')[\w-]`, // a doubled quote
  /(?:quot|apos|#3[49]|#x27)(?:;|%3B)|(?:\\|%5C)u002[27]|%(?:5C|5E|60|22)%22|%(?:25|5C|20)(?:20)?'/, // a quote's code
  /(?:\w,|\[)--?[A-Za-z][\w-]{0,40},\S/, // arguments joined by commas, as JavaScript prints a list
)}`;
const OTHER_LINES = regex('gm')`^(?!.*${STILL_ESCAPED}).+`;
const WORDS_WITHOUT_CODES = /[\s"'](?:[^%&]*[\s"'])?|^[^%&]*(?:[\s"']|$)/g;
const WHOLE = /.+/gs;

const MARKS = /[\\^`]{0,40}/;
const ESCAPED = regex('g')`${either(
  regex()`(?:${MARKS}${DOUBLE_QUOTE}){1,40}|(?:${MARKS}'){1,40}`,
  /[\\^`]{1,40}[^\w\r\n\0]/,
  /,(?:(?=--?[A-Za-z])|(?<=[ ,=[]--?[\w-]{1,40},)(?=\w))/,
)}`;

/** Any run of quotes and escaping marks is one quote, so no order of escapes has to be known. */
function flattened(written: string): string {
  const last = written.slice(-1);
  return written === ',' ? ' ' : INNER_QUOTES.includes(last) ? '"' : last;
}

/** The lines that are still escaped and, of the others, the words that hold codes. Nothing if there are none. */
export function secondReadingOf(text: string): View | undefined {
  const isStillEscaped = STILL_ESCAPED.test(text);
  if (!isStillEscaped && text.search(URL_ESCAPE) < 0) return undefined;
  const kept = rewrite(viewOf(text), isStillEscaped ? OTHER_LINES : WHOLE, WORDS_WITHOUT_CODES, () => '\n');
  const decoded = rewrite(kept, WHOLE, URL_ESCAPE, fromCode);
  if (!isStillEscaped) return decoded;
  const plain = decoded.text.search(OTHER_CODE) < 0 ? decoded : rewrite(decoded, WHOLE, OTHER_CODE, fromCode);
  return rewrite(plain, WHOLE, ESCAPED, flattened);
}
