// What a JWT's placeholder keeps depends on the other tokens of its item.

import type { Claims } from '../placeholder';
import { claimsOf, fromBase64, SHAPE, SIGNATURES } from './jwt';
import { isRandom } from './looks';

const algorithmOf = (header: string): string | undefined =>
  /"alg"\s*:\s*"(\w{1,12})"/.exec(fromBase64(header) ?? '')?.[1];

/** Somebody who blanks signatures before pasting makes them equal too. */
const looksReal = (signature: string): boolean =>
  SIGNATURES.includes(signature.length) && new Set(signature).size > 20 && isRandom(signature);

/**
 * No signature can be checked here, but a token that was edited by hand shows beside its original: it keeps that one's
 * signature, or is signed again with another algorithm. One that was copied in part has a shorter signature than its
 * key makes. Redaction would wipe these traces, so a placeholder keeps them.
 */
function tracesOfEditing(tokens: Iterable<string>): (token: string) => Pick<Claims, 'alg' | 'sig'> {
  const algorithms = new Map<string, string | undefined>();
  const bearers = new Map<string, number>();
  const longestSignatures = new Map<string, number>();
  for (const token of tokens) {
    const [header = '', , signature = ''] = token.split('.');
    if (!algorithms.has(header)) algorithms.set(header, algorithmOf(header));
    bearers.set(signature, (bearers.get(signature) ?? 0) + 1);
    longestSignatures.set(header, Math.max(signature.length, longestSignatures.get(header) ?? 0));
  }
  const mixed = new Set(algorithms.values()).size > 1;
  return (token) => {
    const [header = '', , signature = ''] = token.split('.');
    const isShared = (bearers.get(signature) ?? 0) > 1 && looksReal(signature);
    const longest = longestSignatures.get(header) ?? 0;
    const isCut = signature.length < longest && SIGNATURES.includes(longest);
    return {
      alg: mixed ? algorithms.get(header) : undefined,
      sig: isShared ? 'shared' : isCut ? 'cut' : undefined,
    };
  };
}

/** Prepares the claims to keep of each JWT among the secrets. `firstUse` is in seconds. */
export function claimsToKeep(secrets: readonly string[], firstUse: number): (secret: string) => Claims | undefined {
  const isToken = (secret: string): boolean => secret.startsWith('e') && SHAPE.test(secret);
  const claims = new Map(Array.from(new Set(secrets.filter(isToken)), (token) => [token, claimsOf(token, firstUse)]));
  const tracesOf = tracesOfEditing(claims.keys());
  const clients = new Map<string, Set<string>>();
  for (const one of claims.values())
    if (one?.client)
      for (const name of one.aud) clients.set(name, (clients.get(name) ?? new Set<string>()).add(one.client));
  return (secret) => {
    const own = isToken(secret) ? (claims.get(secret) ?? claimsOf(secret, firstUse)) : undefined;
    const hasRival = own?.aud.some((audience) => (clients.get(audience)?.size ?? 0) > 1);
    return own && { ...own, ...tracesOf(secret), client: hasRival ? own.client : undefined };
  };
}
