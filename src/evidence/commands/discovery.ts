import {
  BODY,
  find,
  get,
  HEAD,
  type Step,
  set,
  URL_OF_SERVER,
  unless,
  type Variable,
  variable,
  type Word,
  when,
} from './script';

const NAMED = variable('named');
const ISSUER = variable('issuer');
const FOUND = variable('found');
const SITE = variable('site');
const ROUTE = variable('route');

// A server chooses these addresses, so they hold nothing that could end an argument.
const QUOTED_ADDRESS = '"(https?://[^" ]+)"';

const split = (address: Variable): Step[] => [
  find(SITE, address, '(https?://[^/?]+)'),
  find(ROUTE, address, 'https?://[^/?]+(/[^?]*[^/?])'),
];

/** Tries each address until one answers with this field. */
function firstWith(field: string, addresses: Word[]): Step[] {
  return addresses.map((address) => unless(FOUND, get(address), find(FOUND, BODY, `.*"(${field})" *:`)));
}

/** After a 401: the address that it names, then the well-known one with the server's path, then the one at the root. */
export const RESOURCE_METADATA: Step[] = [
  find(NAMED, HEAD, `.*resource_metadata=${QUOTED_ADDRESS}`),
  set(FOUND, ''),
  when(NAMED, get(NAMED), find(FOUND, BODY, '.*"(resource)" *:')),
  ...split(URL_OF_SERVER),
  ...firstWith('resource', [
    [SITE, '/.well-known/oauth-protected-resource', ROUTE],
    [SITE, '/.well-known/oauth-protected-resource'],
  ]),
];

/** After the resource's metadata: its first issuer's, in the order that the specification gives. */
export const ISSUER_METADATA: Step[] = [
  find(ISSUER, BODY, `.*"authorization_servers" *: *[[][^"]*${QUOTED_ADDRESS}`),
  when(
    ISSUER,
    set(FOUND, ''),
    ...split(ISSUER),
    ...firstWith('issuer', [
      [SITE, '/.well-known/oauth-authorization-server', ROUTE],
      [SITE, '/.well-known/openid-configuration', ROUTE],
      [SITE, ROUTE, '/.well-known/openid-configuration'],
    ]),
  ),
];
