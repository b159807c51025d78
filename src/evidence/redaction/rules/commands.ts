// Passwords that only their position gives away, after the flags that many programs share.

import { ARGUMENT, ARGUMENT_CHARACTER, ARGUMENT_END, command, GAP, otherArguments, TO_VALUE } from '../arguments';
import { looksGenerated, looksLikePassword } from '../looks';
import { following, matching, type Rule } from '../rule';
import { ARGUMENT_GAP, QUOTE, QUOTES, regex } from '../syntax';

const NAMES_USER = /-[uU]|--user(?:name)?/;
/** It ends before the next such flag, so that no text is read once for each. `python -u` takes a script. */
const USER_NAME = regex()`(?:(?!(?<!\w)${NAMES_USER}|\.py\b)${ARGUMENT_CHARACTER}){1,200}`;
const USER_FLAG = regex()`${NAMES_USER}(?:=|${GAP})?${USER_NAME}`;
const LOGIN_FLAG = regex()`(?:-[a-zA-Z]{0,4}u|-[UaA]|--(?:[a-z]{2,20}-){0,2}(?:user|auth|login|basic|cred\w{0,8}))(?:=|${GAP})|-u${QUOTE}?`;
/** Between quotes it may be two words. Samba puts a domain and a slash before it. */
const USER = /(?:(?<=["'])[A-Za-z]{2,30} |[\w.-]{1,40}\/(?=[\w.-]{1,80}\\?%))?[\w.@$\\{}-]{0,80}/;
const TO_CLOSING_QUOTE = regex('y')`(?<=${QUOTE}${USER}[:%])[^\r\n${QUOTES}]{1,200}(?=${QUOTE}(?![\w-]))`;
const CERTIFICATE = regex()`(?:[A-Z]:)?[^\s:${QUOTES}]{1,200}\.(?:pem|p12|pfx|crt|cer|der)`;
/** What else follows `-p`: a port, the mapping of one, an image or a package. */
const NO_PASSWORD = regex()`(?:(?:[\w.$\{}:[\]-]{1,60}:)?\d{1,5}(?:/[a-z]{3})?|@?[a-z\d.-]{1,60}/[a-z\d./-]{1,80}[:@][\w.:-]{1,80})`;
const PASSWORD_FLAG = regex()`-[pP]w?${TO_VALUE}(?!${QUOTE}?${NO_PASSWORD}${ARGUMENT_END})`;
const JOINED_PASSWORD_FLAG = regex()`-p(?!${NO_PASSWORD}${ARGUMENT_END})(?=[A-Z]|\w{0,40}\d)`;

export const COMMAND_RULES: Rule[] = [
  {
    name: 'user:password after a flag',
    examples: [
      'curl -sSu mario:⟦sole⟧',
      '["-a", "mario:⟦sole⟧"]',
      'smbclient -U mario%⟦sole⟧ -U STUDIO/anna%⟦luna⟧',
      "0 2 * * * smbclient -U 'mario\\%⟦sole⟧'",
      'erp-mcp --upstream-auth "mario rossi:⟦sole⟧"',
      'curl -u "mario:⟦pane e vino⟧" https://example.com',
      'docker run -u 1000:1000',
    ],
    find: following(
      command`${LOGIN_FLAG}(?!\d+:\d|npm:|jsr:|[\w.]+:\d{2,5}(?!\S))${USER}(?::(?!//)|\b\\?%)`,
      'password',
      TO_CLOSING_QUOTE,
    ),
  },
  {
    name: 'a key in the user’s place',
    examples: ['curl -u ⟦abc123xyz⟧: https://example.com'],
    find: matching(command`(?:-u|--user) ${QUOTE}?([\w.-]{8,200})(?=:${QUOTE}?(?:\s|$))`),
  },
  {
    name: 'a certificate’s password',
    examples: ['curl --cert C:\\erp\\client.p12:⟦sole⟧', 'openssl pkcs12 -passin pass:⟦sole⟧'],
    find: following(
      command`(?:--cert${GAP}[\w./-]{2,200}|(?:--(?:[a-z]{2,20}-){0,2}(?:cert(?:ificate)?|key)|-E)(?:=|${GAP})${CERTIFICATE}):|-pass\w{0,4}${GAP}pass:`,
    ),
  },
  {
    name: 'a password after the name of a key store',
    examples: ['["--tls", "/certs/erp.pfx:⟦sole⟧"]', './erp.p12:/certs/erp.p12:ro', 'erp.pfx: no such file'],
    find: following(/\.(?:p12|pfx|jks):(?![\s/\\."']|[A-Z]:\\|(?:r[ow]|[zZ])\b|\d{1,5}:)/g),
  },
  {
    name: '-p after a user’s name',
    examples: [
      '["-u", "erp", "-h", "db", "-p", "⟦sole⟧"]',
      '[-u, erp, -p⟦Sole⟧]',
      'args=erp,-u,mario,-p,⟦sole⟧,--db,erp',
      'psql -U mcp -p 5432',
    ],
    find: following(command`${USER_FLAG}${GAP}${otherArguments(6)}(?:${PASSWORD_FLAG}|${JOINED_PASSWORD_FLAG})`),
  },
  {
    name: '-p before a user’s name',
    examples: ['erp-mcp -p ⟦sole⟧ -u erp'],
    find: matching(command`${PASSWORD_FLAG}${QUOTE}?(${ARGUMENT})(?=${GAP}${otherArguments(4)}${USER_FLAG})`),
  },
  {
    name: '-p, /p, -k or -W with a value that looks like a password',
    examples: [
      'erp-mcp -p ⟦Bosco77⟧; mkdir -p Build2026; npx -p erp@1.2.3',
      'erp.exe /u:mario /p:⟦Bosco77⟧',
      '["sign", "/p", "⟦Bosco77⟧"]',
      'erp-mcp -k ⟦Bosco77⟧; curl -k https://example.com',
    ],
    find: matching(
      command`(?<!mkdir )(?:${PASSWORD_FLAG}|-[Wk]${TO_VALUE}|(?<=[ ${QUOTES}])/[pP](?::|${ARGUMENT_GAP})(?!\w{1,40}=))${QUOTE}?(${ARGUMENT})`,
      looksLikePassword,
    ),
  },
  {
    name: 'a flag that is “password” cut short',
    examples: ['gbak -user SYSDBA -pas ⟦sole⟧', 'erp-mcp --passw ⟦sole⟧'],
    find: following(command`--?pas(?:sw|swo|swor)?${TO_VALUE}`),
  },
  {
    name: 'a short random string after any flag',
    examples: ['erp-mcp -s ⟦eDpG2enPsKygS1⟧ --tool getV2ApiOrdersById --client-id eDpG2enPsKygS2'],
    guess: true,
    find: matching(command`-[\w-]{1,40}(?<![iI][dD])(?:=|${GAP})([A-Za-z\d]{12,19})${ARGUMENT_END}`, looksGenerated),
  },
];
