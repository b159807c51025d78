// Passwords in places that no other rule knows. People make them in a few ways, which no name or term of the trade shares.

import { looksLikePassword, looksLikeStrongPassword, looksMadeUp } from '../looks';
import { eachName, type Finder, matching, type Rule } from '../rule';
import { either, matchAt, QUOTE, QUOTES, regex } from '../syntax';

const WORD_AND_SYMBOL = either(
  /[A-Z][a-z]{2,20}(?:\d{1,4}[!#$@*]{1,3}|[!$@*]\d{2,4}!?)/, // Estate2026!
  /[A-Z][a-z]{2,20}\d{0,4}(?:[!#$%&*+@^~?]|&amp;)[A-Za-z]{2,20}\d{1,4}!?/, // Laguna!Alta66
);
const STANDING_ALONE = regex('g')`(?<![\w/.@$-])(${WORD_AND_SYMBOL})(?<!\*\*)(?![\w*=]|\.\w)`;

const CALL = regex('g')`\([^()\n]{0,200}${QUOTE}, ?${QUOTE}[^\s${QUOTES}]{8,64}${QUOTE}[,)]`;
const LATER_STRING = regex('g')`(?<=${QUOTE}, ?${QUOTE})[^\s${QUOTES}]{8,64}(?=${QUOTE}[,)])`;

const findLaterStrings: Finder = ({ text }, found) => {
  for (const { 0: call, index: from } of text.matchAll(CALL))
    for (const { 0: string, index } of call.matchAll(LATER_STRING))
      if (looksLikeStrongPassword(string)) found.push([from + index, from + index + string.length]);
};

/** In characters, after a name. */
const REACH = 120;
const REST_OF_LINE = regex('y')`[^\r\n]{0,${String(REACH)}}`;
/** An argument, or a cell of a table. */
const WHOLE_WORD = regex(
  'g',
)`(?<=[ \t]${QUOTE}?)[^\s,;()<>[\]{}=\0${QUOTES}-][^\s,;()<>[\]{}=\0${QUOTES}]{5,63}(?=${QUOTE}?(?:\s|$))`;
/** `mosquitto_passwd` and `DbPassword`. The plain word belongs to the rules for sentences. */
const IS_IDENTIFIER = /\w[_-]|[a-z][A-Z]/;

const findBesideName = eachName('bare', ({ name, kind, end }, { text }, found) => {
  if (kind !== 'password' || !IS_IDENTIFIER.test(name)) return false;
  const rest = matchAt(REST_OF_LINE, text, end);
  for (const { 0: word, index } of rest.matchAll(WHOLE_WORD))
    if (looksLikePassword(word) && !/^[A-Z\d_]+$/.test(word)) found.push([end + index, end + index + word.length]);
  return end + rest.length;
});

const guesses: Omit<Rule, 'guess'>[] = [
  {
    name: 'words with a number and a symbol, as rules on passwords ask',
    examples: ['admin / ⟦Estate2026!⟧', '{"erp":"⟦Laguna!Alta66⟧"}', 'Vedi **Fatture2026**', 'Mario@Example2.com'],
    find: matching(STANDING_ALONE, looksMadeUp),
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
    examples: ['FTP_TLS("ftp.example.com", "mario", "⟦Bosco.Alto7⟧")', 'open("erp", "Fatture2026.pdf")'],
    find: findLaterStrings,
  },
];

export const UNANNOUNCED_RULES: Rule[] = guesses.map((rule) => ({ ...rule, guess: true }));
