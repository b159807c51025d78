// Commands whose password has no flag, from `beforePassword` in `content/redaction/programs.json`.

import programs from '../../../content/redaction/programs.json';
import { TO_ARGS } from './arguments';
import type { Finder } from './rule';
import { ARGUMENT_GAP, anyWord, holdsAt, PASSING_GAP, QUOTE, QUOTES, regex } from './syntax';
import { readValue } from './values';

/** Passes one word of a command and the gap after it. It gives the offset of the next, or nothing if it does not fit. */
type Step = (text: string, at: number) => number | undefined;

const past =
  (pattern: RegExp): Step =>
  (text, at) =>
    holdsAt(pattern, text, at) ? pattern.lastIndex : undefined;

const FLAG = regex('y')`${QUOTE}?-`;
const ARGUMENT = regex()`(?:${QUOTE}[^\r\n${QUOTES}]{1,200}(?=${QUOTE})|[^\s|;&${QUOTES}]\S{0,200}?)${PASSING_GAP}`;
const pastArgument = past(regex('y')`${ARGUMENT}`);
const STAND_INS: Record<string, Step> = {
  ARG: past(regex('y')`(?!${FLAG})${ARGUMENT}`),
  FLAGS: past(regex('y')`(?:${QUOTE}?--?\w[\w-]{0,30},??${PASSING_GAP}){0,3}`),
};
/** With their values. */
const MOST_OPTIONS = 8;
const TO_NEXT_WORD = regex()`(?:\.exe)?(?:${TO_ARGS}(?<!${QUOTE})|${ARGUMENT_GAP})`;
const NO_VALUE = regex('y')`${QUOTE}?[-|<>&#]`;

/** Options are passed one by one: a single pattern could split them in too many ways. */
function pastWord(word: string): Step {
  const pastIt = past(regex('y')`${QUOTE}?${word.replaceAll('*', '\\w*')}${TO_NEXT_WORD}`);
  return (text, from) => {
    let at: number | undefined = from;
    for (let left = holdsAt(FLAG, text, from) ? MOST_OPTIONS : 0; left >= 0 && at !== undefined; left--) {
      const next = pastIt(text, at);
      if (next !== undefined) return next;
      at = pastArgument(text, at);
    }
    return undefined;
  };
}

/** By program. */
const COMMANDS = new Map<string, Step[][]>();
for (const words of programs.beforePassword.map((command) => command.split(' '))) {
  const [program = ''] = words;
  COMMANDS.set(program, [...(COMMANDS.get(program) ?? []), words.map((word) => STAND_INS[word] ?? pastWord(word))]);
}
const PROGRAM = regex('g')`\b${anyWord([...COMMANDS.keys()])}(?=${TO_NEXT_WORD})`;

export const findLastArguments: Finder = ({ text }, found) => {
  for (let match = PROGRAM.exec(text); match; match = PROGRAM.exec(text))
    for (const steps of COMMANDS.get(match[0]) ?? []) {
      let at: number | undefined = match.index;
      for (const step of steps) if (at !== undefined) at = step(text, at);
      if (at !== undefined && !holdsAt(NO_VALUE, text, at))
        PROGRAM.lastIndex = readValue(text, at, { kind: 'password' }, found);
    }
};
