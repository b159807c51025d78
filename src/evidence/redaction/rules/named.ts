// biome-ignore-all lint/suspicious/noTemplateCurlyInString: examples hold the shell's variables
// Values that a name gives away. Which names do is in `content/redaction/names.json`.

import words from '../../../../content/redaction/words.json';
import { kindOfName, type SecretName } from '../names';
import { eachName, type Finder, type Rule, type Scan } from '../rule';
import type { Span } from '../span';
import { ARGUMENT_GAP, anyWord, holdsAt, NAME_GOES_ON, NEXT_LINE, QUOTE, QUOTES, regex } from '../syntax';
import { readValue, type ValueContext } from '../values';

/** For a name with no `=` or colon: the value starts where `gap` ends, if `lead` stands before the name. */
const between = (lead: RegExp | undefined, gap: RegExp, place: Partial<ValueContext> = {}): Finder =>
  eachName('bare', ({ kind, start, end }, { text }, found) => {
    if (!holdsAt(gap, text, end) || (lead && !holdsAt(lead, text, start))) return false;
    return readValue(text, gap.lastIndex, { ...place, kind: kind === 'setting' ? kind : (place.kind ?? kind) }, found);
  });

const IN_QUERY = /(?<=[?&#]|&amp;)/y;
const TO_NEXT_PARAMETER = regex('y')`[^\s${QUOTES}&#<>\\]*`;
const PROGRAM = /(?:node|np[mx]|pnpm|yarn|bunx?|deno|python3?|uvx?|docker|psql|mysql|curl|java|go|make|sudo)\b/;
const FURTHER_WORD = regex()` (?![#-]|${PROGRAM})[^\s=/\\|&"]{1,60}`;
/** The rest of the line, unless a command or another setting follows the first word. */
const TO_LINE_END = regex('my')`(?!\S{0,200}[&;]\w{1,40}=)\S{1,200}${FURTHER_WORD}{0,12}(?=[ \t]*$|[ \t]+#)`;

/** A password without quotes may hold spaces. What stands before its name says where it ends; the first that fits wins. */
const PASSWORD_EXTENTS: { lead: RegExp; link: string; extent: RegExp }[] = [
  // Server=db;Password=two words;
  {
    lead: /(?<=;[\w :]{0,40}|=[^;\n]{0,40}; )/y,
    link: '=',
    extent: regex('my')`\{[^{}\n]{1,200}\}|[^\r\n;${QUOTES}]{1,200}(?=[;${QUOTES}]|$)`,
  },
  // "PASSWORD=two words"
  {
    lead: regex('y')`(?<=${QUOTE}|\r[ -]{0,40})`,
    link: '=',
    extent: regex('y')`[^\r\n&;${QUOTES}]{1,200}(?=\r|${QUOTE}(?!\w))`,
  },
  // A line of a .env file, and an indented one of YAML.
  { lead: /(?<=(?:^|\n)[ \t>#-]{0,40}(?:set |export |[\w.]{1,60}\.)?)/iy, link: '=', extent: TO_LINE_END },
  { lead: /(?<=\n[>-]{0,8}[ \t]{2,40}(?:- )?)/y, link: ':', extent: TO_LINE_END },
  // Password: Two Words
  { lead: /(?:)/y, link: ': ', extent: /\p{Lu}\p{Ll}{2,20}(?: \p{Lu}\p{Ll}{2,20}){1,3}$/muy },
];

/** The quote after the link closes a string, as in `"X-Api-Key: "`. */
const CLOSES_STRING = regex('y')`${QUOTE}(?:\s|$|[,:\]})]+(?:\s|${QUOTE}|$))`;
const QUOTED_NAME = regex()`^${QUOTE}`;
/** Before an argument's name. */
const IN_CODE = /(?<=[(,] ?|^[ \t]+)/my;
const HAS_RANGE = regex('y')`${QUOTE}?[\^~<>]=? ?\d`;

function readLinked({ name, kind, start, end, link }: SecretName, scan: Scan, found: Span[]): number {
  const { text } = scan;
  const at = end + link.length;
  if (holdsAt(CLOSES_STRING, text, at) && !QUOTED_NAME.test(link)) return at;
  const inQuery = link === '=' && holdsAt(IN_QUERY, text, start);
  const isVariable = !/[a-z]/.test(name) && (link === '=' || (kind === 'password' && text[at] === '"'));
  const fits = (row: (typeof PASSWORD_EXTENTS)[number]): boolean =>
    link.includes(row.link) && holdsAt(row.lead, text, start);
  const extent = inQuery ? TO_NEXT_PARAMETER : kind === 'password' ? PASSWORD_EXTENTS.find(fits)?.extent : undefined;
  const packageName =
    kind === 'cookie' || text[start - 1] === '/' || (kind !== 'password' && /[a-z]token$|tokens/.test(name));
  const mayBePackage =
    link !== '=' && !/[A-Z_]/.test(name) && (packageName || scan.listsPackages || holdsAt(HAS_RANGE, text, at));
  // Nobody writes a sentence or code in an address or a variable, so there a vague name is enough.
  const sure = inQuery || isVariable;
  const loose = !sure && (link !== '=' || holdsAt(IN_CODE, text, start));
  return readValue(text, at, { kind: sure && kind === 'maybe' ? 'key' : kind, extent, loose, mayBePackage }, found);
}

/** `secrets:read` and `password:reset` are scopes. */
const SCOPE = regex('y')`[a-z_.:+*-]{1,60}(?![^\s,&\]${QUOTES}])`;
const ACTION = /(?:read|write|reset|change|update)\b/y;
/** A package as Maven and Gradle name it: `io.jsonwebtoken:jjwt:jar:0.12.5`. */
const COORDINATES = /(?<=[a-z]\.[\w.:-]{1,120})(?::[a-z][\w.-]{0,80}){0,3}:\d+\.\d+\.\d/y;
/** In a list of `{key, value}` pairs, a key is a label. */
const VALUE_FOLLOWS = regex('iy')`[^\n,]{1,80}[,\s][\s>]{0,80}${QUOTE}?value${QUOTE}? ?[:=]`;

/** Few scopes are named like a password or a header. */
const UNLIKE_A_SCOPE = /pass|pwd|^x-/i;

function givesValue({ name, end, link }: SecretName, text: string): boolean {
  if (link === ':' && holdsAt(UNLIKE_A_SCOPE.test(name) ? ACTION : SCOPE, text, end + 1)) return false;
  if (link === ':' && (holdsAt(COORDINATES, text, end) || holdsAt(NAME_GOES_ON, text, end))) return false;
  // A login's ticket stands in an address or in JSON; after a colon, it is the help desk's.
  if (link === ': ' && /^ticket$/i.test(name)) return false;
  return !(/^key$/i.test(name) && holdsAt(VALUE_FOLLOWS, text, end + link.length));
}

/** A plain word and a colon, as people write in a note as well as in YAML. */
const isLabel = ({ name, kind, link }: SecretName): boolean =>
  '*: '.includes(link.charAt(0)) &&
  !link.includes('=') &&
  /^[A-Za-z]+$/.test(name) &&
  kind !== 'authorization' &&
  kind !== 'cookie';

const linked = (when: (name: SecretName) => boolean): Finder =>
  eachName('linked', (name, scan, found) => when(name) && givesValue(name, scan.text) && readLinked(name, scan, found));

const STRONG_NAME = /(?:api|access|secret)[_.-]?key|pass(?:word|wd)|pwd|secret|token/;
/** Java's properties and .NET's settings number or qualify a name with further steps. */
const FURTHER_STEPS = /(?:[.:][\w-]{1,30}|\[\w{1,30}\]){1,3}/;
const QUALIFIED_NAME = regex('gi')`(${STRONG_NAME}[\w-]{0,20}${FURTHER_STEPS})(?:(=)(?!=)| = |${QUOTE}?: )`;

/** The last step says which of several it is, as in `password.prod` or `token[2]`. */
const PICKS_ONE = regex('i')`[.:[](?:\d{1,4}|${anyWord(words.qualifiers)})\]?$`;

const findQualifiedNames: Finder = ({ text }, found) => {
  for (let match = QUALIFIED_NAME.exec(text); match; match = QUALIFIED_NAME.exec(text)) {
    const [, name = '', isProperty] = match;
    const kind = kindOfName(name);
    if (!kind) continue;
    // After a space it may as well be code, or a table of messages.
    const place: ValueContext = { kind: isProperty || PICKS_ONE.test(name) ? kind : 'setting', loose: !isProperty };
    readValue(text, QUALIFIED_NAME.lastIndex, place, found);
  }
};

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
const HEADER = /x-|mcp-|api-key|(?:authorization|cookie)\b/;

export const NAMED_RULES: Rule[] = [
  {
    name: 'NAME=value',
    examples: [
      'PASSWORD_SERVER=⟦12.5.Roma⟧',
      '/cb?code=⟦abc⟧&iss=a',
      'Uid=sa;Pwd=⟦my pass⟧;',
      'Source=a;Jet OLEDB:Database Password=⟦sole⟧;Persist Security Info=False',
      'TOKEN_TTL=3600 TOKEN=$TOKEN',
      'if ($http_x_api_key != "⟦abc⟧") { return 401; }',
      'const token = req.headers.authorization?.slice(7);',
    ],
    find: linked(({ link }) => link.includes('=')),
  },
  {
    name: 'a name with further steps',
    examples: [
      'erp.api-key.primary=⟦abc⟧\nerp.api-key.header=X-Key',
      'erp.passwords[1]=⟦sole⟧',
      '{"password.old": "⟦Bosco77⟧", "password.title": "Accesso"}',
      '"Erp:Password:Prod": "⟦Bosco77⟧"',
      'erp.password.prod: ⟦girasole⟧\nerp.password.title: Accesso',
      'token.owner = user.id',
    ],
    find: findQualifiedNames,
  },
  {
    name: 'a header, or a field of JSON or YAML',
    examples: [
      'X-Api-Key: ⟦abc⟧',
      'snmp_community: ⟦sole⟧',
      '--header X-Api-Key:⟦abc⟧',
      '{"password": "⟦1.2.3⟧", "jsonwebtoken": "9.0.2"}',
      '{"key": "X-Tenant2", "value": "a"}',
    ],
    find: linked((name) => !name.link.includes('=') && !isLabel(name)),
  },
  {
    name: 'a word and a colon',
    examples: [
      'Password: ⟦Sole Mare⟧',
      'Password: ogni utente ha la sua.',
      'password: z.string().min(12)',
      'scope: secrets:read',
    ],
    guess: true,
    find: linked(isLabel),
  },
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
      /(?<=(?:\b(?:setx|ENV|set -g?x|config(?:ure)? set|secrets set)|_header|header_up|Header set) \S{0,80})/y,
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
      regex('iy')`(?<= (?:--?name|--key|/v) ${QUOTE}?[\w.:/]{0,80})`,
      regex('iy')`${QUOTE}?(?: /t \w{1,20})? (?:--?value|/d) (?!-)`,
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
    find: between(/(?<=<[\w.:]{0,80}|(?:name|key)="[\w.:]{0,80})/y, TO_ELEMENT_TEXT, { extent: ELEMENT_TEXT }),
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
    name: 'a row of a table',
    examples: ['| API key | ⟦Natale2026⟧ |', 'Mcp-Session-Id    {⟦Natale2026⟧}', '[Mcp-Session-Id, ⟦Natale2026⟧]'],
    guess: true,
    find: between(
      /(?<=(?:^|[\r\n[]) {0,40}|\| [\w ]{0,40})/y,
      /(?:[ \t]{2,80}\{?|\t| {0,40}\| {1,40}|, )(?=[^\s|]{6,2000}[ \t]{0,80}(?:\||$)|[^\s\]]{8,200}\])/my,
      { kind: 'maybe', loose: true },
    ),
  },
];
