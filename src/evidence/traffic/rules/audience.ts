import type { Setup } from '../../../case/reply';
import type { Key } from '../../../i18n/keys';
import { named } from '../../installation/rules/brief';
import type { Finding } from '../../reading';
import type { Endpoint } from '../endpoints';
import type { Address, Exchange } from '../facts';
import { credentialIn, isServed, sameOtherKeys, sameRequest, sentHeader, statusOf } from './exchange';
import { about, decisive } from './finding';
import { hasOtherReason, share, signedOtherwise, type Try, triesOf } from './token';

const CLOCK_SKEW = 300;
const GUID = /^[\da-f]{8}-[\da-f-]{27}$/;
const say = about('token-audience-401', 'credential');
const repeat = { next: 'traffic.next.audiencePair' } as const;

const doubt = (reason: Key, { exchange, claims }: Try): Finding =>
  say('inconclusive', reason, [exchange], {
    params: { audience: named(claims.aud), status: statusOf(exchange) },
    ...repeat,
  });

/** Whether the token had not expired when it was refused, going by the server's clock or by a later control. */
function wasLive(test: Try, control: Try | undefined, exchanges: Exchange[]): boolean | undefined {
  const { exp } = test.claims;
  const time = exchanges.find((one) => one.order >= test.exchange.order && one.time)?.time;
  if (exp === undefined) return undefined;
  if (time !== undefined) return exp > time;
  const outlives = control && control.exchange.order > test.exchange.order && exp >= (control.claims.exp ?? Infinity);
  return outlives || undefined;
}

function judgeRefusal(test: Try, served: Try[], exchanges: Exchange[]): Finding {
  const { exchange, claims } = test;
  const alike = served.filter(
    (one) =>
      sameRequest(one.exchange, exchange) &&
      [undefined, sentHeader(one.exchange, 'mcp-session-id')].includes(sentHeader(exchange, 'mcp-session-id')),
  );
  const sameIssuer = alike.filter((one) => one.claims.iss !== undefined && one.claims.iss === claims.iss);
  const controls = sameIssuer.filter((one) => one.claims.aud.length > 0 && !share(one, test));
  const control = controls.findLast(
    (one) => credentialIn(one.exchange)?.form === credentialIn(exchange)?.form && sameOtherKeys(one.exchange, exchange),
  );
  const live = wasLive(test, control, exchanges);
  if (live === false) return doubt('traffic.audience.expired', test);
  // Keycloak addresses a refresh token to itself, and no server takes one. With no audience, `every` holds too.
  const forNoService = claims.aud.every((name) => name === claims.iss);
  if (test.meant === 'here' || forNoService || served.some((one) => share(one, test)))
    return doubt('traffic.audience.notForeign', test);
  if (alike.length > 0 && sameIssuer.length === 0) return doubt('traffic.audience.otherIssuer', test);
  if (!control)
    return doubt(controls.length > 0 ? 'traffic.audience.sentOtherwise' : 'traffic.audience.noControl', test);
  if (claims.sig === 'shared') return doubt('traffic.audience.edited', test);
  if (signedOtherwise(claims, control.claims)) return doubt('traffic.audience.signedOtherwise', test);
  if (!live) return doubt('traffic.audience.noClock', test);
  if (hasOtherReason(test)) return doubt('traffic.audience.otherReason', test);
  if (control.meant === 'elsewhere' || control.meant === 'near')
    return doubt('traffic.audience.controlElsewhere', control);
  const params = { audience: named(claims.aud), own: named(control.claims.aud) };
  return say('supports', 'traffic.audience.refused', [control.exchange, exchange], { params });
}

function judgeAcceptance(test: Try, served: Try[], tellsApart: boolean): Finding[] {
  const { exchange, claims, meant } = test;
  const fix = { next: 'traffic.next.checkAudience', params: { audience: named(claims.aud) } } as const;
  if (exchange.time && claims.exp !== undefined && claims.exp + CLOCK_SKEW < exchange.time)
    return [say('contradicts', 'traffic.audience.expiredServed', [exchange], { next: 'traffic.next.checkExpiry' })];
  if (meant === 'here') return claims.aud.length > 1 ? [doubt('traffic.audience.listed', test)] : [];
  if (claims.aud.length === 0) return [doubt('traffic.audience.none', test)];

  // Entra names one application both by an address and by its id.
  const isGuid = (one: Try): boolean => [...one.names].some((name) => GUID.test(name));
  const other = served.find(
    (one) => one.claims.aud.length > 0 && !share(one, test) && (meant === 'elsewhere' || isGuid(one) === isGuid(test)),
  );
  if (other && meant !== 'elsewhere')
    return [
      say('contradicts', 'traffic.audience.bothServed', [other.exchange, exchange], {
        ...fix,
        params: { ...fix.params, own: named(other.claims.aud) },
      }),
    ];
  // A server that refuses one audience and takes another may be known by that other name, as behind a proxy.
  if (meant === 'elsewhere' && (other || !tellsApart))
    return [say('contradicts', 'traffic.audience.served', [exchange], fix)];
  return tellsApart ? [] : [doubt('traffic.audience.unclear', test)];
}

/** What looks like this test, with tokens whose claims are out of sight. */
function unreadFindings(exchanges: Exchange[]): Finding[] {
  const unread = exchanges.filter(
    (one) => !credentialIn(one)?.claims && (!one.request || sentHeader(one, 'authorization')),
  );
  const refused = unread.findLast((one) => statusOf(one) === 401);
  if (refused) {
    const reason = refused.credential === 'none' ? 'traffic.audience.empty' : 'traffic.audience.unread';
    return [say('inconclusive', reason, [refused], repeat)];
  }
  const served = unread.filter((one) => isServed(one) && credentialIn(one));
  const tokens = new Set(served.map((one) => credentialIn(one)?.value));
  const isPair = tokens.size > 1 && !exchanges.some(({ call }) => call?.tool);
  return isPair ? [say('inconclusive', 'traffic.audience.unreadServed', served, repeat)] : [];
}

/** `aliases`: other addresses under which the paste shows this server to be known. */
export function audienceFindings({ address, exchanges }: Endpoint, aliases: Address[], { login }: Setup): Finding[] {
  if (login === 'api-key' || login === 'none') return [];
  const tries = triesOf(exchanges, address ? [address, ...aliases] : aliases);
  const served = tries.filter(({ exchange }) => isServed(exchange));
  const refusals = tries
    .filter(({ exchange }) => statusOf(exchange) === 401)
    .map((test) => judgeRefusal(test, served, exchanges));
  const tellsApart = refusals.some(
    ({ outcome, reason }) => outcome === 'supports' || reason.key === 'traffic.audience.controlElsewhere',
  );
  const acceptances = served.flatMap((test) => judgeAcceptance(test, served, tellsApart));

  const strays = tries.filter(
    ({ exchange, meant }) => meant !== 'here' && !isServed(exchange) && statusOf(exchange) !== 401,
  );
  const foreign = strays.filter(
    (test) => (test.meant !== 'unclear' || served.length > 0) && !served.some((one) => share(one, test)),
  );
  const found = decisive([
    ...unreadFindings(exchanges),
    ...acceptances,
    ...foreign.map((test) => doubt('traffic.audience.otherStatus', test)),
    ...refusals,
  ]);

  // One refusal does not make up for a token that got past the check, or for one with no audience that was served.
  const leak = foreign.find(({ exchange }) => statusOf(exchange) < 300 || statusOf(exchange) >= 500);
  const open = leak
    ? doubt('traffic.audience.otherStatus', leak)
    : acceptances.find(({ reason }) => reason.key === 'traffic.audience.none');
  return open && found[0]?.outcome === 'supports' ? [open] : found;
}
