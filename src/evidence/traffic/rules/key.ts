import type { Setup } from '../../../case/reply';
import { type Attempt, attemptsAt } from '../attempt';
import { type AddressSecret, secretsInAddress } from '../credential';
import type { Endpoint } from '../endpoints';
import {
  credentialIn,
  isAccepted,
  isServed,
  sameCredential,
  sameOtherKeys,
  sameRequest,
  sessionOf,
  statusOf,
} from '../exchange';
import type { Exchange } from '../facts';
import { givesNoReason, saysOnly } from '../refusal';

const key = attemptsAt('api-key-checked', ['credential'], 'traffic.next.keyPair');
const moveIt = { next: 'traffic.next.keyInHeader' } as const;

/** Whether the server is entered with an API key. Where the setup does not say, the requests may. */
export function usesKey({ exchanges }: Endpoint, { login }: Setup): boolean {
  if (login !== undefined) return login === 'api-key';
  const credentials = exchanges.flatMap((one) => credentialIn(one) ?? []);
  if (exchanges.some(({ purpose }) => purpose === 'key')) return true;
  return (
    credentials.some(({ header, forged }) => forged || /key|chiave/.test(header)) &&
    !credentials.some(({ claims }) => claims)
  );
}

/** A parameter that lets in a request with no other credential, which is refused without it, is a key whatever its name. */
function opensTheDoor(test: Exchange, all: Exchange[]): boolean {
  const { address } = test;
  if (!address || address.query.length === 0 || credentialIn(test)) return false;
  return all.some(
    (one) =>
      one.credential === 'none' &&
      statusOf(one) === 401 &&
      sameRequest(one, test) &&
      one.address?.host === address.host &&
      one.address.path === address.path &&
      one.address.query.length < address.query.length,
  );
}

/** The same request gets 401 where one step of the path is another. */
function otherPathIsRefused(test: Exchange, all: Exchange[]): boolean {
  const stepsOf = ({ request }: Exchange): string[] => request?.url.split('/') ?? [];
  const own = stepsOf(test);
  const isOneStepOff = (steps: string[]): boolean =>
    steps.length === own.length && steps.filter((step, at) => step !== own[at]).length === 1;
  return all.some(
    (one) =>
      statusOf(one) === 401 &&
      one.address?.host === test.address?.host &&
      sameRequest(one, test) &&
      isOneStepOff(stepsOf(one)),
  );
}

function isKey({ value, place, named }: AddressSecret, test: Exchange, all: Exchange[]): boolean {
  const isOnlyCredential =
    !credentialIn(test) && (place === 'query' ? test.request?.whole === true : otherPathIsRefused(test, all));
  return (
    named || isOnlyCredential || value.startsWith('[jwt-') || all.some((one) => credentialIn(one)?.value === value)
  );
}

/** A credential that travels in the address, under any name. `all`: the exchanges with every address. */
export function keyInAddressAttempts(endpoint: Endpoint, all: Exchange[], setup: Setup): Attempt[] {
  return endpoint.exchanges.filter(isServed).flatMap((test) => {
    const url = test.request?.url ?? '';
    const secrets = secretsInAddress(url);
    const isToken = setup.login === 'oauth' || (setup.login === undefined && /access_token=|\[jwt-/.test(url));
    const inAddress = attemptsAt(isToken ? 'token-not-in-url' : 'api-key-checked', ['address']);
    if (secrets.some((secret) => isKey(secret, test, all)) || opensTheDoor(test, all))
      return [inAddress.fails('traffic.key.inAddress', [test], moveIt)];
    return secrets.length > 0 && usesKey(endpoint, setup)
      ? [inAddress.doubts('traffic.key.maybeInAddress', [test], moveIt)]
      : [];
  });
}

/** A server that never looks a key up still refuses one of the wrong shape, or a caller that it has blocked. */
const hasOtherReason = (test: Exchange): boolean =>
  saysOnly(test, 'blamesAbsence') || !givesNoReason(test, 'refusal', 'credential', 'key');

function judge(test: Exchange, served: Exchange[]): Attempt[] {
  const { header, forged, unseen } = credentialIn(test) ?? {};
  const status = statusOf(test);
  if (forged && isServed(test))
    return [key.fails('traffic.key.madeUpServed', [test], { next: 'traffic.next.checkKey' })];
  if (forged && isAccepted(test)) return [key.doubts('traffic.key.notRefused', [test], { params: { status } })];

  const control = served.find(
    (one) =>
      !sameCredential(one, test) &&
      credentialIn(one)?.header === header &&
      sameRequest(one, test) &&
      sameOtherKeys(one, test),
  );
  if (!control) return [];
  if (isServed(test)) return test.provenance ? [] : [key.doubts('traffic.key.bothServed', [test, control])];
  // A 403 to a key that works elsewhere in the paste is about rights, and a variable may have been empty.
  const isWrong = !unseen && !served.some((one) => sameCredential(one, test));
  const refused = status === 401 || (status === 403 && test.call?.method !== 'tools/call' && !sessionOf(test));
  if (!isWrong || !refused) return [];
  const params = { status };
  return [
    hasOtherReason(test)
      ? key.misses('traffic.key.otherReason', [test], { params })
      : key.passes('traffic.key.refused', [test, control], { params }),
  ];
}

/** Where a key stands in for OAuth: the right one works, and a wrong one does not. */
export function keyAttempts(endpoint: Endpoint, setup: Setup): Attempt[] {
  const keyed = usesKey(endpoint, setup) ? endpoint.exchanges.filter(credentialIn) : [];
  if (keyed.length === 0) return [];
  const served = keyed.filter(isServed);
  return [key.misses('traffic.key.noPair', keyed), ...keyed.flatMap((test) => judge(test, served))];
}
