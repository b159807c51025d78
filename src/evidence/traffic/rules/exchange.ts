import { otherKeysOf } from '../credential';
import type { Credential, Exchange } from '../facts';

/** What the rules ask of an exchange. */

export const statusOf = ({ response }: Exchange): number => response.status ?? 0;

export const sentHeader = ({ request }: Exchange, name: string): string | undefined => request?.headers.get(name);

export const credentialIn = ({ credential }: Exchange): Credential | undefined =>
  credential === 'none' ? undefined : credential;

/** The server did what was asked. A 200 alone does not say so: it may carry an error, a login page or a preflight. */
export function isServed({ request, response: { status, headers }, answer }: Exchange): boolean {
  if (status !== undefined && status !== 200) return false;
  if (answer.kind !== 'unseen') return answer.kind === 'result';
  const type = headers.get('content-type') ?? '';
  if (request?.method === 'GET') return type.includes('event-stream');
  return status === 200 && request?.method === 'POST' && !type.includes('html');
}

/** What the server gave as its reason. */
export const wordsOf = ({ challenge, answer }: Exchange): string =>
  [challenge?.get('error'), challenge?.get('error_description'), answer.text].join(' ').slice(0, 2000);

export const lacksScope = (exchange: Exchange): boolean => /insufficient[_ ]scope|\bscopes?\b/i.test(wordsOf(exchange));

/** A refusal may be owed to a gateway's key or a tenant's header that only one of two requests carries. */
export function sameOtherKeys(a: Exchange, b: Exchange): boolean {
  const keysOf = (one: Exchange): string | undefined =>
    one.request && otherKeysOf(one.request, credentialIn(one)?.header);
  return keysOf(a) === keysOf(b);
}

/** Two requests ask for the same thing, as far as the paste shows, and differ at most in the header under test. */
export function sameRequest(a: Exchange, b: Exchange, tested?: 'origin'): boolean {
  const differ = (left: unknown, right: unknown): boolean =>
    left !== undefined && right !== undefined && left !== right;
  return (
    a.request?.method === b.request?.method &&
    !differ(a.call?.method, b.call?.method) &&
    !differ(a.call?.tool, b.call?.tool) &&
    !differ(sentHeader(a, 'host'), sentHeader(b, 'host')) &&
    (tested === 'origin' || sentHeader(a, 'origin') === sentHeader(b, 'origin'))
  );
}
