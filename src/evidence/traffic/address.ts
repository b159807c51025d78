import { isLoopback } from '../installation/rules/address';
import { PLACEHOLDER } from '../placeholder';
import type { Address } from './facts';

const LONGEST_ADDRESS = 4000;
const PLACEHOLDERS = new RegExp(PLACEHOLDER, 'g');

/** An HTTP address, with or without its scheme. Nothing if a variable hides where it leads. */
export function toAddress(text = ''): Address | undefined {
  // Placeholders are numbered within one item, so their numbers say nothing across the setup and a paste.
  const typed = text.slice(0, LONGEST_ADDRESS).trim().replace(PLACEHOLDERS, 'secret').split(/[?#]/)[0] ?? '';
  const scheme = /^([a-z][\w+.-]{0,20}):\/\//i.exec(typed)?.[1]?.toLowerCase();
  const whole = scheme ? typed : `http://${typed}`;
  if (/^\/|[\s$<…]/.test(typed) || !/^https?:/i.test(whole) || !URL.canParse(whole)) return undefined;
  const { hostname, port, pathname } = new URL(whole);
  const name = isLoopback(hostname) ? 'localhost' : hostname.replace(/\.$/, '');
  const usual = port === '' || (!scheme && port === '443');
  return { scheme, host: usual ? name : `${name}:${port}`, path: pathname.replace(/\/$/, '') };
}

/** Only what is written as a web address: an application's id is not one, though it could pass for a host. */
export const toWebAddress = (text = ''): Address | undefined => (/^https?:/i.test(text) ? toAddress(text) : undefined);

export const hostnameOf = ({ host }: Address): string => host.replace(/:\d+$/, '');

export const sameHost = (a: Address, b: Address): boolean =>
  a.host === b.host && (!a.scheme || !b.scheme || a.scheme === b.scheme);

/** A resource may be named by its whole address or by a part that leads to it. */
export const covers = (resource: Address, endpoint: Address): boolean =>
  resource.host === endpoint.host && `${endpoint.path}/`.startsWith(`${resource.path}/`);

export const spell = ({ host, path }: Address): string => `${host}${path}`.slice(0, 200);
