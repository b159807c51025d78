import type { Setup } from '../../case/reply';
import { covers, sameHost, spell, toAddress, toWebAddress } from './address';
import type { Address, Exchange } from './facts';

/** The exchanges with one address. A test and its control are compared only within one. */
export interface Endpoint {
  address?: Address;
  exchanges: Exchange[];
}

/** Whether evidence is about the server of the setup. `untied`: a login address that names no server. */
export type Standing = { is: 'ours' | 'unshown' | 'untied' } | { is: 'elsewhere'; address: string };

export function serverOf({ server = '' }: Setup): Address | undefined {
  return toAddress(/https?:\/\/\S+/i.exec(server)?.[0] ?? (/[.:]|^localhost/i.test(server) ? server : undefined));
}

export const isDiscovery = ({ request }: Exchange): boolean => request?.url.includes('/.well-known/') ?? false;

/** An address without a path names the whole host. */
const isServer = (address: Address, server: Address): boolean =>
  sameHost(address, server) && (server.path === '' || address.path === server.path);

function speaksMcp({ request, response, call, answer, challenge }: Exchange): boolean {
  const headers = [...(request?.headers.keys() ?? []), ...response.headers.keys()];
  return (
    Boolean(call || answer.isJsonRpc || challenge?.has('resource_metadata')) ||
    headers.some((name) => name.startsWith('mcp-')) ||
    /\/(?:mcp|sse)\/?(?:\?|$)/i.test(request?.url ?? '')
  );
}

/** A paste may also call the issuer, a health check or another API: those say nothing of the MCP server. */
export function endpointsOf(exchanges: Exchange[], server: Address | undefined): Endpoint[] {
  const endpoints: Endpoint[] = [];
  for (const exchange of exchanges.filter((one) => !isDiscovery(one))) {
    const { address, request } = exchange;
    const known = endpoints.find((one) =>
      address && one.address
        ? sameHost(address, one.address) && address.path === one.address.path
        : request?.url === one.exchanges[0]?.request?.url,
    );
    if (known) known.exchanges.push(exchange);
    else endpoints.push({ address, exchanges: [exchange] });
  }
  return endpoints.filter(
    ({ address, exchanges }) =>
      exchanges.some(speaksMcp) || (address && server && address.path === server.path && sameHost(address, server)),
  );
}

export function standingOf({ address, exchanges }: Endpoint, server: Address | undefined): Standing {
  if (!server) return { is: 'ours' };
  if (address) return isServer(address, server) ? { is: 'ours' } : { is: 'elsewhere', address: spell(address) };

  // With the address out of sight, the server may still name itself, or be named by a token that it took.
  const named = exchanges.flatMap(({ challenge }) => {
    const document = toWebAddress(challenge?.get('resource_metadata'));
    return document ? [{ ...document, path: document.path.replace(/\/\.well-known\/[^/]*/, '') }] : [];
  });
  const audiences = exchanges
    .filter(({ response }) => response.status === 200)
    .flatMap(({ credential }) => (typeof credential === 'object' ? (credential.claims?.aud ?? []) : []))
    .flatMap((audience) => toWebAddress(audience) ?? []);
  const hints = named.length > 0 ? named : audiences;
  const [stranger] = hints.filter((hint) => !isResource(hint, server));
  if (stranger && hints.every((hint) => !isResource(hint, server)))
    return { is: 'elsewhere', address: spell(stranger) };
  return { is: named.length > 0 && !stranger ? 'ours' : 'unshown' };
}

/** Whether a resource identifier, as in metadata or a login address, stands for the server. */
export const isResource = (resource: Address, server: Address): boolean =>
  covers(resource, server) || (server.path === '' && resource.host === server.host);
