import type { Use } from '../../../case/request';
import { isPlainRemote, parseWebAddress } from '../../address';
import { PLACEHOLDER } from '../../placeholder';
import { type Attempt, attemptsAt } from '../attempt';
import type { LoginAddress } from '../facts';
import { judgeScopes } from './scopes';

const pkce = attemptsAt('pkce-s256', [], 'traffic.next.loginAddress');
const resource = attemptsAt('resource-parameter');
const redirect = attemptsAt('redirect-uri-https-or-localhost');

function judgePkce(login: LoginAddress): Attempt {
  const { parameters, whole } = login;
  const methods = parameters.getAll('code_challenge_method');
  const challenge = parameters.get('code_challenge') ?? '';
  const fix = { next: 'traffic.next.usePkce' } as const;
  // `CODE_CHALLENGE` or `xxxxxxxx` is a sample from a manual, not a login.
  const real =
    PLACEHOLDER.test(challenge) || (/^[\w~-]{16,128}$/.test(challenge) && !/^(?:[A-Z_]+|[a-z_]+)$/.test(challenge));
  if (methods.includes('plain') || (whole && challenge && methods.length === 0))
    return pkce.fails('traffic.pkce.plain', [login], fix);
  if (login.challengeIsVerifier) return pkce.fails('traffic.pkce.sameAsVerifier', [login], fix);
  const forCode = (parameters.get('response_type') ?? 'code').includes('code');
  if (real && forCode && methods.length > 0 && methods.every((method) => method === 'S256'))
    return pkce.passes('traffic.pkce.s256', [login]);
  if (whole && !challenge && methods.length === 0) return pkce.fails('traffic.pkce.absent', [login], fix);
  return pkce.doubts('traffic.pkce.partial', [login]);
}

/** What the address of a login shows of the client that made it. */
export function loginAddressAttempts(login: LoginAddress, firstUse: readonly Use[]): Attempt[] {
  const { parameters, whole, lines } = login;
  const attempts = [judgePkce(login)];
  const scopes = parameters
    .getAll('scope')
    .flatMap((list) => list.split(/[ ,]+/))
    .filter(Boolean);
  if (scopes.length > 0)
    attempts.push(
      judgeScopes(
        'client-minimal-scopes',
        { scopes, cut: !whole, lines, resource: parameters.get('resource') ?? undefined },
        firstUse,
      ),
    );

  if (parameters.get('resource'))
    attempts.push(resource.misses('traffic.resource.named', [login], { next: 'traffic.next.tokenRequest' }));
  else if (whole)
    attempts.push(resource.fails('traffic.resource.absent', [login], { next: 'traffic.next.sendResource' }));

  const back = parseWebAddress(parameters.get('redirect_uri') ?? '');
  if (whole && back && isPlainRemote(back)) {
    const options = { params: { host: back.host }, next: 'traffic.next.secureRedirect' } as const;
    attempts.push(redirect.fails('traffic.redirect.plain', [login], options));
  }
  return attempts;
}
