import words from '../../../content/redaction/words.json';
import { textOf } from './span';
import { anyWord, holdsAt, INNER_QUOTES, matchAt, NAME_GOES_ON, NEXT_LINE, regex } from './syntax';
import { quotedAt, trimmed } from './values';

/** A word in the sentence after a cue such as "password". */
export interface CuedWord {
  word: string;
  start: number;
  /** A `password` may be a plain word and a `code` may be short; a `key` is neither. */
  cue: 'password' | 'code' | 'key';
  /** It follows "is", a colon or the like. */
  linked: boolean;
  /** It is linked, or comes straight after the cue. */
  near: boolean;
  quoted: boolean;
  /** It ends its clause. */
  last: boolean;
  /** It starts the line below the cue, or follows a comma: the text may have turned to something else. */
  aside: 'below' | 'comma' | undefined;
}

const USER = anyWord(words.userCues);
const CUES = `(${anyWord(words.passwordCues)})|(${anyWord(words.codeCues)})|${anyWord(words.keyCues)}`;
/** "In secret 'erp-keys'" says where something is kept. */
const NAMES_A_STORE = /secret (?<=\b(?:in|from) secret )["']/;
const CUE = regex(
  'gi',
)`\b(?<![/.$\{!-])(?!${NAMES_A_STORE})(?:${CUES}|${USER}(?=:? \S{1,60} / ))(?=[ ,:\r\n)])(?!:? ["']?\0(?:[\s"']|$)|${NAME_GOES_ON})`;
/** After the last title of a CSV, whose rows are left to the rule for tables. */
const ENDS_HEADING = /(?=[\r\n])(?<=^[a-z_]{1,40}(?:([;,])[a-z_]{1,40}){1,20})(?=[\r\n].*\1)/imy;
/** In "utente mario, password girasole" no verb is needed. */
const AFTER_USER = regex('iy')`(?<=\b${USER}:? \S{1,60} (?:\S{1,20} )?)`;
const GAP = regex('y')`[ ,:)]{0,8}(?:${NEXT_LINE}){0,2}(?=\S)`;
const LINK = regex('i')`^${anyWord(words.links)}$`;
const PUBLIC_FOLLOWS = regex('i')`^${anyWord(words.beforePublicValues)}(?:-?\d+)?$`;
const SENTENCE_END = regex()`[.;?]$|["{}${INNER_QUOTES}]`;
const CLOSING_QUOTE = regex()`(?:["'”${INNER_QUOTES}]|\*\*)$|["${INNER_QUOTES}][,:\]}].*`;
/** A list, a map, or a tag with which YAML points to a secret. */
const OPENS_CODE = /^[[{]|^!(?:secret|vault|env_var|include|Ref|Sub)$/;
const WORDS_AHEAD = 20;
const SHORTEST = 4;

function readSentence(
  text: string,
  from: number,
  until: number,
  first: Pick<CuedWord, 'cue' | 'linked'>,
  found: CuedWord[],
): void {
  let [at, linked, pastComma] = [from, first.linked, false];
  for (let count = 0; count < WORDS_AHEAD; count++) {
    const gap = matchAt(GAP, text, at);
    linked ||= gap.includes(':') || text[at - 1] === ':';
    const below = gap !== ' ' && /[\r\n]/.test(gap);
    at += gap.length;
    // A mail may wrap a sentence, but a blank line ends it.
    if (!gap || at >= until || (below && !linked && count > 0 && !/^ ?[\r\n][> ]*$/.test(gap))) return;

    const near = linked || count === 0;
    const quoted = near ? quotedAt(text, at) : undefined;
    const written = quoted ? textOf(text, quoted) : matchAt(/\S{1,300}/y, text, at);
    const isPlainWord = /^[A-Za-z\d]+$/.test(written);
    const plain = quoted || isPlainWord;
    const opening = plain ? 0 : matchAt(/[("'`“«*]{0,3}/y, written, 0).length;
    const word = plain ? written : trimmed(trimmed(written.slice(opening)).replace(CLOSING_QUOTE, ''));
    const start = (quoted?.start ?? at) + opening;
    at = start - opening + written.length;
    if (PUBLIC_FOLLOWS.test(word) || (below && written.endsWith(':')) || (!isPlainWord && OPENS_CODE.test(word)))
      return;

    if (word.length >= SHORTEST && (near || !/^[a-z]+$/.test(word))) {
      const last = '.,;!'.includes(written.slice(-1)) || !holdsAt(/ {1,8}[^\s(]/y, text, at);
      const aside = below ? 'below' : pastComma ? 'comma' : undefined;
      found.push({ word, start, cue: first.cue, linked, near, quoted: Boolean(quoted), last, aside });
    }
    // The secret has been given, unless a new one follows, as in "da X a Y".
    const given = word.includes('\0') && !holdsAt(/ (?:a|in|to) /y, text, at);
    if (given || quoted || (!plain && SENTENCE_END.test(written)) || (below && !linked)) return;
    pastComma ||= written.endsWith(',');
    linked = LINK.test(word);
  }
}

interface Cue {
  start: number;
  end: number;
  cue: CuedWord['cue'];
}

/** Each cue reads only up to the next that is as strong, so that no word is read many times. */
export function findCuedWords(text: string): CuedWord[] {
  const found: CuedWord[] = [];
  const open: { password?: Cue; weaker?: Cue } = {};
  function close(strength: keyof typeof open, until: number): void {
    const last = open[strength];
    open[strength] = undefined;
    if (last && until > last.end + 1)
      readSentence(text, last.end, until, { cue: last.cue, linked: holdsAt(AFTER_USER, text, last.start) }, found);
  }
  for (let match = CUE.exec(text); match; match = CUE.exec(text)) {
    const cue = match[1] ? 'password' : match[2] ? 'code' : 'key';
    if (cue === 'password') close('password', match.index);
    close('weaker', match.index);
    if (cue === 'password' && holdsAt(ENDS_HEADING, text, CUE.lastIndex)) continue;
    open[cue === 'password' ? cue : 'weaker'] = { start: match.index, end: CUE.lastIndex, cue };
  }
  close('password', text.length);
  close('weaker', text.length);
  return found;
}
