import type { Use } from '../../../case/request';
import { PLACEHOLDER } from '../../placeholder';
import type { Finding } from '../../reading';
import { hostnameOf, toWebAddress } from '../address';
import type { IssuerMetadata, LoginAddress } from '../facts';
import { about } from './finding';
import { listFinding } from './scopes';

const pkce = about('pkce-s256');
const copyAgain = { next: 'traffic.next.loginAddress' } as const;

function pkceFinding(login: LoginAddress): Finding {
  const { parameters, whole } = login;
  const methods = parameters.getAll('code_challenge_method');
  const challenge = parameters.get('code_challenge') ?? '';
  const fix = { next: 'traffic.next.usePkce' } as const;
  // `CODE_CHALLENGE` or `xxxxxxxx` is a sample from a manual, not a login.
  const real =
    PLACEHOLDER.test(challenge) || (/^[\w~-]{16,128}$/.test(challenge) && !/^(?:[A-Z_]+|[a-z_]+)$/.test(challenge));
  if (methods.includes('plain') || (whole && challenge && methods.length === 0))
    return pkce('contradicts', 'traffic.pkce.plain', [login], fix);
  const forCode = (parameters.get('response_type') ?? 'code').includes('code');
  if (real && forCode && methods.length > 0 && methods.every((method) => method === 'S256'))
    return pkce('supports', 'traffic.pkce.s256', [login]);
  if (whole && !challenge && methods.length === 0) return pkce('contradicts', 'traffic.pkce.absent', [login], fix);
  return pkce('inconclusive', 'traffic.pkce.partial', [login], copyAgain);
}

/** What the address of a login shows of the client that made it. */
export function loginAddressFindings(login: LoginAddress, firstUse: readonly Use[]): Finding[] {
  const { parameters, whole, lines } = login;
  const findings = [pkceFinding(login)];
  const scopes = parameters
    .getAll('scope')
    .flatMap((list) => list.split(/[ ,]+/))
    .filter(Boolean);
  if (scopes.length > 0) findings.push(listFinding('client-minimal-scopes', { scopes, cut: !whole, lines }, firstUse));

  const resource = about('resource-parameter');
  if (parameters.get('resource'))
    findings.push(resource('inconclusive', 'traffic.resource.named', [login], { next: 'traffic.next.tokenRequest' }));
  else if (whole)
    findings.push(resource('contradicts', 'traffic.resource.absent', [login], { next: 'traffic.next.sendResource' }));

  const back = toWebAddress(parameters.get('redirect_uri') ?? '');
  if (whole && back?.scheme === 'http' && hostnameOf(back) !== 'localhost') {
    const options = { params: { host: back.host }, next: 'traffic.next.secureRedirect' } as const;
    findings.push(about('redirect-uri-https-or-localhost')('contradicts', 'traffic.redirect.plain', [login], options));
  }
  return findings;
}

/** An issuer's metadata shows what it offers, never what the client does. */
export function issuerFindings(issuer: IssuerMetadata): Finding[] {
  const reason = issuer.sendsIss ? 'traffic.issuer.sendsIss' : 'traffic.issuer.noIss';
  return [
    pkce('inconclusive', issuer.offersS256 ? 'traffic.pkce.offered' : 'traffic.pkce.notListed', [issuer], copyAgain),
    about('issuer-recorded-and-checked')('inconclusive', reason, [issuer], { next: 'traffic.next.wrongIssuer' }),
  ];
}
