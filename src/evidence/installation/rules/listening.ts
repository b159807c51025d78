import type { Setup } from '../../../case/reply';
import { type Address, isLoopback, statedAddress } from '../../address';
import type { Rule } from '../../reader';
import type { ListenerFact } from '../facts';
import { formatNameList, placesOf } from './brief';
import {
  countOutsideMentions,
  entersContainer,
  hasOmission,
  hasPortRelay,
  isForwarded,
  portInPaste,
} from './listening-hints';

/** What each situation means, and what to do about it. All but the last are reasons not to believe a pass. */
const SITUATIONS = {
  remote: ['inconclusive'],
  portUnknown: ['inconclusive', 'giveAddress'],
  absent: ['inconclusive', 'listAll'],
  container: ['inconclusive', 'published'],
  exposed: ['contradicts', 'bind'],
  declared: ['inconclusive', 'published'],
  otherAddress: ['inconclusive', 'giveAddress'],
  masked: ['inconclusive', 'giveAddress'],
  relayed: ['inconclusive'],
  forwarded: ['inconclusive'],
  portRelay: ['inconclusive'],
  partial: ['inconclusive', 'listAll'],
  secondPort: ['inconclusive'],
  loopback: ['supports'],
} as const;

type Judgement = [situation: keyof typeof SITUATIONS, listeners: ListenerFact[]];

const isOutside = ({ host }: ListenerFact): boolean => !isLoopback(host);

const portOf = ({ url, scheme }: Address): number => Number(url.port || (scheme === 'https' ? 443 : 80));

function listenersOn(port: number, listeners: ListenerFact[]): ListenerFact[] {
  const direct = listeners.filter(({ ports }) => ports[0] <= port && port <= ports[1]);
  // A container's port may be published a second time, under another number.
  const targets = new Set(direct.flatMap(({ target }) => target ?? []));
  return [...new Set([...direct, ...listeners.filter(({ target }) => target && targets.has(target))])];
}

function judge(listeners: ListenerFact[], port: number, server: Address | undefined, text: string): Judgement {
  const onPort = listenersOn(port, listeners);
  if (onPort.length === 0) return ['absent', listeners];

  const entered = entersContainer(text);
  const isInside = ({ inContainer, target }: ListenerFact): boolean => inContainer || (entered && !target);
  const onHost = onPort.filter((listener) => !isInside(listener));
  const exposed = onHost.filter(isOutside);
  // Beside a port published on loopback, a socket on every interface is most likely the container's own.
  const mayBeInside = onPort.some(({ target }) => target) && exposed.every(({ target }) => !target);
  if (onHost.length === 0 || (exposed.length > 0 && mayBeInside)) return ['container', onPort];
  if (exposed.length > 0) return ['exposed', exposed];

  const running = onHost.filter(({ onlyDeclared }) => !onlyDeclared);
  if (running.length === 0) return ['declared', onHost];
  if (server && !isLoopback(server.hostname)) return ['otherAddress', running];
  if (server?.masked) return ['masked', running];
  if (running.some(({ relayed }) => relayed)) return ['relayed', running];
  if (isForwarded(text, port)) return ['forwarded', running];
  if (hasPortRelay(text)) return ['portRelay', running];
  const isPartial = running.every(({ filtered }) => filtered) || hasOmission(text);
  const isRepublished = listeners.some((one) => one.target?.endsWith(`/${port}`) && isOutside(one));
  const explained = onPort.filter((one) => isInside(one) && isOutside(one)).length;
  if (isPartial || isRepublished || countOutsideMentions(text, port) > explained) return ['partial', running];
  const processes = new Set(running.map(({ process }) => process));
  const siblings = listeners.filter((one) => one.process && processes.has(one.process) && isOutside(one));
  return siblings.length > 0 ? ['secondPort', siblings] : ['loopback', running];
}

function isMeantToBeReached({ transport }: Setup, server: Address | undefined): boolean {
  if (transport === 'remote-http' || transport === 'local-http') return transport === 'remote-http';
  return server !== undefined && !isLoopback(server.hostname) && !server.url.port;
}

function spell({ host, ports }: ListenerFact): string {
  return `${host.includes(':') && !host.includes('[') ? `[${host}]` : host}:${ports[0] || '*'}`;
}

/** Whether the server's port can be reached from this computer only. */
export const listeningRule: Rule = (facts, { setup }, paste) => {
  const { listeners = [] } = facts;
  if (listeners.length === 0) return {};
  // A check record lists every socket, and the rest of its text is the server's words, not hints about the list.
  const text = facts.records ? '' : paste.text;
  const stated = statedAddress(setup.server);
  const server = stated.is === 'parsed' ? stated.address : undefined;
  const port = stated.is === 'absent' ? portInPaste(text) : server && portOf(server);
  const unjudged: Judgement = [isMeantToBeReached(setup, server) ? 'remote' : 'portUnknown', listeners];
  const [situation, shown] = port && unjudged[0] !== 'remote' ? judge(listeners, port, server, text) : unjudged;

  const [outcome, next] = SITUATIONS[situation];
  const params = { port: port ?? '', addresses: formatNameList(shown.map(spell)) };
  const reason = { key: `installation.listen.${situation}`, params } as const;
  const advice = next && { next: { key: `installation.next.${next}`, params } as const };
  return { findings: [{ requirement: 'bind-localhost', outcome, reason, ...advice, lines: placesOf(shown) }] };
};
