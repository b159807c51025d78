import { isHarmless, isWords } from './looks';
import type { Span } from './span';
import { takeValue, trimmed, WORD } from './values';

/** Each ends with its secret, the first group. */
const SECRETS = [
  // The password in an address, which may hold an unescaped @; or a token in the user's place.
  /:\/\/[^\s:/"'\\]{0,100}:(?!\d{1,5}[/?#"',])([^\s/"\\]{1,200}|[^\s@:"\\]{1,200})(?=@[\w[$\0{(-])/g,
  /:\/\/(?=[\w-]{0,200}\d)([\w-]{12,200})(?=(?::[\w-]{0,20})?@)/g,
  / (?:-u|--user) ["']?([\w.-]{8,200})(?=:["']?(?:\s|$))/g,
  // A database's path holds no @, so there the password runs to the last one.
  /(?:sql|postgres|mongodb|srv|redis):\/\/[\w.-]{0,80}:([^\s"\\=,]{1,200})(?=@\w)/g,
  // An address that is still being typed, and has yet to get its host.
  /(?<!docker|oci):\/\/[\w.-]{1,80}:(?!\d{1,5}\W?$|porta?$)([^\s/"'\\@]{4,200})(?=@?$)/gi,
  // An address with no scheme, Oracle, and a .pgpass line.
  /:([^\s"':/]{1,100})(?=@(?:(?:tcp|unix)\(|[a-z][\w.-]{0,80}:\d{2,5}\b))/g,
  /(?:jdbc:oracle:\w{1,8}:|sqlplus )\w{1,40}\/(\S{1,100}(?=@)|[^\s@]{1,100})/g,
  /^[\w.*-]{1,100}:(?:\d{4,5}|\*):[a-z_*][\w-]{0,60}:[a-z_*][\w-]{0,60}:(\S{1,200})$/gm,
  // curl's cookie jar.
  /\t(?:TRUE|FALSE)\t\d{1,12}\t\S{1,100}\t(\S+)/g,
  // Keys that say whose they are.
  /(?<![A-Za-z\d_-])((?:(?:[sr]k|sk-[a-z]{2,8}|gh[opsur]|github_pat|gl(?:pat|dt|rt)|xox[a-z]|xapp|shp(?:at|ss|ca)|whsec|sbp|sb_secret|do[opr]_v1|lin_api|ntn|hf|gsk|xai|pplx|tvly|pypi|GOCSPX|xkeysib|pat-[a-z]{2}\d|[cp]s)[_-](?=[\w-]{0,60}(?:[A-Z]|[a-z\d]{16}))[\w-]{16,2000})|(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,60}|(?:ya29|SG|hvs)\.[\w.-]{20,2000}|1\/\/0[\w-]{20,300})/g,
];

/** Each ends where a password starts. */
const LEADS =
  /(?<![\w-])(?:(?:-[a-zA-Z]{0,4}u|-U|--(?:proxy-)?user|--auth)(?:["'], ?|[ =])?["']?(?!\d+:\d)[\w.@$\\{}-]{0,80}(?::(?!\/\/)|\b%)|(?:mysql\w{0,8}|mariadb|7z)(?: \S{1,80}){0,8}? -p(?=\S)|(?:sshpass|(?:docker|podman|az) login|mongo\w{0,8})(?: \S{1,80}){0,8}? -p |(?:sqlcmd|bcp)(?: \S{1,80}){0,8}? -P ?|-[uU] \S{1,80} -[pP] (?![\d.]{1,80}[:\s])(?=\S{1,80}\d)|ldap\w{0,8}(?: \S{1,80}){0,8}? -w |htpasswd -\w{0,8}b\w{0,8}(?: \S{1,80}){1,2} |(?:net use(?:r| (?:\w: )?\\\\)|\/user:) ?\S{1,80} (?![/*\\])|\/rp |echo (?:-n )?(?=[^|\n]{1,80}\|.{0,80}(?:-stdin|chpasswd|sudo -S))|redis-cli(?: \S{1,80}){0,8}? -a |ConvertTo-SecureString (?:-String )?|(?:IDENTIFIED BY|PASSWORD) (?=')|requirepass |gh secret set(?: \S{1,80}){1,6}? (?:-b|--body)[ =]|password": ?true,\s{0,80}"default": ?|(?:BasicAuth|NetworkCredential)\(["'][^"'\n]{1,80}["'], ?)/g;
const COOKIE_FLAG = / -b (?=["']?[\w.-]{1,80}=)/g;
/** A credential after its scheme, with no header's name before it, or on the next line. */
const SCHEMES =
  /\b(bearer|basic)(?:[ +]{1,4}| ?\\?\n[ \t>]{0,40})(?![\w-]{1,40}(?::|=["\\\w]))([\w.~+/|!@-]{6,}={0,2})/gi;

export function findPatterns(text: string, found: Span[]): void {
  for (const pattern of SECRETS)
    for (const { 0: all, 1: secret = '', index } of text.matchAll(pattern))
      if (!isHarmless(secret)) found.push([index + all.length - secret.length, index + all.length]);

  for (const [pattern, kind] of [
    [LEADS, 'password'],
    [COOKIE_FLAG, 'cookie'],
  ] as const) {
    let read = 0;
    for (const { 0: lead, index } of text.matchAll(pattern))
      if (index >= read) read = takeValue(text, index + lead.length, { kind, bare: WORD, loose: false }, found);
  }

  for (const { 0: all, 1: scheme = '', 2: run = '', index } of text.matchAll(SCHEMES)) {
    const secret = trimmed(run);
    const start = index + all.length - run.length;
    const plausible = /^bearer/i.test(scheme) ? !/^(?:HTTP\/|RFC)/.test(secret) : /^[\w+/]{8,}=*$/.test(secret);
    if (plausible && !isWords(secret.replaceAll('/', '')) && !isHarmless(secret))
      found.push([start, start + secret.length]);
  }
}
