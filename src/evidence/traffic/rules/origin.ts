import { type Address, parseAddress, parseWebAddress, siteOf } from '../../address';
import { type Attempt, attemptsAt } from '../attempt';
import type { Endpoint } from '../endpoints';
import {
  isAccepted,
  isServed,
  sameArguments,
  sameCredential,
  sameOtherKeys,
  sameRequest,
  sentHeader,
  sessionOf,
  statusOf,
} from '../exchange';
import type { Exchange } from '../facts';
import { givesNoReason, says } from '../refusal';
import { isAssistantSite, matches } from '../words';

const origin = attemptsAt('origin-validated-403', ['origin'], 'traffic.next.originPair');

/**
 * A server might well allow a `familiar` Origin: its own, its firm's usual sites or an assistant's. A `neighbour` only
 * shares its domain, as the customers of one host do where the list of public suffixes does not know that host.
 */
function kinshipOf(sent: string, server: Address | undefined): 'familiar' | 'neighbour' | 'foreign' {
  const address = parseWebAddress(sent);
  const name = address?.hostname ?? sent.toLowerCase();
  const own = server?.hostname ?? '';
  if (name === 'localhost' || name === own) return 'familiar';
  // A name that only begins like a trusted one is how a sloppy check is caught out.
  const isLookalike = [own, 'localhost', '127.0.0.1'].some((trusted) => name.startsWith(`${trusted}.`));
  if (isLookalike || matches(name, 'hostileOrigin')) return 'foreign';
  if (!address || isAssistantSite(siteOf(name))) return 'familiar';
  if (siteOf(name) !== siteOf(own)) return 'foreign';
  const isUsualSite = matches(name, 'ownSite');
  // Anybody's test may use the example domains, so sharing one of them means nothing.
  if (/^(?:example|esempio)\./.test(siteOf(own)) && !isUsualSite) return 'foreign';
  const above = isUsualSite ? name.slice(name.indexOf('.') + 1) : name;
  return `.${own}`.endsWith(`.${above}`) ? 'familiar' : 'neighbour';
}

const differOnlyInOrigin = (a: Exchange, b: Exchange): boolean =>
  [sameCredential, sameOtherKeys, sameArguments].every((same) => same(a, b)) &&
  sameRequest(a, b, 'origin') &&
  sessionOf(a) === sessionOf(b) &&
  Boolean(a.request?.whole && b.request?.whole);

function judgeRefusal(test: Exchange, params: { origin: string }, { address, exchanges }: Endpoint): Attempt {
  const host = parseAddress(sentHeader(test, 'host'));
  if (says(test, 'blamesHost')) return origin.misses('traffic.origin.hostCheck', [test]);
  if (says(test, 'blamesOrigin') && !says(test, 'blamesCaller'))
    return origin.passes('traffic.origin.named', [test], { params });
  if (host && address && host.host !== address.host) return origin.misses('traffic.origin.hostCheck', [test]);
  if (says(test, 'blamesScope')) return origin.misses('traffic.origin.scope', [test]);
  const control = exchanges.find((one) => isServed(one) && differOnlyInOrigin(one, test));
  if (!control) return origin.misses('traffic.origin.noControl', [test]);
  return givesNoReason(test, 'refusal', 'origin')
    ? origin.passes('traffic.origin.refused', [test, control], { params })
    : origin.doubts('traffic.origin.otherReason', [test]);
}

function judge(test: Exchange, sent: string, endpoint: Endpoint): Attempt {
  const status = statusOf(test);
  const params = { origin: sent.slice(0, 200) };
  if (test.request?.method === 'OPTIONS') return origin.misses('traffic.origin.preflight', [test]);
  if (status === 401) return origin.misses('traffic.origin.loginFirst', [test]);
  const kinship = kinshipOf(sent, endpoint.address);
  if (kinship === 'neighbour' && isAccepted(test)) return origin.doubts('traffic.origin.neighbour', [test], { params });
  if (kinship !== 'foreign') return origin.misses('traffic.origin.perhapsAllowed', [test], { params });
  if (isServed(test))
    return origin.fails('traffic.origin.served', [test], { params, next: 'traffic.next.checkOrigin' });
  if (status === 403) return judgeRefusal(test, params, endpoint);
  if (status === 0) return origin.misses('traffic.origin.unseen', [test]);
  // It got past the check, even if it then failed.
  const gotPast = isAccepted(test) || status >= 500;
  return origin[gotPast ? 'doubts' : 'misses']('traffic.origin.otherStatus', [test], { params: { ...params, status } });
}

/** What the server does with a request from a web page that it has no reason to know. */
export function originAttempts(endpoint: Endpoint): Attempt[] {
  return endpoint.exchanges.flatMap((test) => {
    const sent = sentHeader(test, 'origin');
    if (sent) return [judge(test, sent, endpoint)];
    const lacksRequest = !test.request && statusOf(test) === 403 && says(test, 'blamesOrigin');
    return lacksRequest ? [origin.misses('traffic.origin.unseen', [test])] : [];
  });
}
