// The pieces of patterns for a command, typed on a line or written as a list of arguments.

import { ARGUMENT_GAP, either, PASSING_GAP, QUOTE, QUOTES, regex } from './syntax';

export const GAP = regex()`${ARGUMENT_GAP}${QUOTE}?`;
export const ARGUMENT_CHARACTER = String.raw`[^\s,|;&${QUOTES}]`;
export const ARGUMENT = regex()`${ARGUMENT_CHARACTER}{1,200}`;
/** As in `srv,1433` and `--init="a;"`. None can be read as a gap too, which would multiply the ways to match. */
const INNER_MARK = either(regex()`,(?![\s${QUOTES}])|,(?= )(?![\s>]{0,80}${QUOTE})`, /(?<==)["'](?=\w)/, /;(?=["'])/);
const OTHER_ARGUMENT = regex()`(?:${ARGUMENT_CHARACTER}|${INNER_MARK}){1,200}${PASSING_GAP}${QUOTE}?`;
export const ARGUMENT_END = regex()`(?![^\s,\]${QUOTES}])`;
/** To a flag's value, whose own quotes are left to be read. Another flag is no value. */
export const TO_VALUE = regex()`(?:=|${ARGUMENT_GAP})(?!${QUOTE}?-|[|<>&])`;

export const PAST_ARGUMENT = regex('y')`${OTHER_ARGUMENT}`;
/** Keep `most` small: each argument may be read in more than one way. */
export const otherArguments = (most: number): RegExp => regex()`${OTHER_ARGUMENT}{0,${String(most)}}?`;
/** A pattern that starts where an argument does. */
export const command = (template: TemplateStringsArray, ...parts: (string | RegExp)[]): RegExp =>
  regex('g')`(?<![\w-])${regex()(template, ...parts)}`;
/** From a program's name to its first argument, in a configuration. */
export const TO_ARGS = regex()`${QUOTE}?,?\s{1,80}${QUOTE}?args${QUOTE}? ?[:=]\s{0,80}(?:\[\s{0,80}|- )${QUOTE}?`;
