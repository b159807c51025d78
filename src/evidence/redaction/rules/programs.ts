// Passwords in the place where a known program takes them. Most are listed in `content/redaction/programs.json`.

import programs from '../../../../content/redaction/programs.json';
import { command, GAP, PAST_ARGUMENT, TO_ARGS, TO_VALUE } from '../arguments';
import { findLastArguments } from '../last-argument';
import { type Finder, following, matching, type Rule } from '../rule';
import { ARGUMENT_GAP, anyWord, holdsAt, matchAt, QUOTE, QUOTES, regex } from '../syntax';
import { readValue } from '../values';

const STORES_A_SECRET = /secrets? (?:set|put|create)|put-parameter|add-(?:generic|internet)-password/;

/** The value after this flag, among the arguments of one of these programs. No argument is read twice. */
function flagOf(programs: RegExp, flag: RegExp): Finder {
  const program = command`${programs}(?:\.exe)?(?:${TO_ARGS}|${GAP})`;
  const wanted = regex('y')`${flag}`;
  return ({ text }, found) => {
    while (program.test(text)) {
      let at = program.lastIndex;
      while (!holdsAt(wanted, text, at) && holdsAt(PAST_ARGUMENT, text, at)) at = PAST_ARGUMENT.lastIndex;
      program.lastIndex = holdsAt(wanted, text, at)
        ? readValue(text, wanted.lastIndex, { kind: 'password' }, found)
        : at;
    }
  };
}

/** A flag of one letter may be joined to its value, and one of Windows may take a colon. */
function flagPattern(flag: string): RegExp {
  if (flag.startsWith('/')) return regex()`${flag}(?::|${ARGUMENT_GAP})`;
  return flag.length === 2 ? regex()`${flag}${TO_VALUE}?` : regex()`${flag}${TO_VALUE}`;
}

const PASSWORD_FLAGS = Object.entries(programs.passwordFlags).map(([flag, names]) =>
  flagOf(regex()`${anyWord(names)}`, flagPattern(flag)),
);

const LISTED_PROGRAM = regex()`\b${anyWord(Object.values(programs.passwordFlags).flat())}`;

const findPasswordFlags: Finder = (scan, found) => {
  if (LISTED_PROGRAM.test(scan.text)) for (const find of PASSWORD_FLAGS) find(scan, found);
};

const STORES_PAIRS = /secrets set|kv put/g;
/** Past flags and other arguments, to the value of the next `name=value`. */
const TO_NEXT_PAIR = /(?: [^\s|;&]{1,200}){0,12}? \w[\w.-]{0,80}=(?![@-])/y;

const findStoredPairs: Finder = ({ text }, found) => {
  while (STORES_PAIRS.test(text))
    while (holdsAt(TO_NEXT_PAIR, text, STORES_PAIRS.lastIndex)) {
      const end = readValue(text, TO_NEXT_PAIR.lastIndex, { kind: 'password' }, found);
      STORES_PAIRS.lastIndex = end + matchAt(/[^\s|;&]*/y, text, end).length;
    }
};

export const PROGRAM_RULES: Rule[] = [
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
    find: findPasswordFlags,
  },
  {
    name: 'the last argument of a known command',
    examples: [
      'vault login ⟦sole⟧',
      'vault login -method=oidc',
      'rabbitmqctl add_user mcp ⟦sole⟧',
      'rabbitmqctl -n rabbit@mq -q change_password mcp ⟦sole⟧',
      'mysqladmin -u root --host=db password ⟦sole⟧',
      'isql -v ERP mario ⟦sole⟧',
      'mc alias set s3 https://s3.example.com mario ⟦sole⟧',
      'mosquitto_passwd -b /etc/users mario ⟦7741⟧',
      'openssl passwd -6 ⟦sole⟧',
      'htpasswd -b users mario ⟦sole⟧',
      'htpasswd -nbB mario ⟦sole⟧',
      'wpa_passphrase "Rete Ufficio" "⟦pane e vino⟧"',
      '"command": "rclone", "args": ["obscure", "⟦sole⟧"]',
    ],
    find: findLastArguments,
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
    find: findStoredPairs,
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
];
