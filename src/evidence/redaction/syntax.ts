// The pieces that patterns are made of. Rules read a text as `unescape.ts` gives it, with these stand-ins.

/** Stands for a placeholder, so that no rule reads inside one. */
export const MASKED = '\0';
/** Stand for `\"`, `\\\"` and deeper: the quotes of a string within a string. */
export const INNER_QUOTES = '\x01\x02\x03';
/** Stands for `\n` within a string. It ends a line, but not the string. */
export const INNER_BREAK = '\r';

/** The insides of a character class. */
export const QUOTES = `"'\`“”‘’${INNER_QUOTES}`;
export const QUOTE = `[${QUOTES}]`;
/** To the start of the next line's text, past its indent, a mail's quoting and the prompt with which cmd asks for more. */
export const NEXT_LINE = String.raw`[\r\n][ \t>]{0,80}(?:(?:More|Ancora)\? {1,8})?`;
/** After `Password` in `"Erp:Password:Prod": …`, where a colon ties no value to it. */
export const NAME_GOES_ON = /(?::\w{1,30}){1,3}": /y;
const GAPS = [
  String.raw`,[\s>]{0,80}(?=${QUOTE})`, // "-p", "x"
  String.raw`,(?<=${QUOTE},)(?![\s>]{0,80}${QUOTE})[^\r\n${QUOTES}]{0,80}[\r\n][^\r\n${QUOTES}]{0,120}(?=${QUOTE})`, // the same past a comment, or what a log or a diff puts before each line
  String.raw`\n(?: {1,40}\[\d{1,3}\] => |\w{1,12}\[\d{1,3}\] ?[:=] ?)`, // numbered, as PHP and C print them
  String.raw`\n(?:(?<=(?:^|\n)--?\w[\w-]{0,40}\n)(?=[^\s:-]\S{0,200}(?<!:)(?:\n|$))|(?=--?\w[\w-]{0,40}\n))`, // one on each line
  String.raw` ?${NEXT_LINE}(?:\+ {0,40})?- +`, // the items of a list in YAML
  String.raw` a\d{1,3}=`, // numbered, as auditd logs them
  String.raw`[ \t]{1,8}(?:[\\\x60^]${NEXT_LINE})?`, // a command, which may go on below
  String.raw`</\w{1,12}>[\s>]{0,80}<(?:string|arg\w{0,8})>`, // the elements of a list in XML
  String.raw`\n(?<=  \S{1,200}\n)[ >]{2,40}(?=[^\s:>-]\S{0,200}(?<!:)(?:\n|$)|-\S)`, // one on each line, as kubectl prints them
].join('|');
/** A sentence has commas too, so one counts only before a flag or in brackets, as in `[-p, x]`. */
const COMMA_IN_LIST = String.raw`, (?:(?=-)|(?![\s${QUOTES}-])(?<=\[[^[\]\n]{0,200}?))`;
/** Between two arguments. */
export const ARGUMENT_GAP = `${QUOTE}?(?:${COMMA_IN_LIST}|${GAPS})`;
/** After an argument that is only passed over, and so may keep its comma. That spares the slow search for a bracket. */
export const PASSING_GAP = `(?:(?=${QUOTE})${ARGUMENT_GAP}|${GAPS})`;

/** A tag that writes a pattern from named parts. @example regex('y')`${QUOTE}\w+` */
export const regex =
  (flags = '') =>
  (template: TemplateStringsArray, ...parts: (string | RegExp)[]): RegExp =>
    new RegExp(
      String.raw(template, ...parts.map((part) => (typeof part === 'string' ? part : `(?:${part.source})`))),
      flags,
    );

export const either = (...patterns: RegExp[]): string => `(?:${patterns.map(({ source }) => source).join('|')})`;

/** As `{count}` after a class of characters. Written out, it lets the engine reject a short word twice as soon. */
export const times = (count: number, character: RegExp): string => character.source.repeat(count);

/** Any word of a list in `content/redaction/`, where `*` is any letters. */
export const anyWord = (words: readonly string[]): string =>
  `(?:${words.map((word) => word.replace(/[.[\]]/g, '\\$&').replaceAll('*', '[a-z]*')).join('|')})`;

/** Whether a sticky pattern holds at this offset. With a lookbehind, it says what stands before. */
export function holdsAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** What a sticky pattern matches at this offset, or nothing. */
export const matchAt = (pattern: RegExp, text: string, at: number): string =>
  holdsAt(pattern, text, at) ? text.slice(at, pattern.lastIndex) : '';

export const before = (text: string, at: number, length: number): string => text.slice(Math.max(0, at - length), at);
