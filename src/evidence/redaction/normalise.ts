import stripAnsi from 'strip-ansi';
import { spellOutInToolLists } from './tool-lists';

// biome-ignore lint/suspicious/noControlCharactersInRegex: invisible characters would split a secret or its name
const INVISIBLE = /[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff]/g;
/** Linux parts a process's arguments with NUL. In UTF-16 that was misread, one stands after every letter. */
const ARGUMENT_AFTER_NUL = /\0(?:--?\w|[!-~]{2,200}\0)/;

const withSpacedArguments = (text: string): string =>
  text.includes('\0')
    ? text.replace(/.+/g, (line) => (ARGUMENT_AFTER_NUL.test(line) ? line.replaceAll('\0', ' ') : line))
    : text;

/** The text as it is stored: with line feeds, and without colour codes or invisible characters. */
export const normalise = (text: string): string =>
  stripAnsi(withSpacedArguments(spellOutInToolLists(text, INVISIBLE)))
    .replace(/\r+\n?/g, '\n')
    .replace(INVISIBLE, '');
