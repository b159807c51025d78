import { isHex, isMixedCase, isRandom, isWords, UUID } from './looks';
import { HINT } from './names';
import { before, matchAt, type Span } from './span';

const ADDRESS_OR_RUN =
  /((?::\/|\.[a-z]{2,4}|(?:GET|POST|DELETE|path:) )\/[^\s"'<>\\`]+)|(?<![\w+/])[\w+/][\w+/-]{19,}={0,2}/g;
const PIECE = /(?:(?<==)[\w+~-][\w+~/-]{7,}|(?<=[/?]|:(?!-))[\w+~-]{8,})={0,2}/g;
/** What stands before a long value that is public: digests, identifiers, public keys, PKCE's challenge. */
const PUBLIC =
  /(?:sha-?\d+|md5|h1|hash|digest|integrity|checksum|shasum|fingerprint|impronta|thumbprint|commit|rev(?:ision)?|ref(?:erence)?|git_?head|etag|(?<!val|pa)id|aud|sub|azp|jti|tenant|trace\w*|ray|challenge|cursor|public_?key|x5[ct]|"[nxy]|ssh-\w+|nistp\d+|base64|blake\w+)(?:[\\"' :=,[-]{1,8}(?:W\/\\?"|(?:è|is) )?)$/i;
const DIGEST = /^(?:sha\d+-|GHSA-|mcp__)/;
/** A login service names its tenants in the path, and a registry or a repository its files by their hashes. */
const PUBLIC_PATH =
  /^:\/\/(?:[^/]*@)?(?:login|sts|auth|accounts|cognito-idp|github|codeload|gitlab|bitbucket|raw|files\.pythonhosted)\.|\/(?:oauth2|realms|v2\.0|tenants?|commits?)\b|\.(?:whl|tgz|gz|zip|git)\b/;
/** Links that people cite in their notes. */
const DOCUMENT = /^:\/\/(?:(?:docs|drive)\.google|www\.notion)\.|\/(?:tickets?|issues|docs|wiki)\//;
const FOLDERS = /^[.~@]|^.?\/[a-z]{3}|[a-z_]{7}\//;
const KEY_BLOCK = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----|Private-Lines: \d+/g;
/** A line of a key, as it stands in a file, a quoted mail, a comment or a JSON string. */
const KEY_LINE =
  /(?:[\s>#"',]|\\{1,4}[nr]){0,80}(?:(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{1,80}|(?:[\w+/=]|\\\/|-(?!-)){1,9999}(?=[ \t]{0,8}(?:$|["'\\-])| [\w+/=]{16}))/my;
const KEY_END = /(?:[\s>#"',]|\\{1,4}[nr]){0,80}-----END [A-Z\d ]{1,50}-----/y;

function findInAddress(address: string, at: number, found: Span[]): void {
  const query = address.search(/[?#]|$/);
  const path = address.slice(0, Math.min(query, 500));
  const publicPath = PUBLIC_PATH.test(path) || (DOCUMENT.test(path) && !/\/(?:mcp|sse)\b|hook/.test(path));
  const endpoint = /mcp|sse|hook/i.test(address);
  for (const { 0: piece, index } of address.matchAll(PIECE)) {
    const context = before(address, index, 30);
    if (
      context === '://' ||
      context.endsWith('scope=') ||
      DIGEST.test(piece) ||
      (index < query && !context.endsWith(':') ? publicPath : PUBLIC.test(context))
    )
      continue;
    const [digits, long] = [/\d/.test(piece), piece.length >= 16];
    const announced = /\/(?:s|k|keys?|secret)\/$|[?&]k=$/.test(context);
    const named = endpoint && digits && isMixedCase(piece) && (long || HINT.test(piece));
    const secret =
      UUID.test(piece) ||
      (digits && /^(?=.*[a-z])[a-z\d]{24,}$/.test(piece)) ||
      (long &&
        (isHex(piece) ||
          (/[^_-]{9}/.test(piece) && !isWords(piece) && isRandom(piece) && (digits || isMixedCase(piece))))) ||
      ((announced || named) && !isWords(piece) && !matchAt(/\.[a-z]/y, address, index + piece.length));
    if (secret) found.push([at + index, at + index + piece.length]);
  }
}

/** For a claim of a JWT, which is rarely a secret unless it is an address with a key in it. */
export function keysInAddress(claim: string): Span[] {
  const found: Span[] = [];
  const at = claim.indexOf('://');
  if (at >= 0) findInAddress(claim.slice(at), at, found);
  return found;
}

function isKey(run: string, context: string): boolean {
  if (run.length < 20 || DIGEST.test(run)) return false;
  if (isHex(run) || UUID.test(run)) {
    // Commits, images and checksums have these lengths, and are keys only where a variable is set to one.
    const assigned = /[A-Z_]{3}["']?(?:=|: )["']?$/.test(context) && !/SHA|COMMIT|HASH/.test(context);
    return (
      assigned || (isHex(run) && run.length >= 32 && ![40, 64, 128].includes(run.length) && /["'=]$/.test(context))
    );
  }
  if (isMixedCase(run)) return isRandom(run) && (/\d/.test(run) || run.length >= 28) && !/^[\dTZa-f_-]+$/.test(run);
  return (
    /(?:^|[_-])(?=[a-z]*\d)[a-z\d]{24,}$/.test(run.slice(-80)) && !/[\da-f]{24}$/.test(run.slice(-24)) && isRandom(run)
  );
}

/** Secrets that no name announces: private keys, opaque parts of an address, and long random strings. */
export function findOpaque(text: string, found: Span[]): void {
  let end = 0;
  for (const { 0: header, index } of text.matchAll(KEY_BLOCK)) {
    if (index < end) continue;
    end = index + header.length;
    for (let line = matchAt(KEY_LINE, text, end); line; line = matchAt(KEY_LINE, text, end)) end += line.length;
    if (end > index + header.length) found.push([index, end + matchAt(KEY_END, text, end).length]);
  }

  let publicUntil = -1;
  for (const { 0: all, 1: address, index } of text.matchAll(ADDRESS_OR_RUN)) {
    if (address) {
      findInAddress(address, index, found);
      continue;
    }
    const escaped = text[index - 1] === '\\' ? 1 : 0;
    const [run, start] = [all.slice(escaped), index + escaped];
    const context = before(text, start, 30);
    // A certificate or a wrapped digest goes on over several lines.
    const goesOn = start - publicUntil < 4 && context.endsWith('\n') && !run.startsWith('eyJ') && publicUntil > 0;
    if (goesOn || /(?:CERTIFICATE|PUBLIC KEY)-----\n$/.test(context))
      publicUntil = run.length >= 64 ? start + run.length : -1;
    else if (PUBLIC.test(context)) continue;
    else if (!(run.includes('/') && FOLDERS.test(context.slice(-1) + run)) && isKey(run, context))
      found.push([start, start + run.length]);
  }
}
