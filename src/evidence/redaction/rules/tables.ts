// Secrets that the heading of their column gives away, or a column that marks their row.

import words from '../../../../content/redaction/words.json';
import { isAbsent, isRemark, isSetting, isTerm, isWords } from '../looks';
import { kindOfName } from '../names';
import type { Finder, Rule } from '../rule';
import { textOf } from '../span';
import { anyWord, regex } from '../syntax';
import { headingWith, readTables } from '../table';
import { SECRECY, SECRET_TYPE } from './marked';

const PASSWORD_TITLE = regex()`(?:[a-z]{1,20}_)?${anyWord(words.passwordCues)}`;
const IS_PASSWORD_TITLE = regex('i')`^${PASSWORD_TITLE}$`;
const PLAIN_HEADING = headingWith(regex()`${PASSWORD_TITLE}|api[ _-]?key|token|secret`, 'y');
/** `kindOfName` then decides. A title has few words. */
const SECRET_HEADING = headingWith(
  /(?:[a-z]{1,20} ){0,2}[a-z_-]{0,20}(?:pass|pw|psw|parola|pin|se[cg]ret|key|chiave|token|otp)[a-z_-]{0,20}(?: [a-z'’]{1,20})?/,
  'g',
);
/** "nel vault", "see below", a count, a date. */
const NOTE = regex('i')`^(?:${anyWord(words.noteStarts)} |\d{1,3}$|\d{1,4}[/-]\d\d?[/-]\d)`;

const isKey = (cell: string): boolean => cell.length >= 6 && !cell.includes(' ') && !isWords(cell) && !isTerm(cell);
const isPassphrase = (cell: string): boolean => !NOTE.test(cell) && !cell.split(' ').some(isRemark);
const isPassword = (cell: string): boolean => !cell.includes(' ') && isPassphrase(cell);

/** Under "Password rules" stand sentences, so only the plainest title takes several words. */
function secretsUnder(title: string): ((cell: string) => boolean) | undefined {
  if (IS_PASSWORD_TITLE.test(title)) return isPassphrase;
  const kind = kindOfName(title);
  if (kind === 'password') return /secrets$/i.test(title) ? isKey : isPassword;
  return kind === 'key' ? isKey : undefined;
}

const findSecretColumns: Finder = ({ text }, found) =>
  readTables(text, {
    heading: SECRET_HEADING,
    newHeading: PLAIN_HEADING,
    rowReaderFor(titles) {
      const first = titles.findIndex(Boolean);
      const tests = titles.map((title, column) => (column > first ? secretsUnder(title) : undefined));
      if (!tests.some(Boolean)) return undefined;
      return (cells) => {
        for (const [column, span] of cells.entries()) {
          const cell = textOf(text, span);
          if (tests[column] && !isAbsent(cell) && !isSetting(cell) && tests[column](cell)) found.push(span);
        }
      };
    },
  });

const VALUE = /val(?:ue|ore)|default/;
const MARK = regex()`(?:is_?)?${SECRECY}|type|tipo`;
const MARKS_ROW = regex('i')`^(?:true|yes|s[iì]|1|x|${SECRET_TYPE})$`;
const [IS_VALUE, IS_MARK] = [regex('i')`^${VALUE}$`, regex('i')`^${MARK}$`];
const MARKING_HEADING = headingWith(regex()`${VALUE}|${MARK}`, 'g');
const HEADING_WITH_VALUE = headingWith(VALUE, 'y');

const findMarkedRows: Finder = ({ text }, found) =>
  readTables(text, {
    heading: MARKING_HEADING,
    newHeading: HEADING_WITH_VALUE,
    rowReaderFor(titles) {
      const valueColumn = titles.findIndex((title) => IS_VALUE.test(title));
      const markColumn = titles.findIndex((title) => IS_MARK.test(title));
      if (valueColumn < 0 || markColumn < 0) return undefined;
      return ({ [valueColumn]: value, [markColumn]: mark }) => {
        if (value && mark && MARKS_ROW.test(textOf(text, mark)) && !isAbsent(textOf(text, value))) found.push(value);
      };
    },
  });

export const TABLE_RULES: Rule[] = [
  {
    name: 'a table’s column of passwords or keys',
    examples: [
      '  login  |   password\n---------+-------------\n mario   | ⟦girasole⟧\n(1 row)',
      'utente;password\nmario;⟦sole⟧\nanna;cambiata\nluca;⟦pane e vino⟧\nsara;cambiata ogni mese',
      '| Utente | Chiave API |\n|---|---|\n| mario | `⟦k-81f2⟧` |\n| anna | propria |',
      'Server  Account Password  Ruolo\n------  ------- --------  -----\nerp.it  mario   ⟦girasole⟧  Lettura',
      'utente;password\nmario;⟦sole⟧\npassword di;nota;pwd\nerp;roma;⟦luna⟧',
      '| Sistema | Regole password |\n| erp | almeno dodici lettere |',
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
      'name;type;value\nerp;SecureString;⟦sole⟧\nsede;text;roma',
      '| Nome | Valore | Riservato |\n|---|---|---|\n| erp | ⟦sole⟧ | sì |',
    ],
    find: findMarkedRows,
  },
];
