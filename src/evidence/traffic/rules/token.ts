import type { Claims } from '../../placeholder';
import { covers, toWebAddress } from '../address';
import type { Address, Exchange } from '../facts';
import { credentialIn, wordsOf } from './exchange';

/** A request made with a token whose claims can be read. */
export interface Try {
  exchange: Exchange;
  claims: Claims;
  /** Its audiences, in one spelling. */
  names: Set<string>;
  /** `near` is another path of the same host; `unclear` an application's id, or no audience at all. */
  meant: 'here' | 'near' | 'elsewhere' | 'unclear';
}

/** Keycloak and Auth0 add one of these to every token, whatever service it is for. */
const OF_THE_ISSUER = /^account$|\/userinfo$/;

/** Faults of the token itself, or of its user, for which a server that never checks the audience refuses it too. */
const OTHER_REASON =
  /signature|firma|malformed|revo[kc]|not (?:yet valid|active)|inactive|\bnbf\b|\bkid\b|signing key|algorithm|token type|issuer|\biss\b|emittente|\bscopes?\b|\b(?:user|utente|account|tenant|roles?|ruol[oi])\b/i;
/** These are a reason only on their own: "missing, invalid or expired" is said of any token. */
const STOCK_REASON = /\b(?:expired|scadut[oa]|missing|mancante|assente|no (?:bearer|token|authorization))\b/i;
const ALTERNATIVES =
  /\b(?:or|o|oppure)\b|[a-z]\/(?:expired|invalid|scadut|missing)|(?:expired|scadut[oa]|missing)[,/]/i;
const NAMES_AUDIENCE = /audience|\baud\b|this resource|questa risorsa|destinatari/i;

/** The 401 gives a reason that is not the audience, or comes from a proxy that asks for a password. */
export function hasOtherReason({ exchange }: Try): boolean {
  const words = wordsOf(exchange);
  if (NAMES_AUDIENCE.test(words)) return /insufficient[_ ]scope/i.test(words);
  const asksPassword = /^(?:basic|digest|ntlm|negotiate)\b/i.test(
    exchange.response.headers.get('www-authenticate') ?? '',
  );
  // The names of a body's members and the addresses in it are not the server's words.
  const said = words.replace(/"\w+":|https?:\/\/[^\s"]*/g, ' ');
  return (
    (asksPassword && !exchange.challenge) ||
    OTHER_REASON.test(said) ||
    (STOCK_REASON.test(said) && !ALTERNATIVES.test(said))
  );
}

/** As `/north/mcp` and `/south/mcp`: two installations on one host. */
function areSiblings(a: Address, b: Address): boolean {
  const [left, right] = [a.path.split('/'), b.path.split('/')];
  return left.length > 2 && left.length === right.length && left.at(-1) === right.at(-1);
}

function meantFor(audiences: string[], server: Address[]): Try['meant'] {
  const addresses = audiences.flatMap((one) => toWebAddress(one) ?? []);
  if (addresses.some((one) => server.some((name) => covers(one, name)))) return 'here';
  if (server.length === 0 || addresses.length === 0 || addresses.length < audiences.length) return 'unclear';
  const near = addresses.some((one) => server.some((name) => name.host === one.host && !areSiblings(name, one)));
  return near ? 'near' : 'elsewhere';
}

/** `server`: the addresses under which the server is known. */
export function triesOf(exchanges: Exchange[], server: Address[]): Try[] {
  return exchanges.flatMap((exchange) => {
    const claims = credentialIn(exchange)?.claims;
    if (!claims) return [];
    const particular = claims.aud.filter((name) => !OF_THE_ISSUER.test(name));
    const audiences = particular.length > 0 ? particular : claims.aud;
    const names = new Set(audiences.map((name) => name.toLowerCase().replace(/^api:\/\/|\/$/g, '')));
    return [{ exchange, claims, names, meant: meantFor(audiences, server) }];
  });
}

export const share = (a: Try, b: Try): boolean => [...a.names].some((name) => b.names.has(name));

/** Both algorithms are known, and differ. */
export const signedOtherwise = (a: Claims, b: Claims): boolean => Boolean(a.alg && b.alg && a.alg !== b.alg);
