import type { Use } from '../../../case/request';
import { named } from '../../installation/rules/brief';
import type { Finding, Lines } from '../../reading';
import { isDiscovery } from '../endpoints';
import type { Exchange, ResourceMetadata } from '../facts';
import { statusOf } from './exchange';
import { about, decisive } from './finding';
import { type Meaning, meaningOf } from './scope-meaning';

/** Past this, even a list of reading scopes looks like the whole catalogue. */
const MOST_BASIC_SCOPES = 4;
const MOST_SCOPES = 200;
const MINIMAL = 'scopes-supported-minimal';

interface List {
  scopes: string[];
  cut: boolean;
  lines: Lines;
}

const meaning = (wanted: Meaning, { scopes }: List, firstUse: readonly Use[]): string[] =>
  scopes.slice(0, MOST_SCOPES).filter((scope) => meaningOf(scope, firstUse) === wanted);

/** Holds a list of scopes, published or asked for, against the first use. */
export function listFinding(requirement: string, list: List, firstUse: readonly Use[]): Finding {
  const say = about(requirement);
  const having = (wanted: Meaning): string[] => meaning(wanted, list, firstUse);
  const on = (scopes: string[]): { params: { scopes: string } } => ({ params: { scopes: named(scopes) } });
  const [everything, exceeding, unclear, fitting] = [
    having('everything'),
    having('exceeds'),
    having('unclear'),
    having('fits'),
  ];
  const narrow = { next: 'traffic.next.narrowScopes' } as const;
  const explain = { next: 'traffic.next.explainScopes' } as const;
  if (everything.length > 0)
    return say('contradicts', 'traffic.scopes.everything', [list], { ...on(everything), ...narrow });
  if (exceeding.length > 0)
    return say('contradicts', 'traffic.scopes.exceeds', [list], { ...on(exceeding), ...narrow });
  if (list.cut || list.scopes.length > MOST_SCOPES)
    return say('inconclusive', 'traffic.scopes.cut', [list], { next: 'traffic.next.wholeText' });
  if (unclear.length > 0) return say('inconclusive', 'traffic.scopes.unclear', [list], { ...on(unclear), ...explain });
  if (fitting.length === 0) return say('inconclusive', 'traffic.scopes.none', [list], explain);
  if (fitting.length > MOST_BASIC_SCOPES)
    return say('inconclusive', 'traffic.scopes.many', [list], { ...on(fitting), ...explain });
  return say('supports', 'traffic.scopes.fits', [list], on(fitting));
}

function wildcardFindings(list: List): Finding[] {
  const scopes = meaning('everything', list, []);
  const options = { params: { scopes: named(scopes) }, next: 'traffic.next.narrowScopes' } as const;
  return scopes.length > 0
    ? [about('no-wildcard-scopes', 'challenge')('contradicts', 'traffic.scopes.everything', [list], options)]
    : [];
}

export function publishedFindings(metadata: ResourceMetadata, firstUse: readonly Use[]): Finding[] {
  const minimal = listFinding(MINIMAL, metadata, firstUse);
  const narrow =
    minimal.outcome === 'supports'
      ? [
          about('no-wildcard-scopes')('supports', 'traffic.scopes.noWildcard', [metadata], {
            params: minimal.reason.params,
          }),
        ]
      : [];
  return [minimal, ...narrow, ...wildcardFindings(metadata)];
}

/** The scopes that a 401 names to a client that has not logged in. */
export function challengeFindings(exchanges: Exchange[]): Finding[] {
  const say = about('scope-in-401-challenge', 'challenge');
  const challenges = exchanges
    .filter((one) => statusOf(one) === 401 && one.challenge)
    .map((one) => ({ ...one, scopes: one.challenge?.get('scope')?.split(' ').filter(Boolean) ?? [], cut: false }));
  const first = challenges
    .filter(
      ({ credential, challenge }) =>
        credential === 'none' && (challenge?.has('resource_metadata') || challenge?.has('scope')),
    )
    .filter(({ response }) => !/\.\.\.|…/.test(response.headers.get('www-authenticate') ?? ''))
    .map((one) =>
      one.scopes.length > 0
        ? say('supports', 'traffic.scopes.inChallenge', [one], { params: { scopes: named(one.scopes) } })
        : say('contradicts', 'traffic.scopes.notInChallenge', [one], { next: 'traffic.next.scopeInChallenge' }),
    );
  return [...decisive(first), ...decisive(challenges.flatMap(wildcardFindings))];
}

/** Attempts at the resource's list of scopes that did not produce it. */
export function missedFindings(exchanges: Exchange[], unowned: Lines[]): Finding[] {
  const say = about(MINIMAL, 'address');
  const options = { next: 'traffic.next.findMetadata' } as const;
  const failed = exchanges.filter(
    (one) => isDiscovery(one) && one.request?.url.includes('oauth-protected-resource') && statusOf(one) >= 400,
  );
  if (unowned.length > 0)
    return [
      say(
        'inconclusive',
        'traffic.scopes.unowned',
        unowned.map((lines) => ({ lines })),
        options,
      ),
    ];
  return failed.length > 0 ? [say('inconclusive', 'traffic.scopes.notFound', failed, options)] : [];
}
