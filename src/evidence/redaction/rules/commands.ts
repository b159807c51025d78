// Passwords that only their position gives away, in a command or in a list of arguments.

import programs from '../../../../content/redaction/programs.json';
import { isRandom, looksLikePassword, looksLikeStrongPassword } from '../looks';
import { following, matching, type Rule } from '../rule';
import { ARGUMENT_GAP, anyWord, either, QUOTE, QUOTES, regex } from '../syntax';

const GAP = regex()`${ARGUMENT_GAP}${QUOTE}?`;
const ARGUMENT = regex()`[^\s,|;&${QUOTES}]{1,200}`;
/** As in `srv,1433` and `--init="a;"`. None can be read as a gap too, which would multiply the ways to match. */
const INNER_MARK = either(/,(?<!\[[^\]\n]{0,200})/, /(?<==)["'](?=\w)/, /;(?=["'])/);
const OTHER_ARGUMENT = regex()`(?:[^\s,|;&${QUOTES}]|${INNER_MARK}){1,200}`;
const ARGUMENT_END = regex()`(?![^\s,\]${QUOTES}])`;
/** To a flag's value, whose own quotes are left to be read. Another flag is no value. */
const TO_VALUE = regex()`(?:=|${ARGUMENT_GAP})(?!${QUOTE}?-|[|<>&])`;
/** From a program's name to its first argument, in a configuration. */
const TO_ARGS = regex()`${QUOTE}?,?\s{1,80}${QUOTE}?args${QUOTE}? ?[:=]\s{0,80}(?:\[\s{0,80}|- )${QUOTE}?`;

const USER_FLAG = regex()`(?:-[uU]|--user(?:name)?)(?:=|${GAP})?(?!\S{1,80}\.py\b)${ARGUMENT}`;
const LOGIN_FLAG = regex()`(?:-[a-zA-Z]{0,4}u|-[UaA]|--(?:[a-z]{2,20}-){0,2}(?:user|auth|login|basic|cred\w{0,8}))(?:=|${GAP})|-u${QUOTE}?`;
/** Between quotes it may be two words. */
const USER = /(?:(?<=["'])[A-Za-z]{2,30} )?[\w.@$\\{}-]{0,80}/;
const CERTIFICATE = regex()`(?:[A-Z]:)?[^\s:${QUOTES}]{1,200}\.(?:pem|p12|pfx|crt|cer|der)`;
/** What else follows `-p`: a port, the mapping of one, an image or a package. */
const NO_PASSWORD = regex()`(?:(?:[\w.$\{}:[\]-]{1,60}:)?\d{1,5}(?:/[a-z]{3})?|@?[a-z\d.-]{1,60}/[a-z\d./-]{1,80}[:@][\w.:-]{1,80})`;
const PASSWORD_FLAG = regex()`-[pP]w?${TO_VALUE}(?!${QUOTE}?${NO_PASSWORD}${ARGUMENT_END})`;
const JOINED_PASSWORD_FLAG = regex()`-p(?!${NO_PASSWORD}${ARGUMENT_END})(?=[A-Z]|\w{0,40}\d)`;

const STORES_A_SECRET = /secrets? (?:set|put|create)|put-parameter|add-(?:generic|internet)-password/;

const otherArguments = (most: number): RegExp => regex()`(?:${OTHER_ARGUMENT}${GAP}){0,${String(most)}}?`;
/** A pattern that starts where an argument does. */
const command = (template: TemplateStringsArray, ...parts: (string | RegExp)[]): RegExp =>
  regex('g')`(?<![\w-])${regex()(template, ...parts)}`;

/** The value after this flag, among the arguments of one of these programs. */
const flagOf = (programs: RegExp, flag: RegExp): Rule['find'] =>
  following(command`${programs}(?:\.exe)?(?:${TO_ARGS}|${GAP})${otherArguments(12)}${flag}`);

/** A flag of one letter may be joined to its value, and one of Windows may take a colon. */
function flagPattern(flag: string): RegExp {
  if (flag.startsWith('/')) return regex()`${flag}(?::|${ARGUMENT_GAP})`;
  return flag.length === 2 ? regex()`${flag}${TO_VALUE}?` : regex()`${flag}${TO_VALUE}`;
}

const PASSWORD_FLAGS = Object.entries(programs.passwordFlags).map(([flag, names]) =>
  flagOf(regex()`${anyWord(names)}`, flagPattern(flag)),
);

/** In `programs.json`, `ARG` is any argument and `FLAGS` a few flags that take no value. */
const commandPattern = (written: string): string =>
  written.replaceAll(' FLAGS', String.raw`(?: -\w{1,8}){0,3}`).replaceAll('ARG', String.raw`[^\s|;&-]\S{0,200}`);

export const COMMAND_RULES: Rule[] = [
  {
    name: 'user:password after a flag',
    examples: [
      'curl -sSu mario:⟦sole⟧',
      '["-a", "mario:⟦sole⟧"]',
      'smbclient -U mario%⟦sole⟧',
      "0 2 * * * smbclient -U 'mario\\%⟦sole⟧'",
      'erp-mcp --upstream-auth "mario rossi:⟦sole⟧"',
      'docker run -u 1000:1000',
    ],
    find: following(command`${LOGIN_FLAG}(?!\d+:\d|npm:|jsr:|[\w.]+:\d{2,5}(?!\S))${USER}(?::(?!//)|\b\\?%)`),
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
    examples: ['["-u", "erp", "-h", "db", "-p", "⟦sole⟧"]', '[-u, erp, -p⟦Sole⟧]', 'psql -U mcp -p 5432'],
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
    name: '-p joined to its password',
    examples: ['mysql -u root -p⟦sole⟧ erp', '"command": "mysql", "args": ["-p⟦sole⟧"]'],
    find: flagOf(/mysql\w{0,8}|mariadb(?:-\w+)?|7z[az]?|(?:un)?rar/, regex()`-h?p(?=[^\s,${QUOTES}]|${QUOTE}\w)`),
  },
  {
    name: 'the flag that a known program takes its password with',
    examples: [
      'sshpass -p ⟦1234⟧ ssh host',
      'sshpass -p⟦sole⟧ ssh -p 2222 host',
      'mongosh -p --host db',
      'signtool sign /f erp.pfx /p ⟦sole⟧ erp.exe',
      'sqlcmd -S db -P⟦sole⟧',
      'ldapsearch -x -D cn=mcp,dc=a -w ⟦sole⟧ -b dc=a',
      'ldapadd -D "CN=Mario Rossi, DC=a" -w ⟦sole⟧',
      'ldappasswd -x -D cn=admin -W -s ⟦sole⟧ cn=mcp',
      'ssh-keygen -N ⟦sole⟧',
      'snmpwalk -v2c -c ⟦sole⟧ switch',
      'snmpget -v3 -u mcp -a SHA -A ⟦sole⟧ -x AES -X ⟦luna⟧ switch',
    ],
    find: (scan, found) => {
      for (const find of PASSWORD_FLAGS) find(scan, found);
    },
  },
  {
    name: 'the last argument of a known command',
    examples: [
      'vault login ⟦sole⟧',
      'vault login -method=oidc',
      'rabbitmqctl add_user mcp ⟦sole⟧',
      'isql -v ERP mario ⟦sole⟧',
      'mc alias set s3 https://s3.example.com mario ⟦sole⟧',
      'mosquitto_passwd -b /etc/users mario ⟦7741⟧',
      'openssl passwd -6 ⟦sole⟧',
    ],
    find: following(regex('g')`\b(?:${programs.beforePassword.map(commandPattern).join('|')}) (?![-|<>&#])`),
  },
  {
    name: 'htpasswd’s last argument',
    examples: ['htpasswd -b users mario ⟦sole⟧'],
    find: following(/htpasswd -\w{0,8}b\w{0,8}(?: \S{1,80}){1,2} /g),
  },
  {
    name: 'the login of Redis',
    examples: ['redis-cli -h db -a ⟦sole⟧', 'redis-cli AUTH mario ⟦sole⟧'],
    find: flagOf(/(?:redis|valkey)-cli/, regex()`(?:-a${TO_VALUE}|(?:AUTH|auth) (?:\w{1,40} (?=\w))?)`),
  },
  { name: 'lftp’s user,password', examples: ['lftp -u mario,⟦sole⟧'], find: flagOf(/lftp/, /-u [\w.@-]{1,80},/) },
  {
    name: 'the value given to a store of secrets',
    examples: [
      'gh secret set ERP -b ⟦sole⟧',
      'az keyvault secret set --name erp --value ⟦sole⟧',
      'aws ssm put-parameter --name /erp/db --value ⟦sole⟧ --type SecureString',
      'wrangler secret put ERP <<< ⟦sole⟧',
      'security add-generic-password -a mario -w ⟦sole⟧',
    ],
    find: flagOf(STORES_A_SECRET, regex()`(?:-[bw]|--body|--value|<<<)${TO_VALUE}`),
  },
  {
    name: 'the pairs given to a store of secrets',
    examples: ['fly secrets set ERP=⟦sole⟧ CRM=⟦luna⟧ --app=erp', 'vault kv put -mount=secret erp a=⟦sole⟧ b=@b.txt'],
    find: following(/=(?<=(?:secrets set|kv put)(?: [^\s|;&]{1,200}){0,12} \w[\w.-]{0,80}=)(?![@-])/g),
  },
  {
    name: 'a secret made in Kubernetes',
    examples: ['kubectl create secret generic erp --from-literal=a=⟦sole⟧ --from-literal b=⟦luna⟧'],
    find: following(command`--from-literal(?<=create secret [^\n]{1,400})[= ]${QUOTE}?[\w.-]{1,80}=`),
  },
  {
    name: 'curl’s cookies',
    examples: ['curl -b "erp=⟦sole⟧"'],
    find: following(command`-b (?=${QUOTE}?(?!(?:dc|ou|cn|o|DC|OU|CN)=)[\w.-]{1,80}=)`, 'cookie'),
  },
  {
    name: 'a Windows account’s password',
    examples: [
      'net user mario ⟦sole⟧ /add',
      'schtasks /ru mcp /rp ⟦sole⟧',
      'SCHTASKS /RP ⟦sole⟧',
      'net user mario /domain',
    ],
    find: following(/(?<![\w/-])(?:(?:net use(?:r| (?:\w: )?\\\\)|\/user:) ?\S{1,80} (?![/*\\])|\/rp )/gi),
  },
  {
    name: 'the account of a Windows service',
    examples: ['nssm set erp ObjectName .\\mcp ⟦sole⟧', 'nssm set erp ObjectName LocalSystem'],
    find: following(/\bnssm(?:\.exe)? set .{1,80} ObjectName (?:"[^"\n]{1,80}"|\S{1,80}) /g),
  },
  {
    name: 'a short random string after any flag',
    examples: ['erp-mcp -s ⟦eDpG2enPsKygS1⟧ --tool getV2ApiOrdersById --client-id eDpG2enPsKygS2'],
    guess: true,
    find: matching(
      command`-[\w-]{1,40}(?<![iI][dD])(?:=|${GAP})([A-Za-z\d]{12,19})${ARGUMENT_END}`,
      (word) => looksLikeStrongPassword(word) && isRandom(word) && !/[a-z]{5}/.test(word),
    ),
  },
  {
    name: 'user:password as any argument',
    examples: ['erp-mcp --upstream mario:⟦Bosco_Alto7⟧', 'docker run erp:v2026 --label owner:Ufficio'],
    guess: true,
    find: matching(command`-[\w-]{1,40}${GAP}[a-z][\w.@-]{0,40}:(${ARGUMENT})`, looksLikeStrongPassword),
  },
  {
    name: 'user:password:uid',
    examples: ['command: mario:⟦Bosco77⟧:1001', 'image: erp:v2026:8080'],
    guess: true,
    find: matching(/:(?<=(?<![^\s"'])[a-z][\w-]{0,30}:)([^\s:@]{6,80})(?=:\d{3,5}\b)/g, looksLikePassword),
  },
  {
    name: 'user:password piped to base64',
    examples: ['echo -n "mario:⟦sole⟧" | base64'],
    find: matching(
      regex(
        'g',
      )`\b(?:echo|printf) (?:-n |'%s' )?${QUOTE}?[\w.@-]{1,80}:([^\s|${QUOTES}]{1,200})(?=${QUOTE}? ?\| ?base64)`,
    ),
  },
  {
    name: 'a password piped to a login or a store of secrets',
    examples: [
      'echo "⟦sole⟧" | docker login --password-stdin',
      "printf '%s' ⟦sole⟧ | docker secret create erp -",
      '+ echo ⟦sole⟧\n+ sudo -S reboot',
    ],
    find: following(
      regex(
        'g',
      )`\b(?:echo|printf) (?:-n |["']?%s["']? )?(?=[^|\n]{1,80}(?:\||\n\+ ).{0,80}(?:-stdin|chpasswd|sudo -S|${STORES_A_SECRET}))`,
    ),
  },
  {
    name: 'a password piped to PowerShell',
    examples: ['$p = "⟦sole⟧" | ConvertTo-SecureString -AsPlainText -Force'],
    find: matching(/["']([^"'\n]{1,200})(?=["'] ?\| ?ConvertTo-SecureString)/gi),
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
    name: 'a line of .netrc',
    examples: ['machine example.com login mario password ⟦sole⟧'],
    find: following(/\bmachine \S{1,200}[\s>]{1,20}(?:login \S{1,80}[\s>]{1,20})?password[ \t]+/g),
  },
];
