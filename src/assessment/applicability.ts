import type { Setup } from '../case/reply';
import type { Requirement } from '../checklist/schema';
import type { Exclusion } from './types';

type Flag = Requirement['requires'][number];

/** True only on the integrator's explicit word: what is unknown rules nothing out. */
const DENIES: Record<Flag, (setup: Setup) => boolean> = {
  oauth: ({ login }) => login !== undefined && login !== 'oauth',
  apiKey: ({ login }) => login !== undefined && login !== 'api-key',
  authenticated: ({ login }) => login === 'none',
  userLogin: ({ userLogin }) => userLogin === false,
  downstreamApis: ({ downstreamApis }) => downstreamApis === false,
  stateHandles: ({ stateHandles }) => stateHandles === false,
  usesSecrets: ({ usesSecrets }) => usesSecrets === false,
};

function overOtherTransport({ transports }: Requirement, { transport, bridge }: Setup): boolean {
  if (transport === undefined || transports.includes(transport)) return false;
  // A bridge looks like stdio and is a remote connection, so stdio rules that out only once a bridge is denied.
  return !(transport === 'stdio' && bridge !== false && transports.includes('remote-http'));
}

/** The field by which a setup rules a requirement out, if it does. */
export function exclusion(requirement: Requirement, setup: Setup): Exclusion | undefined {
  if (overOtherTransport(requirement, setup)) return 'transport';
  return requirement.requires.find((flag) => DENIES[flag](setup));
}

export function failsOutright(requirement: Requirement, setup: Setup): boolean {
  return requirement.failedByNoLogin === true && setup.login === 'none' && !exclusion(requirement, setup);
}

/** Only the assistant's vendor can check it. Behind a bridge the OAuth client is the bridge, which anyone can read. */
export function hiddenInAssistant(requirement: Requirement, setup: Setup): boolean {
  if (!requirement.insideClosedClient || setup.closed !== true) return false;
  return setup.bridge === false || !requirement.requires.includes('oauth');
}
