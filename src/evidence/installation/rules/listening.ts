import type { Setup } from '../../../case/reply';
import type { Key } from '../../../i18n/keys';
import type { Finding, Outcome } from '../../reading';
import type { ListenerFact } from '../facts';
import { addressOf, isLoopback } from './address';
import { named, placesOf } from './brief';

const LOCAL_ENDPOINT =
  /\bhttps?:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):(\d{2,5})(?:\/[\w.-]{1,40}){0,4}?\/(?:mcp|sse)\b/gi;
const LOCAL_REQUEST = /\bcurl(?:\.exe)? [^\n]{0,200}?\/\/(?:localhost|127\.0\.0\.1|\[::1\]):(\d{2,5})/g;

// A line that stands for the lines somebody left out.
const OMISSION = /^[ \t]{0,20}[[(<]?(?:\.{3}|…|snip\b)|\b(?:righe omesse|(?:lines|rows) omitted|omissis)\b/im;

// Whatever follows may have been typed inside the container, under any prompt.
const CONTAINER_SHELL = /\b(?:ba|a|z)?sh$(?<= (?:exec|run) .{0,200})(?<=\b(?:docker|podman|kubectl)\b.{0,240})/m;

const FORWARDER = /\b(?:portproxy|ngrok|cloudflared|tailscale (?:funnel|serve)|localtunnel|devtunnel)\b/i;

/** The one port that the paste's own addresses give for the MCP server. */
function portInPaste(text: string): number | undefined {
  const portsOf = (pattern: RegExp): number[] => [
    ...new Set(Array.from(text.matchAll(pattern), (match) => Number(match[1]))),
  ];
  const endpoints = portsOf(LOCAL_ENDPOINT);
  const ports = endpoints.length > 0 ? endpoints : portsOf(LOCAL_REQUEST);
  return ports.length === 1 ? ports[0] : undefined;
}

/** Counts what looks like an outside address on the port, since a wrapped or cut row escapes the readers. */
function outsideMentions(text: string, port: number): number {
  const mention = new RegExp(
    String.raw`(?:(?<![\d.])(?!127\.)\d{1,3}(?:\.\d{1,3}){3}|\*|::\]?)(?:[:.]| {1,40})${port}(?!\d)`,
    'g',
  );
  return text.match(mention)?.length ?? 0;
}

export function listeningFindings(listeners: ListenerFact[], text: string, setup: Setup): Finding[] {
  if (listeners.length === 0) return [];
  const server = addressOf(setup.server);
  const port = setup.server?.trim()
    ? server && Number(server.port || (server.protocol === 'https:' ? 443 : 80))
    : portInPaste(text);
  const say = (outcome: Outcome, facts: ListenerFact[], reason: Key, next?: Key): Finding[] => {
    const addresses = named(
      facts.map(({ host, ports }) => `${host.includes(':') && !host.includes('[') ? `[${host}]` : host}:${ports[0]}`),
    );
    const params = { port: port ?? '', addresses };
    const finding = { requirement: 'bind-localhost', outcome, reason: { key: reason, params }, lines: placesOf(facts) };
    return [next ? { ...finding, next: { key: next, params } } : finding];
  };
  const doubt = (facts: ListenerFact[], reason: Key, next?: Key): Finding[] => say('inconclusive', facts, reason, next);

  const local = !server || isLoopback(server.hostname);
  if (setup.transport === 'remote-http' || (!local && setup.transport !== 'local-http' && !server.port))
    return doubt(listeners, 'installation.listen.remote');
  if (!port) return doubt(listeners, 'installation.listen.portUnknown', 'installation.next.giveAddress');

  const direct = listeners.filter(({ ports }) => ports[0] <= port && port <= ports[1]);
  // A container's port may be published a second time, under another number.
  const targets = new Set(direct.flatMap(({ target }) => target ?? []));
  const onPort = [...new Set([...direct, ...listeners.filter(({ target }) => target && targets.has(target))])];
  if (onPort.length === 0) return doubt(listeners, 'installation.listen.absent', 'installation.next.listAll');

  const entered = CONTAINER_SHELL.test(text);
  const isInside = ({ inContainer, target }: ListenerFact): boolean => inContainer || (entered && !target);
  const onHost = onPort.filter((listener) => !isInside(listener));
  const inside = onPort.filter(isInside);
  const exposed = onHost.filter(({ host }) => !isLoopback(host));
  // Beside a port published on loopback, a socket on every interface is most likely the container's own.
  const unclear = targets.size > 0 && exposed.length > 0 && exposed.every(({ target }) => !target);
  if (onHost.length === 0 || unclear)
    return doubt(onPort, 'installation.listen.container', 'installation.next.published');
  if (exposed.length > 0) return say('contradicts', exposed, 'installation.listen.exposed', 'installation.next.bind');

  if (!local) return doubt(onHost, 'installation.listen.otherAddress', 'installation.next.giveAddress');
  if (onHost.some(({ relayed }) => relayed)) return doubt(onHost, 'installation.listen.relayed');
  // The forwarder's own rows are no sockets, but they name the port again.
  const forwarder = text.search(FORWARDER);
  if (forwarder >= 0 && new RegExp(`\\b${port}\\b(?!.*LISTEN)`).test(text.slice(forwarder, forwarder + 1000)))
    return doubt(onHost, 'installation.listen.forwarded');
  const explained = inside.filter(({ host }) => !isLoopback(host)).length;
  const forwarded = listeners.some(({ target, host }) => target?.endsWith(`/${port}`) && !isLoopback(host));
  const partial = onHost.every(({ filtered }) => filtered) || OMISSION.test(text);
  if (partial || forwarded || outsideMentions(text, port) > explained)
    return doubt(onHost, 'installation.listen.partial', 'installation.next.listAll');
  const processes = new Set(onHost.map(({ process }) => process));
  const siblings = listeners.filter(({ process, host }) => process && processes.has(process) && !isLoopback(host));
  if (siblings.length > 0) return doubt(siblings, 'installation.listen.secondPort');
  return say('supports', onHost, 'installation.listen.loopback');
}
