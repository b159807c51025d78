// Secrets that their own shape gives away.

import vendors from '../../../../content/redaction/vendors.json';
import words from '../../../../content/redaction/words.json';
import { findJwts } from '../jwt';
import { isAbsent, isHex, isMixedCase, isRandom, isSetting, isUuid, isVersion, isWords } from '../looks';
import { type Finder, matching, type Rule } from '../rule';
import { anyWord, before, either, INNER_QUOTES, matchAt, NEXT_LINE, QUOTES, regex, times } from '../syntax';
import { trimmed } from '../values';

export const VENDOR_PREFIX = regex()`\b(?<!-)${anyWord(Object.values(vendors).flat())}`;
const VENDOR_KEY = regex('g')`(${VENDOR_PREFIX}[\w-](?:[\w+/-]|\.(?=[\w-]{16})){15,2000}={0,2})`;
/** Not `npm_config_cache_folder` or `ASIA-PACIFIC-SALES-REGION`. */
const hasKeyBody = (key: string): boolean =>
  /[A-Za-z\d]{16}/.test(key) || (/\d/.test(key) && (isMixedCase(key) || isRandom(key)));

const KEY_START = /-----BEGIN ?[A-Z\d ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----|Private-Lines: \d+/g;
/** Between the lines of a key: in a file, a quoted mail, a comment or a list of strings. */
const KEY_GAP = regex()`(?:[\s>#,${QUOTES}]|\\{1,4}[nr]){0,80}`;
const KEY_LINE = regex('my')`${KEY_GAP}${either(
  /(?:Proc-Type|DEK-Info|Version|Comment): .{1,80}/,
  regex()`(?:[\w+/=]|-(?!-)){1,9999}(?=[ \t]{0,8}(?:$|[${QUOTES}\\-])| [\w+/=]{16})`,
)}`;
const KEY_END = regex('y')`${KEY_GAP}-----END [A-Z\d ]{1,50}-----`;

const findPrivateKeys: Finder = ({ text }, found) => {
  for (let match = KEY_START.exec(text); match; match = KEY_START.exec(text)) {
    let end = KEY_START.lastIndex;
    for (let line = matchAt(KEY_LINE, text, end); line; line = matchAt(KEY_LINE, text, end)) end += line.length;
    if (end > KEY_START.lastIndex) found.push({ start: match.index, end: end + matchAt(KEY_END, text, end).length });
    KEY_START.lastIndex = end;
  }
};

/** What follows is not the next header, nor a parameter such as `realm="…"`. */
const AFTER_SCHEME = regex()`(?:[ +]{1,4}| ?\\?${NEXT_LINE})(?![\w-]{1,40}(?::|=[${QUOTES}\w]))`;
const BEARER = regex('gi')`\bbearer${AFTER_SCHEME}(?!HTTP/|RFC)([\w.~+/|!@-]{5,}[\w~+/|!@-]={0,2})`;
const BASIC = regex('gi')`\bbasic${AFTER_SCHEME}([\w+/]{8,}={0,2})(?![\w-])`;
const isCredential = (value: string): boolean =>
  !isWords(trimmed(value).replaceAll('/', '')) && !isAbsent(value) && !isSetting(value) && !isVersion(value);

const LABEL_WORD = regex()`${anyWord(words.publicLabels)}|sha-?\d+\w{0,3}|blake\w+|ssh-\w+|nistp\d+`;
/** A whole word, or one joined to what it labels, as in `requestid`: `david` is no `id`. A JWK has single letters. */
const PUBLIC_LABEL = regex('i')`${either(
  regex()`(?<![a-z])${anyWord(words.labelledThings)}?${LABEL_WORD}`,
  regex()`[${QUOTES}][nxy]`,
)}[${QUOTES} :=,[-]{1,8}(?:W/[${QUOTES}]|(?:è|is) )?$`;

/** Whether a text ends by calling the next value public: a digest, an identifier, a public key, PKCE's challenge. */
export const endsWithPublicLabel = (context: string): boolean =>
  PUBLIC_LABEL.test(context) || PUBLIC_LABEL.test(context.replace(/(?<=[a-z])(?=[A-Z])/g, '_'));

export const PUBLIC_START = /^(?:sha\d+-|GHSA-|mcp__|X(?:-[A-Z][a-z]{1,20}){2}-)/;
/** From the scheme's end, the host's or an HTTP method to the end of an address. */
export const ADDRESS = regex('g')`(?::/|\.[a-z]{2,4}|(?:GET|POST|DELETE|path:) )/[^\s${QUOTES}<>\\]+`;
const RUN = regex('g')`[\w+/]${times(19, /[\w+/-]/)}[\w+/-]*={0,2}`;
const FOLDERS = /^[.~@]|^.?\/[a-z]{3}|[a-z_]{7}\//;
/** People cite a commit in a sentence or a command without saying what it is. */
const COMMIT_LENGTH = 40;
/** MongoDB's ids have 24 digits. */
const SHORTEST_HEX_KEY = 28;
const OPENS_VALUE = regex()`["'=${INNER_QUOTES}]$`;
/** Lists of checksums and of containers start their lines with them. */
const WITHIN_LINE = /\S[ \t]+$|`$/;

const PREFIXED_HEX = /^[a-z]{2,12}[_-][\da-f]{32,}$/;

/** Chance can make syllables, but no name has this many short numbers. An IBAN or a document's number has long ones. */
const hasScatteredDigits = (word: string): boolean => word.split(/\d+/).length > 3 && !/\d{8}/.test(word);

/** A name has an acronym or two at most. */
const hasScatteredCapitals = (word: string): boolean => isMixedCase(word) && word.split(/[A-Z]{3,}/).length > 3;

function isKey(run: string, context: string): boolean {
  if (PUBLIC_START.test(run) || (run.includes('/') && FOLDERS.test(context.slice(-1) + run))) return false;
  if (isHex(run) || isUuid(run) || PREFIXED_HEX.test(run)) {
    const setsVariable = /[A-Z_]{3}\W?(?:=|: )\W?$/.test(context) && !/SHA|COMMIT|HASH/.test(context);
    const standsAsValue = OPENS_VALUE.test(context) || (run.length !== COMMIT_LENGTH && WITHIN_LINE.test(context));
    return setsVariable || (isHex(run) && run.length >= SHORTEST_HEX_KEY && standsAsValue);
  }
  const end = /[A-Za-z\d]*$/.exec(run.slice(-80).replace(/=+$/, ''))?.[0] ?? '';
  if (/[\da-f]{24}$/i.test(end) && !isMixedCase(run)) return false;
  if (end.length >= 20 && (hasScatteredDigits(end) || hasScatteredCapitals(end))) return true;
  if (isMixedCase(run)) return isRandom(run) && (/\d/.test(run) || run.length >= 28) && !/^[\dTZa-f_-]+$/.test(run);
  return end.length >= 24 && /\d/.test(end) && !/\d{8}/.test(end) && isRandom(run);
}

const findRandomStrings: Finder = ({ text }, found) => {
  let certificateUntil = Number.NEGATIVE_INFINITY;
  // Addresses have a rule of their own.
  const outsideAddresses = text.replace(ADDRESS, (address) => ' '.repeat(address.length));
  for (const { 0: run, index } of outsideAddresses.matchAll(RUN)) {
    const context = before(text, index, 30);
    const goesOn = index - certificateUntil < 4 && /[\r\n]$/.test(context) && !run.startsWith('eyJ');
    if (goesOn || /(?:CERTIFICATE|PUBLIC KEY)-----[\r\n]$/.test(context))
      certificateUntil = run.length >= 64 ? index + run.length : Number.NEGATIVE_INFINITY;
    else if (isKey(run, context) && !endsWithPublicLabel(context))
      found.push({ start: index, end: index + run.length });
  }
};

export const JWT_RULE: Rule = {
  name: 'a JWT',
  examples: ['got ⟦eyJhbGciOiJub25lIn0.eyJzdWIiOiJhbm5hIn0.c2ln⟧.'],
  find: ({ text }, found) => findJwts(text, found),
};

export const SHAPE_RULES: Rule[] = [
  JWT_RULE,
  {
    name: 'a vendor’s key',
    examples: ['found ⟦dckr_pat_example0example0example0⟧ in npm_config_cache_folder'],
    find: matching(VENDOR_KEY, hasKeyBody),
  },
  {
    name: 'a private key',
    examples: ['⟦Private-Lines: 1\nZXhhbXBsZQ==⟧\nand so on, as you see'],
    find: findPrivateKeys,
  },
  {
    name: 'a Bearer token',
    examples: ['sent Bearer ⟦abc123xyz⟧; Bearer tokens expire'],
    find: matching(BEARER, isCredential),
  },
  { name: 'a Basic credential', examples: ['sent Basic ⟦bWFyaW86c29sZQ==⟧'], find: matching(BASIC, isCredential) },
  {
    name: 'a long random string',
    examples: [
      '"ERP": "⟦q7Zk2mVx9RtB4nLw8YcH3sDf⟧", "request_id": "p7Zk2mVx9RtB4nLw8YcH3sDf"',
      '⟦maRe8LunaAhiakoSole1rosa4⟧ ⟦KQ7TXW2MZP4HDVRB6NJY3CGF⟧ IT60X0542811101000000123456',
      '⟦OTUEka51bAWOLiRaskoStuZITOAokesoSANbiD⟧ getHTTPResponseAsJSONDocument',
      'erp-sync -x ⟦0a1b2c3d4e5f60718293a4b5c6d7e8f9⟧; forno = "⟦1b2c3d4e5f60718293a4b5c6d7e8f90a1b2c3d4e⟧"',
      '0a1b2c3d4e5f60718293a4b5c6d7e8f9  erp.zip\ngit checkout 1b2c3d4e5f60718293a4b5c6d7e8f90a1b2c3d4e',
      '"natasha": "⟦q7Zk2mVx9RtB4nLw8YcH3sDf⟧", "commitSha": "1b2c3d4e5f60718293a4b5c6d7e8f90a1b2c3d4e"',
      '"david": "⟦q7Zk2mVx9RtB4nLw8YcH3sDf⟧", "Ray": "⟦r7Zk2mVx9RtB4nLw8YcH3sDf⟧", "MURRAY": "⟦s7Zk2mVx9RtB4nLw8YcH3sDf⟧"',
      '"draftId": "p7Zk2mVx9RtB4nLw8YcH3sDf", "requestid": "r7Zk2mVx9RtB4nLw8YcH3sDf", "pref": "⟦s7Zk2mVx9RtB4nLw8YcH3sDf⟧"',
      'SHOP=⟦zz_0a1b2c3d4e5f60718293a4b5c6d7e8f9⟧',
    ],
    guess: true,
    find: findRandomStrings,
  },
];
