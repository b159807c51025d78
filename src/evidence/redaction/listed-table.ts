// A table whose titles are a list: SQL's INSERT and COPY, and a query's result in JSON.

import type { Span } from './span';
import { either, holdsAt, matchAt, QUOTE, regex } from './syntax';
import type { RowReaderFor } from './table';
import { quotedAt } from './values';

const NAME = /\w(?:[\w ']{0,60}\w)?/g;
const TITLE = regex()`\s{0,40}${QUOTE}?${NAME}${QUOTE}?`;
const TO_ROWS = either(
  /\)\s{0,40}VALUES/,
  /\) FROM stdin;/,
  regex()`\],\s{0,80}${QUOTE}(?:rows|data|values)${QUOTE}: ?\[`,
);
const HEADING = regex('gi')`[([](${TITLE}(?:,${TITLE}){1,40})\s{0,40}${TO_ROWS}`;

/** A call or a parameter is passed over, which leaves its cell empty. */
const TO_CONTENT = /\s{0,80}(?:N(?=')|\w{1,40}\([^()\n]{0,200}\)|[@:$%?]\w{0,60})?/;

/** `toRow` and `toCell` start where the heading or a cell ends, before its closing quote. */
const TUPLES = {
  toRow: regex('y')`(?:${QUOTE}?\s{0,80}[)\]],)?\s{0,80}[([]${TO_CONTENT}`,
  toCell: regex('y')`${QUOTE}?,${TO_CONTENT}`,
  unquoted: /[\w.-]{0,200}/y,
};
const LINES = { toRow: regex('y')`${QUOTE}?[\r\n](?=.*\t)`, toCell: regex('y')`${QUOTE}?\t`, unquoted: /[^\t\r\n]*/y };

export function readListedTables(text: string, rowReaderFor: RowReaderFor): void {
  for (let match = HEADING.exec(text); match; match = HEADING.exec(text)) {
    const readRow = rowReaderFor(match[1]?.match(NAME) ?? [], 'listed');
    const { toRow, toCell, unquoted } = match[0].endsWith(';') ? LINES : TUPLES;
    while (readRow && holdsAt(toRow, text, HEADING.lastIndex)) {
      const cells: Span[] = [];
      for (let gap = toRow; holdsAt(gap, text, HEADING.lastIndex); gap = toCell) {
        const start = gap.lastIndex;
        const cell = quotedAt(text, start) ?? { start, end: start + matchAt(unquoted, text, start).length };
        cells.push(cell);
        HEADING.lastIndex = cell.end;
      }
      readRow(cells);
    }
  }
}
