import { covers, spell, toWebAddress } from './address';
import { isResource, type Standing } from './endpoints';
import type { Address, LoginAddress, ResourceMetadata } from './facts';

const MOST_NAMES = 20;

/** By the resource that metadata names, and the host that it was fetched from. */
export function standingOfMetadata({ resource: name, from }: ResourceMetadata, server: Address | undefined): Standing {
  const resource = toWebAddress(name);
  if (!server) return { is: 'ours' };
  if (resource && !isResource(resource, server)) return { is: 'elsewhere', address: spell(resource) };
  if (from && from.host !== server.host) return { is: 'elsewhere', address: spell(from) };
  return { is: resource || from ? 'ours' : 'unshown' };
}

/**
 * By its `resource`. Not every issuer takes one: Auth0 has `audience`, Entra puts the server before each scope, and failing
 * those the server's own metadata may name the issuer.
 */
export function standingOfLogin(
  { page, parameters }: LoginAddress,
  resources: ResourceMetadata[],
  server: Address | undefined,
): Standing {
  if (!server) return { is: 'ours' };
  const addressesOf = (names: string[]): Address[] =>
    names.slice(0, MOST_NAMES).flatMap((name) => toWebAddress(name) ?? []);
  const [resource] = addressesOf([...parameters.getAll('resource'), ...parameters.getAll('audience')]);
  if (resource) return isResource(resource, server) ? { is: 'ours' } : { is: 'elsewhere', address: spell(resource) };

  const scopes = (parameters.get('scope') ?? '').split(' ');
  const inScope = addressesOf(scopes.map((scope) => scope.replace(/\/[^/]*$/, '')));
  // Entra's issuer ends in a version, which its login page has further on.
  const issuers = resources
    .filter((metadata) => standingOfMetadata(metadata, server).is === 'ours')
    .flatMap(({ issuers }) => addressesOf(issuers.map((issuer) => issuer.replace(/\/v\d\.\d\/?$/, ''))));
  const tied = inScope.some((one) => isResource(one, server)) || issuers.some((one) => page && covers(one, page));
  return { is: tied ? 'ours' : 'untied' };
}
