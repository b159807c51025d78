// Secrets given in Italian or English sentences. The words are in `content/redaction/words.json`.

import words from '../../../../content/redaction/words.json';
import { isAbsent, isMixedCase, isRandom, isRemark, isSetting, isTerm, isWords, looksMadeUp } from '../looks';
import { type Finder, matching, type Rule } from '../rule';
import type { CuedWord } from '../sentences';
import { anyWord, holdsAt, regex } from '../syntax';

/** "Le credenziali di Mago4": a product, a firm or a ticket follows. */
const NAME_FOLLOWS = regex('iy')`(?<=\b${anyWord(words.beforeNames)} )`;
/** From a word to the question mark that ends its sentence. */
const QUESTION = /^.?[^.!?;\r\n]*\?(?![\w=])/;
/** In characters. */
const QUESTION_REACH = 122;

const DATE = /^(?:[0-3]?\d\.[01]?\d\.(?:20)?\d\d|20\d\d\.[01]?\d\.[0-3]?\d)$/;

const CHANGED_TO = regex(
  'g',
)`password(?<=(?:set|changed) \w{2,5} password)(?: (?:for|of|on) \S{1,60})? to (?!${anyWord(words.notNewPasswords)}\b)([a-z]{5,40})\b(?![\d_-])`;

/** Takes the words after a cue that `accept` agrees to. */
const cuedWords =
  (accept: (cued: CuedWord, text: string) => boolean): Finder =>
  ({ text, cued }, found) => {
    for (const one of cued) {
      const { word, start, aside, last } = one;
      if (!accept(one, text) || (aside === 'below' && !last && !isRandom(word))) continue;
      if (isAbsent(word) || isSetting(word) || (!one.linked && holdsAt(NAME_FOLLOWS, text, start))) continue;
      found.push({ start, end: start + word.length - (word.endsWith('?') ? 1 : 0) });
    }
  };

function isAsked({ start, word }: CuedWord, text: string): boolean {
  const ahead = text.slice(start + word.length - 1, start + word.length + QUESTION_REACH);
  return ahead.includes('?') && QUESTION.test(ahead);
}

function isLongEnough({ word, cue, linked, near }: CuedWord): boolean {
  return word.length >= (cue === 'key' ? (linked ? 6 : near ? 8 : 12) : near ? 4 : 6);
}

/** A password may look like a version. A date says when it was changed. */
const isNumber = ({ word, cue, linked }: CuedWord): boolean =>
  /^\d+$/.test(word) || (cue === 'password' && linked && /^\d+(?:\.\d+){2,}$/.test(word) && !DATE.test(word));

/** Reads as the password itself, not as a remark on it. */
function isGiven({ word, last, start }: CuedWord, text: string): boolean {
  if (!/^\p{L}[\p{L}!._-]{3,}$/u.test(word) || isTerm(word) || isRemark(word.replace(/!+$/, ''))) return false;
  return last || /[_-].+[_-]|!/.test(word) || (text[start - 2] !== ':' && isMixedCase(word));
}

function isPassphrase(cued: CuedWord, text: string): boolean {
  const { word, start, linked, near, cue } = cued;
  if (!word.includes('-')) return false;
  if (/^(?:\p{L}{4,}-){2,}\p{L}{4,}$/u.test(word) && (linked || text.endsWith(' to ', start))) return true;
  // Short words are joined in ordinary phrases too, so the cue has to be the strongest.
  const isJoined = /^(?:\p{L}{1,20}-){2,8}\p{L}{1,20}$/u.test(word) && !isRemark(word);
  return isJoined && cue === 'password' && near && !isAsked(cued, text);
}

function isQuotedPassword({ word, start, cue, quoted, linked }: CuedWord, text: string): boolean {
  if (cue !== 'password' || !quoted) return false;
  if (linked || !isWords(word)) return true;
  // Otherwise it may be the label of a link, or the next item of a list.
  return !word.split(' ').some(isRemark) && text[start - 3] !== ',';
}

const guesses: Omit<Rule, 'guess'>[] = [
  {
    name: 'a made-up word in a sentence about a secret',
    examples: [
      'La password è ⟦Natale2026⟧?',
      'I changed the password to ⟦estate26⟧ today',
      'Chi ha le credenziali di Mago4?',
    ],
    find: cuedWords(
      // A question names products more often than it gives passwords.
      (cued, text) =>
        isLongEnough(cued) && looksMadeUp(cued.word) && (cued.near || cued.word.length >= 12 || !isAsked(cued, text)),
    ),
  },
  {
    name: 'a number given as a secret',
    examples: [
      'Il PIN è ⟦4821⟧.',
      'la password dal 2024',
      'password vecchia: ⟦3.14.15.92⟧',
      'password cambiata: 31.12.2026',
    ],
    find: cuedWords((cued) => cued.near && isNumber(cued) && isLongEnough(cued)),
  },
  {
    name: 'a passphrase of joined words',
    examples: ['La chiave è ⟦apriti-sesamo-subito⟧', 'Entra con la password ⟦pane-e-vino⟧', 'Una password usa-e-getta'],
    find: cuedWords(isPassphrase),
  },
  {
    name: 'a password in quotes',
    examples: [
      'The password is "⟦open sesame⟧", as agreed',
      'Si apre con la password "⟦neve.a.marzo⟧"',
      'It opens with the password "⟦genoa to felixstowe⟧".',
      'Il link password "dimenticata"',
      'The message about the password "has expired"',
    ],
    find: cuedWords(isQuotedPassword),
  },
  {
    name: 'a plain word given as a password',
    examples: [
      'La password è ⟦girasole⟧.',
      'La password è sicura.',
      'La password di Anna, quella nuova, è ⟦pestoSenzaAglio⟧ come sai',
      'What happens if the password is phished or leaks?',
    ],
    find: cuedWords(
      (cued, text) =>
        cued.cue === 'password' &&
        cued.linked &&
        (!cued.aside || /\p{Ll}\p{Lu}/u.test(cued.word)) &&
        isGiven(cued, text) &&
        !isAsked(cued, text),
    ),
  },
  {
    name: 'a plain word that a password was changed to',
    examples: [
      'I have reset the password for svc-erp to ⟦sunflower⟧ until Friday.',
      'We changed the password to something stronger, and set the password to expire.',
    ],
    find: matching(CHANGED_TO, (word) => !isRemark(word) && !isSetting(word) && !isAbsent(word)),
  },
  {
    name: 'the rest of a secret whose start is masked',
    examples: ['the password is ⟦\0Kx99ab⟧'],
    find: cuedWords(({ word, near }) => near && /^\0[\p{L}\d!#$%&*@]/u.test(word)),
  },
  {
    name: 'a word that is then called the password',
    examples: ['Use ⟦Natale2026⟧ as the password'],
    find: (scan, found) => {
      if (/(?:the|your| a|as|come|la) password/i.test(scan.text)) findBeforeCue(scan, found);
    },
  },
];

const findBeforeCue = matching(
  /(?<![^\s"'«“])([^\s"'«»“”]{6,80})(?=["'»”]?\s{1,8}(?:as (?:the |your |a )?|come |è la |is the )password)/gi,
  (word) => looksMadeUp(word) && !isAbsent(word),
);

export const PROSE_RULES: Rule[] = guesses.map((rule) => ({ ...rule, guess: true }));
