// Where the record that holds a field begins and ends: an object, an XML tag, an item of YAML or a table of TOML.

import type { Span } from './span';
import { before, holdsAt, matchAt, regex } from './syntax';

/** How far a record is followed on each side of its value, in characters. */
const REACH = 600;
/** As in a description that mentions `${NAME}`. */
const BRACED_WORD = /\{\{?[\w .:-]{1,60}\}\}?/g;
const DEEPEST = 4;
const MARGIN = /(?<=(?:^|[\r\n])([ \t>-]{0,80}))/y;

/** The text without the braces that enclose no record. */
export const outlineOf = (text: string): string => text.replace(BRACED_WORD, (word) => ' '.repeat(word.length));

function enclosedBy(open: string, close: string, text: string, at: number): Span {
  const above = before(text, at, REACH);
  const below = text.slice(at, at + REACH).indexOf(close);
  return { start: at - above.length + above.lastIndexOf(open), end: at + (below < 0 ? REACH : below) };
}

/** The brace that ends the object around an offset, in one direction, past the objects within it. */
function braceToward(step: 1 | -1, outline: string, at: number): number {
  const last = step > 0 ? Math.min(at + REACH, outline.length) : Math.max(at - REACH, 0);
  let offset = at;
  for (let depth = 0; offset !== last && depth <= DEEPEST; offset += step) {
    const character = outline[offset];
    depth += character === '{' ? step : character === '}' ? -step : 0;
    if (depth < 0) break;
  }
  return offset;
}

const LINE = /.*/y;
const LINE_ABOVE = /(?<=(.{0,600})[\r\n])/y;
const INDENT = /[ \t>]*(?:- +)?/y;

/** The lines around this one that are indented as far, from the dash of their item to that of the next. */
function yamlItem(text: string, at: number, column: number): Span {
  const isWithin = (line: string): boolean => line !== '' && matchAt(INDENT, line, 0).length >= column;
  function opensItem(line: string): boolean {
    const indent = matchAt(INDENT, line, 0);
    return indent.length === column && indent.includes('-');
  }
  let start = at - column;
  const own = matchAt(LINE, text, start);
  let end = start + own.length;
  while (end - at < REACH) {
    const line = matchAt(LINE, text, end + 1);
    if (!isWithin(line) || opensItem(line)) break;
    end += line.length + 1;
  }
  for (let line = own; !opensItem(line) && at - start < REACH; start -= line.length + 1) {
    LINE_ABOVE.lastIndex = start;
    line = LINE_ABOVE.exec(text)?.[1] ?? '';
    if (!isWithin(line)) break;
  }
  return { start, end: Math.min(end, at + REACH) };
}

export const SIMPLE_ELEMENT = /\s{0,80}<\w{1,40}>[^<]{0,300}<\/\w{1,40}>/;
const OPENING_TAG = /<\w[^<>]{0,300}">/;
const ELEMENTS_BEFORE = regex('y')`(?<=(${OPENING_TAG}?${SIMPLE_ELEMENT}{0,6}\s{0,80}<))`;
const ELEMENTS_FROM = regex('y')`${SIMPLE_ELEMENT}{1,7}`;

/** The element whose name starts here, with those beside it that hold only text and the attributes of their parent. */
function siblingElements(text: string, at: number): Span {
  ELEMENTS_BEFORE.lastIndex = at;
  return {
    start: at - (ELEMENTS_BEFORE.exec(text)?.[1]?.length ?? 0),
    end: at + matchAt(ELEMENTS_FROM, text, at - 1).length,
  };
}

/** As Python logs an object. */
const IN_CALL_ON_ONE_LINE = /(?<=\w\((?:.{0,200}?, )?)(?=.{0,200}?\)\n)/y;

/** `field` is the name at this offset, with what ties its value to it. */
export function recordAround(text: string, outline: string, at: number, field: string): Span {
  if (/\w> ?$/.test(field)) return siblingElements(text, at);
  MARGIN.lastIndex = at;
  const margin = MARGIN.exec(text)?.[1];
  if (margin !== undefined && /^\w+ *:/.test(field)) return yamlItem(text, at, margin.length);
  if (/^\w+=$/.test(field))
    return holdsAt(IN_CALL_ON_ONE_LINE, text, at)
      ? enclosedBy('\n', '\n', text, at)
      : enclosedBy('<', '>', outline, at);
  const braces: Span = { start: braceToward(-1, outline, at), end: braceToward(1, outline, at) };
  if (margin === undefined) return braces;
  // On a line of its own, it may belong to a table of TOML or a section of an INI file.
  const table = enclosedBy('\n[', '\n[', outline, at);
  return { start: Math.max(braces.start, table.start), end: Math.min(braces.end, table.end) };
}
