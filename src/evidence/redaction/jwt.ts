import type { Claims } from '../placeholder';
import { mayOpenEverything } from '../scope-words';
import type { Span } from './span';
import { followWrapped, isTail } from './wrapped';

const START = /(?:(?<![A-Za-z\d])|(?<=\\[nt]|%\w\w))(?:eyJ|eyAi|ewo)[\w.-]*/g;
export const SHAPE = /^e[\w-]{8,}\.([\w-]+)\.[\w-]*$/;
/** Characters in a signature of HS256, ES256, RS256 and their longer kin. */
export const SIGNATURES = [43, 64, 86, 128, 176, 342, 512, 683];
const HTTP_DATE = /\bdate\b.{0,4}(?:\s{0,40}"value":)?\W{0,40}\w{3}, (\d\d? \w{3} \d{4} [\d:]{8} GMT)/gi;
const LONGEST_CLAIM = 200;
const MOST_AUDIENCES = 30;

export function fromBase64(encoded: string): string | undefined {
  const plain = encoded.replace(/=+$/, '').replaceAll('-', '+').replaceAll('_', '/');
  if (plain.length % 4 === 1 || /[^A-Za-z\d+/]/.test(plain)) return undefined;
  return new TextDecoder().decode(Uint8Array.from(atob(plain), (byte) => byte.charCodeAt(0)));
}

export function findJwts(text: string, found: Span[]): void {
  START.lastIndex = 0;
  for (let match = START.exec(text); match; match = START.exec(text)) {
    let [dots, last] = [0, 0];
    function add(piece: string): true {
      const parts = piece.split('.');
      dots += parts.length - 1;
      last = (parts.length > 1 ? 0 : last) + (parts.at(-1)?.length ?? 0);
      return true;
    }
    add(match[0]);
    let end = followWrapped(text, START.lastIndex, (piece, alone) => {
      if (dots < 2) return (piece.includes('.') || isTail(piece, alone) || (alone && piece.length > 15)) && add(piece);
      if (piece.startsWith('eyJ')) return false;
      const fits = SIGNATURES.includes(last + piece.length);
      return (
        (SIGNATURES.includes(last) ? piece.length > 15 && isTail(piece, alone) : fits || isTail(piece, alone)) &&
        add(piece)
      );
    });
    START.lastIndex = end;
    // A full stop ends the sentence, unless it ends a token that has no signature.
    for (; text[end - 1] === '.' && dots !== 2; dots--) end--;
    if (end - match.index >= 20 && (dots > 0 || match[0].startsWith('eyJ'))) found.push({ start: match.index, end });
  }
}

/** Keycloak says what a token is for in `typ`, and Cognito in `token_use`. Only an ID token has `at_hash`. */
function purposeOf({ typ, token_use, at_hash, cnf }: Record<string, unknown>): Claims['use'] {
  if (typ === 'ID' || token_use === 'id' || at_hash) return 'id';
  if (typ === 'Refresh' || typ === 'Offline') return 'refresh';
  return cnf ? 'bound' : undefined;
}

/** When a token starts, if that may be after it was used: after its own issue, or after `firstUse`. */
function lateStart({ nbf, iat }: Record<string, unknown>, firstUse: number): number | undefined {
  const [notBefore = 0, issued = 0] = [nbf, iat].map((time) => (Number.isFinite(time) ? Number(time) : 0));
  const start = Math.max(notBefore, issued);
  return notBefore > issued || start > firstUse ? start : undefined;
}

/** The earliest `Date` of an HTTP response in a text, in seconds. */
export function firstResponseTime(text: string): number {
  let first = Number.POSITIVE_INFINITY;
  for (const [, date = ''] of text.matchAll(HTTP_DATE)) first = Math.min(first, Date.parse(date) / 1000 || first);
  return first;
}

const fits = (claim: unknown): claim is string => typeof claim === 'string' && claim.length <= LONGEST_CLAIM;

/** Entra calls the scopes `scp`. Either is a list, or one string with spaces. */
const catchAllIn = ({ scope, scp }: Record<string, unknown>): string | undefined =>
  [scope ?? scp]
    .flat()
    .flatMap((names) => (typeof names === 'string' ? names.split(' ') : []))
    .find((name) => fits(name) && mayOpenEverything(name));

function payloadOf(token: string): Record<string, unknown> | undefined {
  const payload = fromBase64(SHAPE.exec(token)?.[1] ?? '');
  if (!payload || !/^\s*\{.*\}\s*$/s.test(payload)) return undefined;
  try {
    return JSON.parse(payload);
  } catch {
    return undefined;
  }
}

/** The claims that readers need, or nothing if this is no JWT or they could not be kept whole. */
export function claimsOf(token: string, firstUse: number): Claims | undefined {
  const all = payloadOf(token);
  if (!all) return undefined;
  const { iss, aud, sub, exp } = all;
  const audiences: unknown[] = [aud ?? []].flat();
  // A list that lost this server's address would read as a token for another service.
  if (audiences.length > MOST_AUDIENCES || !audiences.every(fits)) return undefined;
  const subject = typeof sub === 'number' ? String(sub) : sub;
  const client = all.azp ?? all.client_id ?? all.appid ?? all.cid;
  return {
    iss: fits(iss) ? iss : undefined,
    aud: audiences,
    sub: fits(subject) ? subject : undefined,
    exp: Number.isFinite(exp) ? Number(exp) : undefined,
    nbf: lateStart(all, firstUse),
    use: purposeOf(all),
    // An application that logs in as itself is the user.
    client: fits(client) && !String(sub).includes(client) ? client : undefined,
    scope: catchAllIn(all),
  };
}
