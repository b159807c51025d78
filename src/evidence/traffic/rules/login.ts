import type { Setup } from '../../../case/reply';
import type { Finding } from '../../reading';
import { hostnameOf } from '../address';
import type { Endpoint } from '../endpoints';
import type { Exchange } from '../facts';
import { credentialIn, isServed, sameRequest, statusOf } from './exchange';
import { about, decisive } from './finding';

/** Where the tokens are JWTs, one that is served and is not a JWT may have been made up. */
function strayToken(exchanges: Exchange[]): Exchange | undefined {
  const served = exchanges.filter((one) => isServed(one) && credentialIn(one)?.header === 'authorization');
  if (!served.some((one) => credentialIn(one)?.claims)) return undefined;
  return served.find((one) => !credentialIn(one)?.claims && !credentialIn(one)?.unseen);
}

function judge(requirement: string, anonymous: Exchange, exchanges: Exchange[]): Finding[] {
  const say = about(requirement, 'credential');
  const status = statusOf(anonymous);
  if (isServed(anonymous))
    return [say('contradicts', 'traffic.login.served', [anonymous], { next: 'traffic.next.addLogin' })];

  const control = exchanges.find((one) => credentialIn(one) && isServed(one) && sameRequest(one, anonymous));
  // Only a local server may refuse with 403.
  const refused = status === 401 || (status === 403 && requirement === 'local-http-login');
  const stray = refused && strayToken(exchanges);
  if (stray) return [say('inconclusive', 'traffic.login.anyToken', [stray], { next: 'traffic.next.madeUpToken' })];
  if (refused && control)
    return [say('supports', 'traffic.login.refusedWithControl', [control, anonymous], { params: { status } })];
  if (status === 401 && anonymous.request?.method === 'POST' && anonymous.challenge?.has('resource_metadata'))
    return [about(requirement, 'credential', 'challenge')('supports', 'traffic.login.challenged', [anonymous])];
  if (status === 401)
    return [say('inconclusive', 'traffic.login.noControl', [anonymous], { next: 'traffic.next.loginPair' })];
  if (status === 0 || anonymous.request?.headers.has('origin')) return [];
  return [
    say('inconclusive', 'traffic.login.otherStatus', [anonymous], {
      params: { status },
      next: 'traffic.next.loginPair',
    }),
  ];
}

/** What the server does with a request that carries no credential. */
export function loginFindings({ address, exchanges }: Endpoint, { transport }: Setup): Finding[] {
  const mayBeLocal = transport === undefined && address !== undefined && hostnameOf(address) === 'localhost';
  const requirements =
    transport === 'local-http' ? ['local-http-login'] : ['login-required', ...(mayBeLocal ? ['local-http-login'] : [])];
  const anonymous = exchanges.filter(({ credential }) => credential === 'none');
  // A server that answers a request with no credential in any way but a refusal may have let it in.
  const letIn = anonymous.filter((one) => statusOf(one) < 300 && !isServed(one) && one.request?.method === 'POST');
  return requirements.flatMap((requirement) =>
    decisive(
      anonymous
        .filter((one) => letIn.length === 0 || letIn.includes(one) || isServed(one))
        .flatMap((one) => judge(requirement, one, exchanges)),
    ),
  );
}
