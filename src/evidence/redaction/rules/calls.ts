// Secrets that source code passes to a function, with no name beside them.

import { isAbsent, looksMadeUp } from '../looks';
import { type Finder, following, matching, type Rule } from '../rule';
import { QUOTE, QUOTES, regex } from '../syntax';
import { quotedAt } from '../values';

const STRING = regex()`@?${QUOTE}[^\n${QUOTES}]{0,200}${QUOTE}`;
/** Or an object, as a stack trace of PHP prints it. */
const VARIABLE = /Object\([\w\\]{1,60}\)|Resource id #\d{1,6}|[\w$.]{1,60}/;
const NEXT_ARGUMENT = regex()`(?:${STRING}|${VARIABLE}),\s{0,40}`;

/** Calls that take a user, a certificate's file or a cookie's name, and then the secret. */
const TAKES_A_PAIR =
  /(?:BasicAuth|DigestAuth|NtlmAuth|X509Certificate2?|(?:NetworkCredential|Net\.Cookie)(?:\]::new)?|\bauth\.basic|\bauth ?= ?)\(/;
/** Calls that end with these, after an address or a database. */
const LOGS_IN =
  /(?:\b|_)(?:[lL]ogin|[aA]uthenticate|auth_password|(?:ldap|simple)_bind(?:_s)?|imap_open|getConnection|PDO)\(/;
const LAST_STRING = regex()`${STRING}(?!,\s{0,40}${QUOTE})`;

/** A function whose first argument is a string. */
const CALL = regex('g')`\((?<=\b(?!get|find|read|load|has|is)([A-Za-z_]{3,60})\()(?=${QUOTE})`;
const SECRET_ENDING = /(?:password|passphrase|secret|token|credential|(?:api|access|secret)_?key)$/i;
const VARIABLE_NAME = /^[A-Z]{1,40}_[A-Z\d_]{1,80}$/;

/** Such a function as often takes a secret's name, so the string has to look made up. */
const findArgumentsOfSecretCalls: Finder = ({ text }, found) => {
  for (let match = CALL.exec(text); match; match = CALL.exec(text)) {
    if (!SECRET_ENDING.test(match[1] ?? '')) continue;
    const { start = 0, end = 0 } = quotedAt(text, CALL.lastIndex) ?? {};
    const value = text.slice(start, end);
    if (value.length >= 6 && !isAbsent(value) && looksMadeUp(value) && !VARIABLE_NAME.test(value))
      found.push({ start, end });
  }
};

/** Calls that encode a pair for a Basic header. */
const ENCODES = /\b(?:btoa|Buffer\.from|[gG]etBytes|b64encode|base64_encode)\(/;

export const CALL_RULES: Rule[] = [
  {
    name: 'user:password on its way to base64',
    examples: ['UTF8.GetBytes("mario:⟦sole⟧")', 'b64encode(b"mario:⟦sole⟧")', 'btoa("https://example.com")'],
    find: matching(regex('g')`${ENCODES}b?${QUOTE}[\w.@-]{1,80}:(?!//)([^\s${QUOTES}]{1,200})(?=${QUOTE})`),
  },
  {
    name: 'a password after the user in a call',
    examples: [
      'HTTPBasicAuth("mario", "⟦sole⟧")',
      'auth=(user, "⟦sole⟧")',
      'new X509Certificate2(@"erp.pfx", "⟦sole⟧")',
      '[Net.NetworkCredential]::new("mario", "⟦sole⟧")',
    ],
    find: following(regex('g')`${TAKES_A_PAIR}\s{0,40}${NEXT_ARGUMENT}(?=${QUOTE})`),
  },
  {
    name: 'the last string of a call that logs in',
    examples: [
      'ftp.login("mario", "⟦sole⟧")',
      'odoo.authenticate(db, "admin", "⟦sole⟧", {})',
      'authenticate("jwt")',
      "#1 ftp_login(Object(FTP\\Connection), 'mario', '⟦sole⟧')",
    ],
    find: following(regex('g')`${LOGS_IN}\s{0,40}${NEXT_ARGUMENT}{1,3}(?=${LAST_STRING}(?:\s{0,40}\)|, ?[{[]))`),
  },
  {
    name: 'the third string of a call that connects to MySQL',
    examples: ["mysqli_connect('db', 'mario', '⟦sole⟧', 'erp')"],
    find: following(regex('g')`\bmysqli?(?:_connect)?\(\s{0,40}${NEXT_ARGUMENT}{2}(?=${QUOTE})`),
  },
  {
    name: 'the third string with which Visual Basic opens a database',
    examples: ['conn.Open "DSN=Erp", "mario", "⟦sole⟧"', 'http.Open "GET", "https://example.com", "False"'],
    find: following(regex('g')`\.Open[ (](?!"(?:GET|POST|PUT|DELETE)")${NEXT_ARGUMENT}{2}(?=${QUOTE})`),
  },
  {
    name: 'a password given to a procedure of SQL Server',
    examples: [
      "EXEC sp_addlinkedsrvlogin 'ERP', 'false', NULL, 'mario', '⟦sole⟧';",
      "sp_addlogin 'mario', N'⟦sole⟧', 'erp'",
    ],
    find: following(regex('gi')`\bsp_add(?:linkedsrvlogin (?:N?${NEXT_ARGUMENT}){4}|login N?${NEXT_ARGUMENT})N?(?=')`),
  },
  {
    name: 'the argument of a function that is named after a secret',
    examples: ['client.setPassword("⟦Bosco77⟧")', 'new AzureKeyCredential("⟦Bosco77⟧")', 'getSecret("erp2026")'],
    find: findArgumentsOfSecretCalls,
  },
];
