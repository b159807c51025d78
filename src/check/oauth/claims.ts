import { isJwt } from '../secrets';
import { isObject, parseJson } from '../values';

/** Whom a token is for and about, as it says itself or as its issuer says. */
export interface TokenClaims {
  audience: string[];
  subject?: string;
}

export function toClaims({ aud, resource, sub }: Record<string, unknown>): TokenClaims {
  return {
    audience: [aud ?? resource].flat().filter((name) => typeof name === 'string'),
    subject: typeof sub === 'string' ? sub : undefined,
  };
}

function partOf(token: string, index: 0 | 1): Record<string, unknown> | undefined {
  const part = isJwt(token) && parseJson(Buffer.from(token.split('.')[index] ?? '', 'base64url').toString());
  return isObject(part) ? part : undefined;
}

/** Nothing for an opaque token. No signature is checked. */
export function claimsIn(token: string): TokenClaims | undefined {
  const payload = partOf(token, 1);
  return payload && toClaims(payload);
}

/** When a token becomes valid, in milliseconds; 0 if it does not say. */
export function startOf(token: string): number {
  const { nbf, iat } = partOf(token, 1) ?? {};
  return 1000 * Math.max(Number(nbf) || 0, Number(iat) || 0);
}

/** Microsoft Graph's tokens have a `nonce` in the header and fail everyone else's signature check, whatever the audience. */
export const isUnverifiable = (token: string): boolean => partOf(token, 0)?.nonce !== undefined;
