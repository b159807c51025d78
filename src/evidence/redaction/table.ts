// The cells of a table, as spreadsheets, databases, shells and wikis print one.

import { type Span, textOf } from './span';
import { either, holdsAt, matchAt, regex } from './syntax';

const RULE = /[ \t>]{0,40}[|+:├╞-][ |+:=─═┼╪┤╡-]{2,2000}$/;
const BLANK_LINE = /[ \t>]{0,80}[\r\n]/y;
const MARGIN = /[ >]{0,40}/y;
/** To the start of the next row, past the rules that are drawn between. */
const TO_NEXT_ROW = regex('my')`.*(?:[\r\n]${RULE}){0,2}[\r\n]`;

interface Layout {
  /** Holds at the start of such a table's heading. */
  sign: RegExp;
  separator: RegExp;
  cell: RegExp;
}

const partedBy = (separator: RegExp, sign = regex()`[ >]{0,40}[^ >].*?${separator}(?=.*\S)`): Layout => ({
  sign: regex('y')`${sign}`,
  separator: regex('y')`${separator}`,
  cell: regex('my')`(?: {0,80}"(?:[^"]|""){0,2000}" {0,80}?|.*?)(?=${separator}|$)`,
});

const MARKS = [/[|│]/, /<\/t[dh]> ?(?:<t[dh]>)?/, /\t/, /;/, /,/];
/** Of two columns, only the first line: below another, `AUTH_TYPE   apikey` is a row. */
const ALIGNED = /[ >]{0,40}(?:[^ >].*? {2,400}\S.*?|(?<!\S {2,400}\S.{0,400}?[\r\n][ >]{0,40})[^ >].*?) {2}/;
/** PowerShell may leave one space between titles, and underlines each. */
const TIGHTLY_UNDERLINED = /.*[\r\n][ >-]{0,400}-- -/;
const BY_SPACES = partedBy(/ {1,400}/, TIGHTLY_UNDERLINED);
const BY_GAPS = partedBy(/ {2,400}/, ALIGNED);
/** The first that fits wins. */
const LAYOUTS = [
  partedBy(/\|\|?/, /\|\|/), // Jira doubles the bars of a heading
  ...MARKS.map((mark) => partedBy(mark)),
  BY_SPACES,
  BY_GAPS,
];
const MARKDOWN = /.*[\r\n][ >]{0,40}\| ?:?-+:? ?\|/y;
const MOST_COLUMNS = 40;

const TITLES = /[A-Za-zÀ-ÿ_ '’".()|│\t;,<>/#-]{3,400}/;
const SEPARATOR = either(...MARKS, / {2}|\|\|/);

/**
 * A pattern for a line of titles, one of which is `title`. That is never the first, where it would name a row.
 * A line with digits or other signs is a row, or code.
 */
const headingWith = (title: RegExp, flags: 'g' | 'y'): RegExp =>
  regex(`im${flags}`)`^(?=${TITLES}$)${either(
    regex()`.*?[^\s|│>] {0,80}${SEPARATOR}(?: {0,80}(?! ))"?${title}"? {0,80}(?:${SEPARATOR}|$)`,
    regex()`(?=${TIGHTLY_UNDERLINED}).*?\S ${title}(?!\S)`,
  )}`;

/** Less the space and the quotes around it. */
function contentOf(text: string, start: number, end: number): Span {
  let [from, to] = [start, end];
  while (from < to && text[from] === ' ') from++;
  while (from < to && text[to - 1] === ' ') to--;
  const isQuoted = to - from > 1 && '"`'.includes(text.charAt(from)) && text[to - 1] === text[from];
  return isQuoted ? { start: from + 1, end: to - 1 } : { start: from, end: to };
}

function cellsAt(text: string, line: number, { cell, separator }: Layout): Span[] {
  const cells: Span[] = [];
  for (let at = line + matchAt(MARGIN, text, line).length; cells.length < MOST_COLUMNS; at = separator.lastIndex) {
    holdsAt(cell, text, at);
    cells.push(contentOf(text, at, cell.lastIndex));
    if (!holdsAt(separator, text, cell.lastIndex)) break;
  }
  return cells;
}

/** A value that overflows its column leaves a single space before the next. */
function rowAt(text: string, line: number, layout: Layout, width: number): Span[] {
  const cells = cellsAt(text, line, layout);
  const words = layout === BY_GAPS && cells.length < width ? cellsAt(text, line, BY_SPACES) : cells;
  return cells.length > 1 && words.length === width ? words : cells;
}

/** Markdown is written by hand. Only of a `listed` table is it certain that the titles are titles. */
export type Origin = 'markdown' | 'printed' | 'listed';
/** Prepares the reading of each row, or gives nothing if the titles are of no interest. */
export type RowReaderFor = (titles: string[], origin: Origin) => ((cells: Span[]) => void) | undefined;

/** Reads the rows below the heading that starts at this offset, and says where to look for the next. */
function readTable(text: string, top: number, heading: RegExp, rowReaderFor: RowReaderFor): number {
  const layout = LAYOUTS.find(({ sign }) => holdsAt(sign, text, top));
  if (!layout) return top + 1;
  const titles = cellsAt(text, top, layout).map((cell) => textOf(text, cell));
  const readRow = rowReaderFor(titles, holdsAt(MARKDOWN, text, top) ? 'markdown' : 'printed');
  const repeatedHeading = matchAt(/.*[\r\n]/y, text, top);
  let at = top;
  while (readRow && holdsAt(TO_NEXT_ROW, text, at)) {
    const end = TO_NEXT_ROW.lastIndex;
    at = end + matchAt(BLANK_LINE, text, end).length;
    if (text.startsWith(repeatedHeading, at)) continue;
    const cells = rowAt(text, at, layout, titles.length);
    const [fits, followsBlank] = [cells.length === titles.length, at > end];
    if (cells.length < 2 || (followsBlank && !fits)) return at;
    // A row may hold "token" too, so a new heading has to stand apart or have another width.
    if ((followsBlank || !fits) && holdsAt(heading, text, at)) return at;
    // Between quotes, a cell may run over several lines.
    at = cells.at(-1)?.end ?? at;
    readRow(cells);
  }
  return at + 1;
}

/** Prepares the reading of every table that may have this title. One ends before the first line without a separator. */
export function tablesWith(title: RegExp): (text: string, rowReaderFor: RowReaderFor) => void {
  const [nextHeading, heading] = [headingWith(title, 'g'), headingWith(title, 'y')];
  return (text, rowReaderFor) => {
    for (let match = nextHeading.exec(text); match; match = nextHeading.exec(text))
      nextHeading.lastIndex = readTable(text, match.index, heading, rowReaderFor);
  };
}
