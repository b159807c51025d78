import { PLACEHOLDER, readPlaceholder } from '../placeholder';
import type { Credential, Request } from './facts';

const NAMED_AS_CREDENTIAL = /auth|key|token|secret|cookie|chiave|passw|credential|jwt/;
const HARMLESS =
  /^(?:host|user-agent|accept.*|content-.*|origin|referer|connection|expect|cache-control|pragma|te|transfer-encoding|last-event-id|idempotency-key|sec-.*|access-control-.*|proxy-.*|mcp-.*)$/;

/** These differ from one request to the next, and decide nothing. */
const TRACING = /(?:request|correlation|trace)-?id$|^trace(?:parent|state)$|^postman-token$/;

/** The headers beside `header` that a server or a gateway may let a request in by. */
export const otherKeysOf = ({ headers }: Request, header?: string): string =>
  JSON.stringify(
    [...headers].filter(([name]) => name !== header && !HARMLESS.test(name) && !TRACING.test(name)).sort(),
  );

/** What a request carries to say who sends it: nothing when that cannot be told. */
export function credentialOf({ headers, whole, url }: Request): Credential | 'none' | undefined {
  const sent = [...headers]
    .map(([header, value]) => [header, value.replace(/^(?:bearer|basic|token|apikey|dpop)(?: +|$)/i, '')] as const)
    .filter(([header, value]) => value !== '' && !HARMLESS.test(header));
  const [header, value] =
    sent.find(([name]) => name === 'authorization') ??
    sent.find(([name]) => name !== 'cookie' && NAMED_AS_CREDENTIAL.test(name)) ??
    sent.find(([name, content]) => name === 'cookie' || PLACEHOLDER.test(content)) ??
    [];
  // A header of the server's own, or part of the address, may be a key.
  if (header === undefined || value === undefined)
    return whole && sent.length === 0 && !PLACEHOLDER.test(url) && !/=|\/\$/.test(url) ? 'none' : undefined;
  const claims = readPlaceholder(value)?.claims;
  const user = claims?.sub ? JSON.stringify([claims.iss, claims.sub]) : value;
  const form = `${header}: ${headers.get(header)?.replace(PLACEHOLDER, '').replace(/ +/g, ' ').toLowerCase()}`;
  return { value, user, header, form, unseen: /^[$<%]/.test(value), claims };
}

/** The parameters of a `WWW-Authenticate` header that asks for a bearer token. */
export function challengeOf(header = ''): Map<string, string> | undefined {
  if (!/(?:^|[ ,])bearer\b/i.test(header)) return undefined;
  const pairs = header.slice(0, 4000).matchAll(/(?<![\w-])([a-z_]{1,30})=(?:"((?:[^"\\]|\\.)*)"|([^\s,]*))/gi);
  return new Map([...pairs].map(([, name = '', quoted, bare]) => [name.toLowerCase(), quoted ?? bare ?? '']));
}
