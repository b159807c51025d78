// A tool's texts are evidence: they are read for hidden instructions, and their fingerprint says whether they changed.

import { looksMadeUp } from './looks';
import { type Span, textOf } from './span';
import { INNER_QUOTES } from './syntax';

const TOOL_LIST = /input_?schema|"tools\\*"\s{0,8}:/i;
const INNER = INNER_QUOTES.charAt(0);
const TOOL_TEXT = new RegExp(
  `"(?:name|title|description)": ?"[^"\\n]*|${INNER}(?:name|title|description)${INNER}: ?${INNER}[^"${INNER}\\n]*`,
  'g',
);
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,5000}"?/g;

/** A real credential, where an example would be `user:pass` or `state=open`. */
const looksReal = (value: string): boolean =>
  value.length > 100 || (value.length >= 6 && /\d|[a-z][A-Z]/.test(value) && looksMadeUp(value));

/** Tools talk of tokens and passwords all the time, so their texts lose only what is certain and looks real. */
export function sparingToolTexts(text: string): (spans: Span[], areGuesses: boolean) => Span[] {
  if (!TOOL_LIST.test(text)) return (spans) => spans;
  const inToolText = new Uint8Array(text.length);
  for (const { 0: field, index } of text.matchAll(TOOL_TEXT)) inToolText.fill(1, index, index + field.length);
  return (spans, areGuesses) =>
    spans.filter((span) => !inToolText[span.start] || (!areGuesses && looksReal(textOf(text, span))));
}

/** Redaction drops invisible characters. Within a tool list's strings they are written as JSON's escapes instead. */
export function spellOutInToolLists(text: string, invisible: RegExp): string {
  if (text.search(invisible) < 0 || !TOOL_LIST.test(text)) return text;
  const spell = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  // A terminal colours a string from outside its quotes, and those codes are dropped.
  return text.replace(STRING, (string) => string.replace(invisible, spell));
}
