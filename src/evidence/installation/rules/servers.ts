import type { Setup } from '../../../case/reply';
import { PLACEHOLDER } from '../../placeholder';
import type { Finding, Warning } from '../../reading';
import type { ServerFact } from '../facts';
import type { Launch } from '../launch';
import { isElsewhere } from './address';
import { named, placesOf } from './brief';

export type Server = ServerFact & Launch;

const KEY_PARAMETER =
  /[?&](?:[\w-]{0,30}(?:api[_-]?key|token|secret|password|chiave)|key|auth(?!=(?:oauth|none)))=[^&#]/i;
const KEY_VARIABLE = /[${][\w:{]{0,40}(?:key|token|secret|chiave)/i;

const namesOf = (servers: Server[]): { servers: string } => ({ servers: named(servers.map(({ name }) => name)) });

/** `maybe`: an opaque part of the path may be a tenant's id when the entry logs in some other way. */
function keyInAddress({ url, bridgeTo, hasLogin, command }: Server, setup: Setup): 'yes' | 'maybe' | undefined {
  const address = (url ?? bridgeTo ?? '').slice(0, 4000);
  const [path = '', query = ''] = address.split('?');
  if (KEY_PARAMETER.test(address) || KEY_VARIABLE.test(address.replace(/^[^/]*(?:\/\/[^/]*)?/, ''))) return 'yes';
  if (!PLACEHOLDER.test(path) && !PLACEHOLDER.test(query)) return undefined;
  return hasLogin || setup.login === 'oauth' || command.includes('--header') ? 'maybe' : 'yes';
}

export function addressFindings(servers: Server[], setup: Setup): Finding[] {
  const keyed = servers.filter((server) => keyInAddress(server, setup));
  const certain = keyed.filter(
    (server) => keyInAddress(server, setup) === 'yes' && !isElsewhere(server.url ?? server.bridgeTo, setup.server),
  );
  const shown = certain.length > 0 ? certain : keyed;
  if (shown.length === 0) return [];
  return [
    {
      requirement: setup.login === 'oauth' ? 'token-not-in-url' : 'api-key-checked',
      outcome: certain.length > 0 ? 'contradicts' : 'inconclusive',
      reason: { key: `installation.address.${certain.length > 0 ? 'key' : 'maybeKey'}`, params: namesOf(shown) },
      next: { key: 'installation.next.keyInHeader' },
      lines: placesOf(shown),
    },
  ];
}

/**
 * A setup that says stdio and no bridge rules out every question about the login. Where the bridge is surely the connection
 * under review, a contradiction puts that in dispute, so that the case cannot pass without a person looking at it.
 */
export function bridgeReading(servers: Server[], setup: Setup): { findings: Finding[]; warnings: Warning[] } {
  const bridges = servers.filter(({ bridgeTo }) => bridgeTo !== undefined);
  if (bridges.length === 0 || setup.bridge === true) return { findings: [], warnings: [] };
  const [params, lines] = [namesOf(bridges), placesOf(bridges)];
  if (setup.transport !== 'stdio')
    return { findings: [], warnings: [{ message: { key: 'installation.warning.bridge', params }, lines }] };

  const message = { key: 'installation.warning.bridgeCalledStdio', params } as const;
  const ours = bridges.some(({ bridgeTo }) => !isElsewhere(bridgeTo, setup.server));
  const sure = setup.bridge === false && ours && (bridges.length === servers.length || Boolean(setup.server?.trim()));
  const outcome = sure ? 'contradicts' : 'inconclusive';
  return {
    findings: [
      {
        requirement: 'login-required',
        outcome,
        reason: message,
        next: { key: 'installation.next.declareBridge' },
        lines,
      },
    ],
    warnings: [{ message, lines }],
  };
}
