import { isHarmless, isRemark } from './looks';
import { matchAt, type Span } from './span';

/** A heading with a password column. It is never the first, where it would name a row. */
const HEADING = /^([\p{L} |\t;,]{0,200}\p{L} {0,40}([|\t;,]) ?)(?:password|pwd) {0,40}(?:\2[\p{L} |\t;,]{0,200})?$/gimu;

/** Passwords in a column of a Markdown table, a spreadsheet or a CSV file. */
export function findInTables(text: string, found: Span[]): void {
  let until = text.length;
  // Backwards, so that each table ends where the next begins.
  for (const { 0: heading, 1: lead = '', 2: separator = '', index } of [...text.matchAll(HEADING)].reverse()) {
    const column = lead.split(separator).length - 1;
    for (let at = index + heading.length; at + 1 < until; ) {
      const row = matchAt(/\n.*/y, text, at);
      const cells = row.split(separator, column + 1);
      const cell = cells[column]?.trim();
      if (cell === undefined) break;
      const end = at + cells.join(separator).trimEnd().length;
      if (!cell.includes(' ') && !isHarmless(cell) && !isRemark(cell)) found.push([end - cell.length, end]);
      at += row.length;
    }
    until = index;
  }
}
