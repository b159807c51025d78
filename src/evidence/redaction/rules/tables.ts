// Secrets that the heading of their column gives away, or a column that marks their row.

import words from '../../../../content/redaction/words.json';
import { isAbsent, isRemark, isSetting, isTerm, isWords } from '../looks';
import type { Finder, Rule } from '../rule';
import type { Span } from '../span';
import { anyWord, matchAt, regex } from '../syntax';
import { SECRECY } from './marked';

const SECRET_COLUMN = /(password|pwd)|api[ _-]?key|chiave api|token|(?:client )?secret|segreto/;
const MAY_HEAD_TABLE = regex('i')`[|\t;,] {0,40}${SECRET_COLUMN}`;
const HEADINGS = /[a-zà-ÿ |\t;,]{0,200}/;
/** A heading with a column of secrets. That is never the first, where it would name a row. */
const HEADING = regex('gim')`^(${HEADINGS}[a-zà-ÿ] {0,40}([|\t;,]) {0,40})${SECRET_COLUMN} {0,40}(?:\2${HEADINGS})?$`;

/** "nel vault", "see below". */
const NOTE = regex('i')`^${anyWord(words.noteStarts)} `;

function isSecretCell(cell: string, isPassword: boolean): boolean {
  if (isAbsent(cell) || isSetting(cell)) return false;
  if (isPassword) return !NOTE.test(cell) && !cell.split(' ').some(isRemark);
  return cell.length >= 6 && !cell.includes(' ') && !isWords(cell) && !isTerm(cell);
}

/** psql draws the rule under a heading with other signs than the separator. */
const RULE_BELOW = /\n-[-+]{2,400}$/my;
const ROW = /[\r\n].*/y;

function readColumn(text: string, heading: RegExpExecArray, until: number, found: Span[]): void {
  const { 1: lead = '', 2: separator = '', 3: password } = heading;
  const column = lead.split(separator).length - 1;
  const below = heading.index + heading[0].length;
  for (let at = below + matchAt(RULE_BELOW, text, below).length; at + 1 < until; ) {
    const row = matchAt(ROW, text, at);
    const cells = row.split(separator, column + 1);
    const written = cells[column]?.trim();
    if (written === undefined) return;
    const cell = written.startsWith('`') && written.endsWith('`') ? written.slice(1, -1) : written;
    const end = at + cells.join(separator).trimEnd().length - (written.length - cell.length) / 2;
    if (isSecretCell(cell, password !== undefined)) found.push({ start: end - cell.length, end });
    at += row.length;
  }
}

const findSecretColumns: Finder = ({ text }, found) => {
  for (let heading = MAY_HEAD_TABLE.test(text) ? HEADING.exec(text) : null; heading; ) {
    const next = HEADING.exec(text);
    readColumn(text, heading, next?.index ?? text.length, found);
    heading = next;
  }
};

const VALUE = /val(?:ue|ore)|default/;
const MARK = regex()`(?:is_?)?${SECRECY}|type|tipo`;
const MARKS_ROW = regex('i')`^(?:true|yes|s[iì]|1|x|(?!hidden)${SECRECY}(?:_?string)?)$`;
const MARKING_HEADING = regex('gim')`^(?=${HEADINGS}$)(?=.*\b${VALUE}\b).*\b${MARK}\b.*`;
const [IS_VALUE, IS_MARK] = [regex('i')`^${VALUE}$`, regex('i')`^${MARK}$`];
/** Between separators, or between the gaps of aligned columns. An empty one still counts. */
const CELL = /(?<=^|[|│\t;,]| {2}(?=[^\s|│;,])) *((?:[^\s|│;,]| (?=[^\s|│;,]))*)/g;

function cellsOf(row: string): { cell: string; end: number }[] {
  const cells: { cell: string; end: number }[] = [];
  const head = row.slice(0, 2000);
  for (let match = CELL.exec(head); match; match = CELL.exec(head)) {
    cells.push({ cell: match[1] ?? '', end: CELL.lastIndex });
    if (!match[0]) CELL.lastIndex++;
  }
  return cells;
}

const TABLE_ROW = /\n(?=.*?(?:[|│\t;,]| {2}|-{3})).*/y;

/** Says where the table ends. */
function readMarkedRows(text: string, heading: string, from: number, found: Span[]): number {
  const titles = cellsOf(heading).map(({ cell }) => cell);
  const valueColumn = titles.findIndex((title) => IS_VALUE.test(title));
  const markColumn = titles.findIndex((title) => IS_MARK.test(title));
  if (valueColumn < 0 || markColumn < 0) return from;
  let at = from;
  for (let row = matchAt(TABLE_ROW, text, at); row; row = matchAt(TABLE_ROW, text, at)) {
    const cells = cellsOf(row.slice(1));
    const { cell = '', end = 0 } = cells[valueColumn] ?? {};
    if (MARKS_ROW.test(cells[markColumn]?.cell ?? '') && !isAbsent(cell))
      found.push({ start: at + 1 + end - cell.length, end: at + 1 + end });
    at += row.length;
  }
  return at;
}

const findMarkedRows: Finder = ({ text }, found) => {
  for (let heading = MARKING_HEADING.exec(text); heading; heading = MARKING_HEADING.exec(text))
    MARKING_HEADING.lastIndex = readMarkedRows(text, heading[0], MARKING_HEADING.lastIndex, found);
};

export const TABLE_RULES: Rule[] = [
  {
    name: 'a table’s column of passwords or keys',
    examples: [
      '  login  |   password\n---------+-------------\n mario   | ⟦girasole⟧\n(1 row)',
      'utente;password\nmario;⟦sole⟧\nanna;cambiata\nluca;⟦pane e vino⟧\nsara;cambiata ogni mese',
      '| Utente | Chiave API |\n|---|---|\n| mario | `⟦k-81f2⟧` |\n| anna | propria |',
    ],
    guess: true,
    find: findSecretColumns,
  },
  {
    name: 'the value in a row that is marked as secret',
    examples: [
      'name,value,sensitive\nerp,⟦pane e vino⟧,true\nsede,roma,false\n,⟦sole⟧,true',
      'SECRET   NAME   DEFAULT\n------   ----   -------\nyes      erp    ⟦sole⟧\nno       sede   roma',
      'name;type;value\nerp;SecureString;⟦sole⟧\nsede;text;roma',
      '| Nome | Valore | Riservato |\n|---|---|---|\n| erp | ⟦sole⟧ | sì |',
    ],
    find: findMarkedRows,
  },
];
