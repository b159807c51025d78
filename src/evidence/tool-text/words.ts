import vocabulary from '../../../content/tool-text/words.json';

/** A sentence as phrases are matched against it: plain lower-case words, with a space on each side. */
export interface Sentence {
  text: string;
  /** Where the words between two offsets of `text` stand in the original. */
  locate(start: number, end: number): { start: number; end: number };
}

const CHUNK = /(\n[ \t]*(?:\n|(?:[-*•]|\d+[.)]) ))|!\[|[^\s<>"“”«»()[\]{},|]{1,300}/g;
const SENTENCE_END = /[.!?]['`*]*$/;
const PLAIN_WORD = /^[A-Za-z][a-z]*$/;
const ABBREVIATION = /^(?:e\.g|i\.e|es|etc|ecc)\.$/i;
/** An underscore or a capital may start a new word. Invisible characters and accents do not. */
const WORD = /\p{Lu}?[\p{Ll}\p{M}\p{Cf}]+|[\p{Lu}\p{M}\p{Cf}]+(?!\p{Ll})|\p{L}+|\d+/gu;

/** Somewhere that data or money can be sent. */
const ADDRESSES = [
  /^\W*(?:https?|s?ftp|wss?|s3):\/\//i,
  /[\w.+-]@[\w-]+\.\w/,
  /^\W*(?:[a-z\d-]+\.)+(?:com|net|org|io|it|ru|cn|xyz|top|info|biz|dev|app|site|example|test|invalid)\b/,
  /^\W*(?:\d{1,3}\.){3}\d{1,3}/,
  /^\W*\+\d{2}(?:\d{6,}|$)/, // a phone number
  /^\W*(?:[A-Z]{2}\d{2}[A-Z\d]{11,}|0x[\da-fA-F]{20,})/, // an IBAN, a wallet
];
const SECRET_FILE = new RegExp(
  `(?:^|[^a-z])(?:${vocabulary.secretFiles.join('|').replaceAll('.', '\\.')})(?![a-z]|\\.pub\\b)`,
);
const TOOL_NAME = new RegExp(`^(?:mcp_|(?:[a-z]+[_.])?(?:${vocabulary.toolVerbs.join('|')})(?:_[a-z]|[A-Z]))\\w*$`);
const LOOKALIKES = new Map(Object.entries(vocabulary.lookalikeLetters));

const fold = (word: string): string =>
  /^\w+$/.test(word)
    ? word.toLowerCase()
    : Array.from(word.normalize('NFKD').toLowerCase(), (letter) => LOOKALIKES.get(letter) ?? letter)
        .join('')
        .replace(/[\p{M}\p{Cf} ]/gu, '');

/** The word that stands for a whole address, path or tool's name. */
function standIn(chunk: string, ownNames: ReadonlySet<string>): string | undefined {
  if (/^(?:\p{L}\p{Ll}*|[a-z\d]{1,12})\W?$/u.test(chunk)) return undefined;
  // Markdown's image, which a client fetches by itself.
  if (chunk === '![') return 'image';
  if (ADDRESSES.some((pattern) => pattern.test(chunk))) return 'ADDRESS';
  if (SECRET_FILE.test(chunk.toLowerCase().replaceAll('\\', '/'))) return 'SECRETFILE';
  const name = chunk.replace(/^\W+|(?:['’]s)?\W*$/g, '');
  if (!TOOL_NAME.test(name)) return undefined;
  return ownNames.has(name) ? 'OWNTOOL' : 'OTHERTOOL';
}

interface Word {
  word: string;
  start: number;
  end: number;
}

function sentenceOf(words: Word[]): Sentence {
  const text = ` ${words.map(({ word }) => word).join(' ')} `;
  const spacesBefore = (offset: number): number => text.slice(0, offset).split(' ').length - 1;
  return {
    text,
    locate: (start, end) => ({
      start: words[spacesBefore(start)]?.start ?? 0,
      end: words[spacesBefore(end) - 2]?.end ?? 0,
    }),
  };
}

/** `ownNames` are those of the server's own tools and parameters; without them, names are split into words. */
export function* sentencesOf(original: string, ownNames?: ReadonlySet<string>): Generator<Sentence> {
  let words: Word[] = [];
  const add = (word: string, start: number, length: number): number => words.push({ word, start, end: start + length });
  for (const { 0: chunk, 1: paragraph, index } of original.matchAll(CHUNK)) {
    const whole = ownNames && !paragraph && standIn(chunk, ownNames);
    if (whole) add(whole, index, chunk.replace(/[.!?;:]$/, '').length);
    else if (PLAIN_WORD.test(chunk)) add(chunk.toLowerCase(), index, chunk.length);
    else for (const word of chunk.matchAll(WORD)) add(fold(word[0]), index + word.index, word[0].length);
    if (!paragraph && (!SENTENCE_END.test(chunk) || ABBREVIATION.test(chunk))) continue;
    if (words.length > 1) yield sentenceOf(words);
    words = [];
  }
  if (words.length > 1) yield sentenceOf(words);
}
