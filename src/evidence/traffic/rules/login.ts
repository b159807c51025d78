import type { Setup } from '../../../case/reply';
import type { RequirementId } from '../../../checklist/requirement-id';
import { type Address, sameHost } from '../../address';
import { type Attempt, attemptsAt } from '../attempt';
import type { Endpoint } from '../endpoints';
import { credentialIn, isServed, sameRequest, sentHeader, statusOf } from '../exchange';
import type { Exchange } from '../facts';
import { givesNoReason, says, saysOnly } from '../refusal';

const fix = { next: 'traffic.next.addLogin' } as const;

function requirementsFor(address: Address | undefined, { transport }: Setup): RequirementId[] {
  if (transport === 'local-http') return ['local-http-login'];
  const mayBeLocal = transport === undefined && address?.hostname === 'localhost';
  return mayBeLocal ? ['login-required', 'local-http-login'] : ['login-required'];
}

/** A refusal that does not ask for a credential may be for a missing session, or for who is calling. */
function hasOtherReason(test: Exchange): boolean {
  if (saysOnly(test, 'blamesSession', 'blamesCaller', 'blamesHost')) return true;
  const asksForCredential = test.response.headers.has('www-authenticate') || says(test, 'namesCredential');
  return !asksForCredential && !givesNoReason(test, 'refusal', 'credential', 'key');
}

function judge(requirement: RequirementId, test: Exchange, exchanges: Exchange[]): Attempt[] {
  const login = attemptsAt(requirement, ['credential'], 'traffic.next.loginPair');
  const status = statusOf(test);
  const params = { status };
  const posted = test.request?.method === 'POST';
  if (isServed(test)) return [login.fails('traffic.login.served', [test], fix)];
  if (status === 0) return [];
  if (status < 300 && posted) return [login.doubts('traffic.login.otherStatus', [test], { params })];

  // Only a local server may refuse with 403, and then the 403 must not be for something else.
  const refused =
    status === 401 ||
    (status === 403 && requirement === 'local-http-login' && givesNoReason(test, 'refusal', 'credential'));
  if (!refused)
    return sentHeader(test, 'origin') ? [] : [login.misses('traffic.login.otherStatus', [test], { params })];

  if (hasOtherReason(test)) return [login.misses('traffic.login.otherReason', [test], { params })];

  const served = exchanges.filter((one) => isServed(one) && sameRequest(one, test) && !credentialIn(one)?.forged);
  const control = served.find((one) => credentialIn(one)?.claims) ?? served.find(credentialIn);
  if (control) return [login.passes('traffic.login.refusedWithControl', [test, control], { params })];
  if (served[0]) return [login.misses('traffic.login.controlUnseen', [test, served[0]], { params })];
  if (posted && test.challenge?.has('resource_metadata')) {
    // One credential that works for some other request is no stray.
    const working = exchanges.filter((one) => isServed(one) && credentialIn(one)?.forged === false).slice(0, 1);
    return [
      attemptsAt(requirement, ['credential', 'challenge']).passes('traffic.login.challenged', [test, ...working]),
    ];
  }
  return [login.misses('traffic.login.noControl', [test], { params })];
}

const anonymousIn = ({ exchanges }: Endpoint): Exchange[] =>
  exchanges.filter(({ credential }) => credential === 'none');

/** What the server does with a request that carries no credential. */
export function loginAttempts(endpoint: Endpoint, setup: Setup): Attempt[] {
  return requirementsFor(endpoint.address, setup).flatMap((requirement) =>
    anonymousIn(endpoint).flatMap((test) => judge(requirement, test, endpoint.exchanges)),
  );
}

/** SDKs mount one server at both `/mcp` and `/sse`, so an open `/sse` beside the server's address is the server's. */
export function olderTransportAttempts(endpoint: Endpoint, server: Address | undefined, setup: Setup): Attempt[] {
  const { address } = endpoint;
  const isBeside =
    address && server && sameHost(address, server) && address.path === `${server.path.replace(/\/[^/]*$/, '')}/sse`;
  const open = isBeside && address.path !== server.path && anonymousIn(endpoint).find(isServed);
  if (!open) return [];
  return requirementsFor(address, setup).map((requirement) =>
    attemptsAt(requirement, ['credential']).fails('traffic.login.olderTransport', [open], fix),
  );
}
