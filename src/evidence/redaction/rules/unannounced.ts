// Passwords in places that no other rule knows. People make them in a few ways, which no name or term of the trade shares.

import words from '../../../../content/redaction/words.json';
import { isTerm, looksGenerated, looksLikePassword, looksLikeStrongPassword, looksMadeUp } from '../looks';
import { eachName, type Finder, matching, type Rule } from '../rule';
import { anyWord, either, holdsAt, matchAt, QUOTE, QUOTES, regex, times } from '../syntax';

const WORD_AND_SYMBOL = either(
  /[A-Z][a-z]{2,20}(?:\d{1,4}[!#$@*]{1,3}|[!$@*]\d{2,4}!?)/, // Estate2026!
  /[A-Z][a-z]{2,20}\d{0,4}(?:[!#$%&*+@^~?]|&amp;)[A-Za-z]{2,20}\d{1,4}!?/, // Laguna!Alta66
);
const STANDING_ALONE = regex('g')`(?<![\w/.@$-])(${WORD_AND_SYMBOL})(?<!\*\*)(?![\w*=]|\.\w)`;

const WORD_START = regex()`(?<![^\s(\[,|:=>${QUOTES}])`;
/** A full stop may end its sentence. With a colon after its quote, it is the name of a field. */
const WORD_END = regex()`(?![^\s)\],;|<.${QUOTES}]|\.\S|${QUOTE}:)`;
const HAS_MARK_AND_DIGIT = /(?=[A-Za-z\d]{1,30}[!#$%&*+@^?._-])(?=[A-Za-z!#$%&*+@^?._-]{1,60}\d)/;
const MARKED_WORD = regex(
  'g',
)`${WORD_START}${HAS_MARK_AND_DIGIT}([A-Za-z][\w!#$%&*+@^?.-]{6,62}[A-Za-z\d!#$])${WORD_END}`;
/** Digits may stand for some of them, as in `S1gn`. */
const SMALL_LETTERS = /(?:[a-z]|[013457](?=[a-z]))+/;
/** Between two marks: a word or two, perhaps with a number after them; or a number and its unit. */
const PART = regex()`^(?:(?:${SMALL_LETTERS}|[A-Z]${SMALL_LETTERS}?(?:[A-Z]${SMALL_LETTERS})?)\d{0,4}|\d{1,4}[a-z]{0,2})$`;
const CAPITALISED = /[A-Z]\d?[a-z]\d?[a-z]/;
const SYMBOL = /[!#$%&*^]/;
const OTHER_USE = regex()`${either(
  /\d[._-]\d|^Windows-/, // a version, a date, an encoding
  /\.[a-z]{2,5}\d?$|\d[a-z]*\.[A-Za-z]|\.(?:U?Int|Win|Float|\$)\d/, // a file, a member in code
  /%[\dA-F]{2}|[a-z]#L?\d+$/, // a part of an address
  /![A-Z]{1,2}\d+$/, // a cell of a spreadsheet
)}`;
/** What says what a value is. Under a secret's name, it is the business of other rules. */
const EXPLAINED = regex('iy')`(?<=${either(
  regex()`[\w${QUOTES}] ?[=:] {0,40}|\w>`, // its field or its element
  /"(?!args|command|cmd|entrypoint)\w{1,40}": ?\[(?:[^[\]]{0,200},)?\s{0,40}/, // its list, unless that is a command
  /--[\w-]{1,40} | -[dhnsu] /, // its flag
  regex()`\b${anyWord(words.beforeOwnNames)} `, // a noun
)}${QUOTE}?)`;

function isMadeLikePassword(word: string, text: string, end: number): boolean {
  if (!(CAPITALISED.test(word) || word.endsWith('!')) || OTHER_USE.test(word)) return false;
  if (!word.split(/[^A-Za-z\d]+/).every((part) => part === '' || PART.test(part)) || isTerm(word)) return false;
  return SYMBOL.test(word) || !holdsAt(EXPLAINED, text, end - word.length);
}

/** An item of a list, or the last word of a line that is no server's numbered reply. */
const LAST_WORD = regex(
  'gm',
)`[ ${QUOTES}](?=${times(12, /[\w!#$%&*+@^?-]/)})(?<=\S (?<! \d{3} )|[[,] ?${QUOTE})([A-Za-z\d][\w!#$%&*+@^?-]{11,18})(?=$|${QUOTE}(?:$|[,\]]))`;

const CALL = regex('g')`\([^()\n]{0,200}${QUOTE}, ?${QUOTE}[^\s${QUOTES}]{8,64}${QUOTE}[,)]`;
const LATER_STRING = regex('g')`(?<=${QUOTE}, ?${QUOTE})[^\s${QUOTES}]{8,64}(?=${QUOTE}[,)])`;

const findLaterStrings: Finder = ({ text }, found) => {
  for (const { 0: call, index: from } of text.matchAll(CALL))
    for (const { 0: string, index } of call.matchAll(LATER_STRING))
      if (looksLikeStrongPassword(string)) found.push({ start: from + index, end: from + index + string.length });
};

/** In characters, after a name. */
const REACH = 120;
const REST_OF_LINE = regex('y')`[^\r\n]{0,${String(REACH)}}`;
/** An argument, or a cell of a table. */
const WHOLE_WORD = regex(
  'g',
)`(?<=[ \t]${QUOTE}?)[^\s,;()<>[\]{}=\0${QUOTES}-][^\s,;()<>[\]{}=\0${QUOTES}]{5,63}(?=${QUOTE}?(?:\s|$))`;
/** `mosquitto_passwd`, `DbPassword` and `--setpw`. The plain word belongs to the rules for sentences. */
const IS_IDENTIFIER = /\w[_-]|[a-z][A-Z]|^--?(?:re)?set/;

const findBesideName = eachName('bare', ({ name, kind, end }, { text }, found) => {
  if (kind !== 'password' || !IS_IDENTIFIER.test(name)) return false;
  const rest = matchAt(REST_OF_LINE, text, end);
  for (const { 0: word, index } of rest.matchAll(WHOLE_WORD))
    if (looksLikePassword(word) && !/^[A-Z\d_]+$/.test(word))
      found.push({ start: end + index, end: end + index + word.length });
  return end + rest.length;
});

const guesses: Omit<Rule, 'guess'>[] = [
  {
    name: 'words with a number and a symbol, as rules on passwords ask',
    examples: ['admin / ⟦Estate2026!⟧', '{"erp":"⟦Laguna@Alta66⟧"}', 'Vedi **Fatture2026**', 'Mario@Example2.com'],
    find: matching(STANDING_ALONE, looksMadeUp),
  },
  {
    name: 'words joined with a number, where nothing says what they are',
    examples: [
      'erp-login ufficio ⟦Appalto_2277⟧ -x ⟦Sud0-Make-Tea⟧',
      'anna@example.com | ⟦Notifica.2024⟧',
      '"erp": "⟦gr4phs-only!⟧", "sede": "⟦N1ght^&Day⟧"',
      '"foglio": "Listino_2026", --database Mago_2026 -d Mago_2027 Catalog=Mago_2028',
      '"Mago-Net4": {"args": ["ufficio", "⟦Appalto_2277⟧"], "alwaysAllow": ["Lista", "Leggi_Ordine2"]}',
      'Ho aperto il file Listino_2026 sul server Mago-02',
      'Listino_2026.xlsx Ubuntu-22.04 System.Int32 Foglio1!B12 Windows-1252 Content-MD5',
    ],
    lastResort: true,
    find: matching(MARKED_WORD, isMadeLikePassword),
  },
  {
    name: 'a short random string, where nothing says what it is',
    examples: [
      'erp-store put db mario ⟦VFereTOp4bTtE_1A⟧',
      '["mario", "⟦R3rCEEDBxlPYrwFk⟧"]',
      'draft: R3rCEEDBxlPYrwFk\n"ids": ["R3rCEEDBxlPYrwFj"]',
    ],
    lastResort: true,
    find: matching(
      LAST_WORD,
      (word, text, end) => looksGenerated(word) && !holdsAt(EXPLAINED, text, end - word.length),
    ),
  },
  {
    name: 'what looks like a password, on the line of a name for one',
    examples: [
      'erp_passwd -b /etc/users mcp ⟦pallet120x80⟧',
      "set-password -s erp-2026 -w '⟦Bosco.Alto7⟧'",
      'db_password is in vault2',
    ],
    find: findBesideName,
  },
  {
    name: 'what looks like a password, after another string in any call',
    examples: ['FTP_TLS("ftp.example.com", "mario", "⟦BoscoAlto7⟧")', 'open("erp", "Fatture2026.pdf")'],
    find: findLaterStrings,
  },
];

export const UNANNOUNCED_RULES: Rule[] = guesses.map((rule) => ({ ...rule, guess: true }));
