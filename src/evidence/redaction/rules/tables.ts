// Secrets that the heading of their column gives away, or a column that marks their row.

import words from '../../../../content/redaction/words.json';
import { readListedTables } from '../listed-table';
import { isAbsent, isRemark, isSetting, isTerm, isWords } from '../looks';
import { kindOfName } from '../names';
import type { Finder, Rule } from '../rule';
import { type Span, textOf } from '../span';
import { anyWord, regex } from '../syntax';
import { type Origin, type RowReaderFor, tablesWith } from '../table';
import { SECRECY, SECRET_TYPE } from './marked';

/** `kindOfName` then decides. A title has few words. */
const MAY_NAME_SECRET =
  /(?:[a-z]{1,20} ){0,2}[a-z_-]{0,20}(?:pas[sw]|pw|psw|parola|pin|se[cg]ret|key|chiave|token|otp)[a-z_-]{0,20}(?: [a-z'’]{1,20})?/;
const PLAIN_TITLE = regex('i')`^(?:(?:[a-z]{1,20}_)?${anyWord(words.passwordCues)}|secret|segreto)$`;
/** "nel vault", "see below". */
const NOTE = regex('i')`^${anyWord(words.noteStarts)} `;
const COUNT_OR_DATE = /^(?:\d{1,3}$|\d{1,4}[/-]\d\d?[/-]\d)/;

const isKey = (cell: string): boolean => cell.length >= 6 && !cell.includes(' ') && !isWords(cell) && !isTerm(cell);
const isPassword = (cell: string): boolean => !cell.includes(' ') && !COUNT_OR_DATE.test(cell) && !isRemark(cell);
const isAnything = (): boolean => true;
const isNoNote = (cell: string): boolean => !NOTE.test(cell) && !isRemark(cell.split(' ', 1).join());

/** Under "Password rules" stand sentences, and in a table written by hand a note may stand in a password's place. */
function secretsUnder(title: string, origin: Origin): ((cell: string) => boolean) | undefined {
  if (PLAIN_TITLE.test(title)) return origin === 'markdown' ? isNoNote : isAnything;
  const kind = kindOfName(title);
  if (kind === 'password') return /secrets$/i.test(title) ? isKey : isPassword;
  return kind === 'key' ? isKey : undefined;
}

/** Reads the printed tables that have this title, and all listed ones. */
function inTables(title: RegExp, rowReaderIn: (text: string, found: Span[]) => RowReaderFor): Finder {
  const readPrintedTables = tablesWith(title);
  return ({ text }, found) => {
    const rowReaderFor = rowReaderIn(text, found);
    readPrintedTables(text, rowReaderFor);
    readListedTables(text, rowReaderFor);
  };
}

const findSecretColumns = inTables(MAY_NAME_SECRET, (text, found) => (titles, origin) => {
  // The first cell of a line may name its row.
  const first = origin === 'listed' ? -1 : titles.findIndex(Boolean);
  const tests = titles.map((title, column) => (column > first ? secretsUnder(title, origin) : undefined));
  if (!tests.some(Boolean)) return undefined;
  return (cells) => {
    // A password in the last column may hold the separator.
    const [last, surplus] = [cells[titles.length - 1], cells.at(-1)];
    if (last && surplus && surplus.start < surplus.end && tests.at(-1) === isAnything) last.end = surplus.end;
    for (const [column, span] of cells.entries()) {
      const cell = textOf(text, span);
      if (tests[column]?.(cell) && !isAbsent(cell) && !isSetting(cell)) found.push(span);
    }
  };
});

const VALUE = /val(?:ue|ore)|default/;
const MARK = regex()`(?:is_?)?${SECRECY}|type|tipo`;
const MARKS_ROW = regex('i')`^(?:t|true|yes|s[iì]|1|x|${SECRET_TYPE})$`;
const [IS_VALUE, IS_MARK] = [regex('i')`^${VALUE}$`, regex('i')`^${MARK}$`];

/** The first title is never looked for, so after a first `value` the mark stands in for it. */
const MAY_HEAD_MARKED_ROWS = regex()`${VALUE}|${MARK}(?<=^\W{0,40}${VALUE}.{1,400}?)`;

const findMarkedRows = inTables(MAY_HEAD_MARKED_ROWS, (text, found) => (titles) => {
  const valueColumn = titles.findIndex((title) => IS_VALUE.test(title));
  const markColumn = titles.findIndex((title) => IS_MARK.test(title));
  if (valueColumn < 0 || markColumn < 0) return undefined;
  return ({ [valueColumn]: value, [markColumn]: mark }) => {
    if (value && mark && MARKS_ROW.test(textOf(text, mark)) && !isAbsent(textOf(text, value))) found.push(value);
  };
});

export const TABLE_RULES: Rule[] = [
  {
    name: 'a table’s column of passwords or keys',
    examples: [
      '  login  |   password\n---------+-------------\n mario   | ⟦girasole⟧\n(1 row)',
      'utente;password\nmario;⟦temporale⟧\nanna;scaduta\nluca;⟦la mia gatta⟧\nutente;password\nsara;⟦sole⟧',
      'utente,password\nmario,⟦Natale2026⟧\nanna,⟦pane,vino⟧',
      'nome,nota,password\nerp,"su due\nrighe",⟦sole⟧\n\ncrm,,⟦luna⟧\n\nnome,pwd,nota\nerp,⟦mare⟧,roma\n\nGrazie, ciao',
      'sistema;tipo;password\nerp;token;⟦sole⟧\ncrm;password;⟦luna⟧',
      '| Utente | Password |\n|---|---|\n| mario | cambiata ogni mese |\n| anna | ⟦la mia gatta⟧ |',
      '| Utente | Chiave API |\n|---|---|\n| mario | `⟦k-81f2⟧` |\n| anna | propria |',
      'Server  Account Password  Ruolo\n------  ------- --------  -----\nerp.it  mario   ⟦girasole⟧  Lettura',
      'utente;password\nmario;⟦sole⟧\nsistema;nota;pwd\nerp;roma;⟦luna⟧',
      '| Sistema | Regole password |\n| erp | almeno dodici lettere |',
      "INSERT INTO utenti (pwd, creato, nome) VALUES (N'⟦l''ora⟧', now(), 'a'), ('⟦sole⟧', NULL, 'b');",
      'INSERT INTO utenti (nome, password) VALUES (?, ?), (@a, @b), (%s, %s), ($1, $2)',
      'NAME      SECRETS   AGE\ndefault   0         12d',
      'Name;PasswordLastSet\nmario;12/03/2026',
    ],
    guess: true,
    find: findSecretColumns,
  },
  {
    name: 'the value in a row that is marked as secret',
    examples: [
      'name,value,sensitive\nerp,⟦pane e vino⟧,true\nsede,roma,false\n,⟦sole⟧,true',
      'SECRET   NAME   DEFAULT\n------   ----   -------\nyes      erp    ⟦sole⟧\nno       sede   roma',
      'NAME   VALUE   SECRET\narchivio ⟦sole⟧  yes\nsede   roma    no',
      'valore;riservato\n⟦sole⟧;sì\nroma;no',
      'name;type;value\nerp;SecureString;⟦sole⟧\nsede;text;roma',
      '| Nome | Valore | Riservato |\n|---|---|---|\n| erp | ⟦sole⟧ | sì |',
    ],
    find: findMarkedRows,
  },
];
