import { expect, test } from 'vitest';
import { redact } from '../../src/evidence/redact';
import { ARGUMENT_LISTS, ESCAPES, PLACES, RECORDS, SETTINGS, TABLES } from './redaction-formats';

/** The redacted texts that still show a word of their secret. The secrets are such that only their place gives them away. */
const leaksAmong = (cases) =>
  cases
    .map(([text, secret]) => [redact(text).text, secret.match(/[\w.]{4,}/g)])
    .filter(([text, words]) => words.some((word) => text.includes(word)))
    .map(([text]) => text);

const inEveryPlace = (write, secrets) =>
  Object.values(PLACES).flatMap((place) => secrets.map((secret) => [write(place(secret)), secret]));

test.each(Object.entries(ESCAPES))('a password goes, and only once, when it is escaped for %s', (_, escaped) => {
  const cases = inEveryPlace(escaped, ['girasole', 'pane e vino', 'gira&sole', 'gira$sole!']);
  expect(leaksAmong(cases)).toEqual([]);
  expect(cases.filter(([text]) => redact(redact(text).text).count > 0)).toEqual([]);
});

test.each(Object.entries(ESCAPES))(
  'a password goes when it is escaped for %s and then in any other way',
  (_, first) => {
    const cases = Object.values(ESCAPES).flatMap((second) =>
      inEveryPlace((text) => second(first(text)), ['girasole', 'pane e vino']),
    );
    expect(leaksAmong(cases)).toEqual([]);
  },
);

test.each([
  [JSON.stringify({ log: "@secure()\n@description('ERP')\nparam erp string = 'girasole'" }), 'girasole'],
  ['PASSWORD=a,-girasole', 'girasole'],
  [[...'erp -p x PASSWORD=girasole'].join('\0'), 'girasole'],
  ['nome,password,nota\nerp,"pane, vino",prova', 'pane vino'],
])('a password goes from %j', (text, secret) => expect(leaksAmong([[text, secret]])).toEqual([]));

test.each(Object.entries(SETTINGS))('the value of a name with a suffix goes in %s', (_, write) => {
  const cases = ['DB_PASSWORD_PROD', 'dbPassword2', 'client_secret_old'].flatMap((name) =>
    ['girasole', '2.4.1', '7741', 'Natale2026'].map((secret) => [write(name, secret), secret]),
  );
  expect(leaksAmong(cases)).toEqual([]);
});

test.each(Object.entries(ARGUMENT_LISTS))('a password goes by its position in %s', (_, write) => {
  const commands = [
    'erp --password girasole --db erp',
    'erp -u mario -p girasole --db erp',
    'erp -a mario:girasole --db',
    'curl --cert a.p12:girasole -v',
    'sqlcmd -S db -P girasole -d erp',
  ];
  expect(leaksAmong(commands.map((command) => [write(command.split(' ')), 'girasole']))).toEqual([]);
});

// Bare words between commas or on lines count as arguments only beside a flag.
const { 'joined by commas': _commas, 'one on each line': _lines, ...PARTING_EVERY_WORD } = ARGUMENT_LISTS;

test.each(Object.entries(PARTING_EVERY_WORD))('the last argument of a known command goes in %s', (_, write) => {
  const commands = ['mosquitto_passwd -b users mario girasole', 'rabbitmqctl add_user mario girasole'];
  expect(leaksAmong(commands.map((command) => [write(command.split(' ')), 'girasole']))).toEqual([]);
});

const SPACES_PART_FIELDS = ['logfmt', 'a form'];

test.each(Object.entries(RECORDS))('a value goes only if its record is marked as secret, in %s', (format, write) => {
  const name = ['name', 'erp'];
  const recordsWith = (mark) =>
    ['value', 'default'].flatMap((field) => [
      [write([name, [field, 'girasole'], mark]), 'girasole'],
      [write([mark, name, [field, 'girasole']]), 'girasole'],
    ]);
  const marks = [
    ['sensitive', 'true'],
    ['isSecret', 'true'],
    ['type', 'password'],
    ['secret', 'yes'],
  ];
  expect(leaksAmong(marks.flatMap(recordsWith))).toEqual([]);
  if (!SPACES_PART_FIELDS.includes(format))
    expect(leaksAmong([[write([name, ['value', 'pane e vino'], marks[0]]), 'pane e vino']])).toEqual([]);
  expect(leaksAmong(recordsWith(['sensitive', 'false']))).toHaveLength(4);
});

test.each(Object.entries(TABLES))('every column of secrets goes in %s', (_, write) => {
  for (const title of ['Password', 'PSW', 'passwd', 'login_password', "Parola d'ordine", 'Password DB']) {
    const rows = [
      ['Server', 'Utente', title, 'API key', 'Ruolo'],
      ['erp.example', 'mario', 'girasole', 'k-81f2a', 'lettura'],
      ['crm.example', 'gestione', '7741', 'k-90b1c', 'scrittura'],
    ];
    const { text } = redact(write(rows));
    const secrets = rows.slice(1).flatMap((row) => row.slice(2, 4));
    expect(secrets.filter((cell) => text.includes(cell))).toEqual([]);
    // The first row of a CSV may go whole, as the word after "key".
    expect([...rows[0], ...rows[2]].filter((cell) => !text.includes(cell))).toEqual(rows[2].slice(2, 4));
    expect(redact(text).count).toBe(0);
  }
});
