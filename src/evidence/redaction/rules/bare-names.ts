// biome-ignore-all lint/suspicious/noTemplateCurlyInString: examples hold the shell's variables
// Values that follow a secret's name with no `=` or colon: after a flag, in code, in XML, in a table or a directive.

import { eachName, type Finder, following, type Rule } from '../rule';
import { ARGUMENT_GAP, holdsAt, NEXT_LINE, QUOTE, regex } from '../syntax';
import { readValue, type ValueContext } from '../values';
import { TO_LINE_END } from './named';

/** The value starts where `gap` ends, if `lead` stands before the name. */
const between = (lead: RegExp | undefined, gap: RegExp, place: Partial<ValueContext> = {}): Finder =>
  eachName('bare', ({ kind, start, end }, { text }, found) => {
    if ((lead && !holdsAt(lead, text, start)) || !holdsAt(gap, text, end)) return false;
    return readValue(text, gap.lastIndex, { ...place, kind: kind === 'setting' ? kind : (place.kind ?? kind) }, found);
  });

const TO_ARGUMENT = regex('y')`(?!\x60 )${ARGUMENT_GAP}(?!${QUOTE}?-|[\s|<>&]|(?:via|on|option|flag|is) [a-z]{2,20} )`;
const TO_NEXT_STRING = regex('y')`${QUOTE},\s{0,40}(?:default ?= ?)?(?=b?${QUOTE})`;
const CDATA_TEXT = /(?<=<!\[CDATA\[)(?:[^<\n]|<(?!!\[)){1,2000}?(?=\]\]>)/;
const ELEMENT_TEXT = regex('y')`${CDATA_TEXT}|[^\s<][^<\n]{0,2000}?(?=\s{0,80}</)`;
const ATTRIBUTES = /(?: [\w:]{1,40}="[^"\n]{0,200}"){0,5}/;
const TO_TEXT = regex()`(?:<!\[CDATA\[)?(?=${ELEMENT_TEXT})`;
const TO_ELEMENT_TEXT = regex('y')`"?${ATTRIBUTES}>\s{0,80}(?:<value>)?${TO_TEXT}`;
const TO_NEXT_ELEMENT_TEXT = regex('iy')`</[\w-]{0,12}(?:key|name)>[\s>]{0,80}<(?:string|[\w-]{0,12}value)>${TO_TEXT}`;
const TO_PART_BODY = regex('iy')`${QUOTE}(?:${NEXT_LINE}Content-.{1,80}){0,3}(?:${NEXT_LINE}){2,4}(?!--)`;
/** A compound name that starts its line and ends in a word for a password. */
const DIRECTIVE =
  /(?<=^[ \t>]{0,40})\w{2,60}(?:_(?:pass(?:word|wd|phrase)?|secret)|[a-z](?:Pass(?:word|wd|phrase)|Secret))\b/my;
const TO_ONLY_ARGUMENT = /[ \t]{1,40}(?=(?:"[^"\n]{1,200}"|[^\s"]{1,200});?$)/my;
/** A plain "password" heads a column or a paragraph as often. */
const STARTS_PASSWORD_ROW =
  /(?<=(?:^|\n)[ |│>]{0,40})(?=\w{0,60}(?:[a-z][A-Z]|_))\w{0,60}?(?:[pP]ass|PASS|_secret|Secret|SECRET)/y;
const TO_PLAIN_CELL =
  /(?: {0,40}[|│;\t] {0,40}| {2,80})(?=(?:[a-z]{4,40}|[A-Za-z]{4,40}\d{1,4}|[\d.]{4,40}) {0,40}(?:[|│;\t]|$))/my;
const HEADER = /x-|mcp-|api-key|(?:authorization|cookie)\b/;

export const BARE_NAME_RULES: Rule[] = [
  {
    name: 'a flag’s value',
    examples: [
      '--token ⟦abc⟧ --password-stdin',
      '["--password", "⟦sole⟧"]',
      'Using --password via the CLI is insecure',
      'ngrok config add-authtoken ⟦abc⟧',
      '<string>--password</string>\n<string>⟦sole&amp;luna⟧</string>',
      'Args:\n  --secret\n  ⟦sole⟧\n  --no-password\nState:\n  Running',
    ],
    find: between(/-|add-/y, TO_ARGUMENT),
  },
  {
    name: 'a command that sets a variable or a header',
    examples: ['setx ERP_KEY "⟦abc⟧"', 'ENV API_KEY ⟦abc⟧', 'proxy_set_header X-Api-Key ⟦abc⟧;'],
    find: between(
      /(?<=(?:\b(?:setx|ENV|set -g?x|config(?:ure)? set|secrets set)|_header|header_up|Header set) \S{0,80}?)/y,
      TO_ARGUMENT,
    ),
  },
  {
    name: 'a command that takes a name, and its value after a flag',
    examples: [
      "Set-ItemProperty IIS:\\Erp -Name processModel.password -Value '⟦sole⟧'",
      'reg add HKLM\\Erp /v ApiToken /t REG_SZ /d ⟦abc⟧ /f',
    ],
    find: between(
      regex('iy')`(?<= (?:--?name|--key|/v) ${QUOTE}?[\w.:/]{0,80}?)`,
      regex('iy')`${QUOTE}?(?: /t \w{1,20})? (?:--?value|/d) (?!-)`,
    ),
  },
  {
    name: 'a variable’s default',
    examples: ['${DB_PASSWORD:-⟦sole⟧} ${TOKEN:?set it first}'],
    find: between(/(?<=\$\{)/y, /(?::?[-=]|:(?!\?))(?=[^}\s])/y, { extent: /[^}\n]{1,2000}/y }),
  },
  {
    name: 'a fallback in code',
    examples: ["process.env.API_KEY || '⟦abc⟧'"],
    find: between(undefined, regex('y')`(?:${QUOTE}[\])] ?(?:or )?| ?)(?:(?:\|\||\?\?) ?|(?<=or ))(?=${QUOTE})`, {
      loose: true,
    }),
  },
  {
    name: 'the argument after a name',
    examples: ['os.getenv("ERP_KEY", "⟦abc⟧")', "define( 'DB_PASSWORD',  '⟦sole⟧' );"],
    find: between(regex('y')`(?<=\(\s{0,40}b?${QUOTE})`, TO_NEXT_STRING, { loose: true }),
  },
  {
    name: 'a pair in a list',
    examples: [
      '[["x-api-key", "⟦Natale2026⟧"]]',
      '["authorization_code", "refresh_token"]',
      '["password", "address2"]',
    ],
    find: between(regex('iy')`(?<=\[${QUOTE})${HEADER}`, TO_NEXT_STRING, { kind: 'maybe' }),
  },
  {
    name: 'an XML element',
    examples: [
      '<password>⟦two words⟧</password>',
      '<ws:Password Type="text"><![CDATA[⟦sole⟧]]></ws:Password>',
      '<password><![CDATA[⟦a<b&c</d⟧]]></password>',
      '<setting name="ErpPassword">\n  <value>⟦sole⟧</value>',
    ],
    find: between(/(?<=(?:<|<[^<>]{1,200}(?:name|key)=")[\w.:]{0,80}?)/y, TO_ELEMENT_TEXT, {
      extent: ELEMENT_TEXT,
    }),
  },
  {
    name: 'the XML element after the one with its name',
    examples: [
      '<key>DB_PASSWORD</key>\n<string>⟦two words⟧</string>',
      '<name>erp.token</name><value>⟦abc⟧</value>',
      '<name>erp.password</name><value><![CDATA[⟦a<b⟧]]></value>',
    ],
    find: between(undefined, TO_NEXT_ELEMENT_TEXT, { extent: ELEMENT_TEXT }),
  },
  {
    name: 'a value of the Windows registry',
    examples: ['    DbPassword    REG_SZ    ⟦two words⟧\n    Host    REG_SZ    db1'],
    find: between(undefined, /[ \t]{1,80}REG_\w{0,8}SZ[ \t]{1,80}/y, { extent: /[^\r\n]{1,2000}/y }),
  },
  {
    name: 'a part of a multipart form',
    examples: ['Content-Disposition: form-data; name="password"\n\n⟦two words⟧\n--boundary'],
    find: between(regex('y')`(?<=form-data; name=${QUOTE})`, TO_PART_BODY, { extent: /[^\r\n]{1,2000}/y }),
  },
  {
    name: 'a row of a table of variables',
    examples: ['DB_PASSWORD      ⟦two words!⟧\nDB_HOST          db1', 'PWD   /srv2/erp'],
    guess: true,
    find: between(/(?<=^|\n[> ]{0,8})[A-Z\d_]{0,60}(?:PASS|_PWD|SECRET)/y, / {2,80}(?!REG_)/y, {
      extent: TO_LINE_END,
      loose: true,
    }),
  },
  {
    name: 'a plain word or a number in the row of a password’s name',
    examples: [
      '| db_password | ⟦girasole⟧ |\n| db_password_old | required |\n| password | scaduta |',
      'dbPassword;⟦7741⟧\ndb_password;db_host',
    ],
    guess: true,
    find: between(STARTS_PASSWORD_ROW, TO_PLAIN_CELL, { loose: true, extent: /[A-Za-z\d.]{4,44}/y }),
  },
  {
    name: 'a row of a table',
    examples: ['| API key | ⟦Natale2026⟧ |', 'Mcp-Session-Id    {⟦Natale2026⟧}', '[Mcp-Session-Id, ⟦Natale2026⟧]'],
    guess: true,
    find: between(
      /(?<=(?:^|[\r\n[]) {0,40}|\| [\w ]{0,40})/y,
      /(?:[ \t]{2,80}\{?|\t| {0,40}\| {1,40}|, )(?=[^\s|]{6,2000}[ \t]{0,80}(?:\||$)|[^\s\]]{8,200}\])/my,
      { kind: 'maybe', loose: true },
    ),
  },
  {
    name: 'a directive of a server’s configuration',
    examples: [
      '  AuthLDAPBindPassword "⟦two words⟧"\n  OIDCCryptoPassphrase ⟦girasole⟧',
      'ldap_bind_passwd ⟦girasole⟧;',
      'PasswordAuthentication no\ndb_password missing',
    ],
    guess: true,
    find: between(DIRECTIVE, TO_ONLY_ARGUMENT, { loose: true }),
  },
  {
    name: 'a password in the configuration of a proxy or a firewall',
    examples: [
      'user mario insecure-password ⟦sole⟧',
      'stats auth mario:⟦sole⟧',
      'set psksecret ⟦sole⟧',
      'set password ENC ⟦c29sZQ==⟧',
    ],
    find: following(
      / insecure-password |\bstats auth [\w.@-]{1,80}:|\bset (?:psksecret (?:ENC )?|passw(?:or)?d ENC )/g,
    ),
  },
  {
    name: 'a password given to a statement',
    examples: [
      'ConvertTo-SecureString "⟦sole⟧"',
      "IDENTIFIED BY '⟦sole⟧'",
      "identified with sha256_password by '⟦sole⟧'",
      'requirepass ⟦sole⟧',
    ],
    find: following(
      /ConvertTo-SecureString (?:-(?:AsPlainText|Force|String) ){0,3}(?!-)|IDENTIFIED (?:WITH \S{1,40} )?BY (?!PASSWORD|VALUES)|identified (?:with \S{1,40} )?by (?=')|PASSWORD (?=')|requirepass |\bconnect to \S{1,40} user \S{1,40} using /g,
    ),
  },
  {
    name: 'a line of .netrc',
    examples: ['machine example.com login mario password ⟦sole⟧'],
    find: following(/\bmachine \S{1,200}[\s>]{1,20}(?:login \S{1,80}[\s>]{1,20})?password[ \t]+/g),
  },
];
