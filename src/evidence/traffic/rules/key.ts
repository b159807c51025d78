import type { Setup } from '../../../case/reply';
import { PLACEHOLDER } from '../../placeholder';
import type { Finding } from '../../reading';
import type { Endpoint } from '../endpoints';
import type { Exchange } from '../facts';
import { credentialIn, isServed, sameOtherKeys, sameRequest, statusOf } from './exchange';
import { about, decisive } from './finding';

const KEY_PARAMETER = /[?&](?:[\w-]{0,30}(?:api[_-]?key|token|secret|password|chiave)|key|auth)=[^&#]/i;
const say = about('api-key-checked', 'credential');

const urlOf = ({ request }: Exchange): string => request?.url.slice(0, 4000) ?? '';

function addressFindings(exchanges: Exchange[], { login }: Setup): Finding[] {
  const keyed = exchanges.find((one) => KEY_PARAMETER.test(urlOf(one)) && isServed(one));
  if (!keyed) return [];
  const isToken = login === 'oauth' || (login === undefined && /access_token=|\[jwt-/.test(urlOf(keyed)));
  const options = { next: 'traffic.next.keyInHeader' } as const;
  return [
    about(isToken ? 'token-not-in-url' : 'api-key-checked', 'address')(
      'contradicts',
      'traffic.key.inAddress',
      [keyed],
      options,
    ),
  ];
}

/** Where a key stands in for OAuth: the right one works, a wrong one does not, and neither is in the address. */
export function keyFindings({ exchanges }: Endpoint, setup: Setup): Finding[] {
  const inAddress = addressFindings(exchanges, setup);
  if (inAddress.length > 0) return inAddress;
  const keyed = exchanges.filter((one) => {
    const header = credentialIn(one)?.header;
    return header && (setup.login === 'api-key' || (setup.login === undefined && /key|chiave/.test(header)));
  });
  if (keyed.length === 0) return [];

  const options = { next: 'traffic.next.keyPair' } as const;
  const served = keyed.filter(isServed);
  const addresses = [setup.server ?? '', ...keyed.map(urlOf)];
  if (addresses.some((address) => PLACEHOLDER.test(address) || KEY_PARAMETER.test(address)))
    return [
      about('api-key-checked', 'address')('inconclusive', 'traffic.key.maybeInAddress', keyed, {
        next: 'traffic.next.keyInHeader',
      }),
    ];
  const differ = (a: Exchange, b: Exchange): boolean =>
    credentialIn(a)?.value !== credentialIn(b)?.value &&
    credentialIn(a)?.header === credentialIn(b)?.header &&
    sameRequest(a, b) &&
    sameOtherKeys(a, b);
  const findings = keyed.flatMap((test) => {
    const control = served.find((one) => differ(one, test));
    const status = statusOf(test);
    if (!control) return [];
    if (isServed(test)) return [say('inconclusive', 'traffic.key.bothServed', [control, test], options)];
    // A 403 to a key that works elsewhere in the paste is about rights, and a variable may have been empty.
    const wrong =
      !credentialIn(test)?.unseen && !served.some((one) => credentialIn(one)?.value === credentialIn(test)?.value);
    const refused =
      status === 401 ||
      (status === 403 && test.call?.method !== 'tools/call' && !test.request?.headers.has('mcp-session-id'));
    return wrong && refused ? [say('supports', 'traffic.key.refused', [control, test], { params: { status } })] : [];
  });
  return decisive([say('inconclusive', 'traffic.key.noPair', keyed, options), ...findings]);
}
