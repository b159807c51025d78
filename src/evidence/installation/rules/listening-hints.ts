/** What the rest of a paste says about a list of sockets: which port matters, and whether the list can be trusted. */

import { isLoopback } from '../../address';

const LOCAL_ENDPOINT =
  /\bhttps?:\/\/(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):(\d{2,5})(?:\/[\w.-]{1,40}){0,4}?\/(?:mcp|sse)\b/gi;
const LOCAL_REQUEST = /\bcurl(?:\.exe)? [^\n]{0,200}?\/\/(?:localhost|127\.0\.0\.1|\[::1\]):(\d{2,5})/g;
const OMISSION = /^[ \t]{0,20}[[(<]?(?:\.{3}|…|snip\b)|\b(?:righe omesse|(?:lines|rows) omitted|omissis)\b/im;
const CONTAINER_SHELL = /\b(?:ba|a|z)?sh$(?<= (?:exec|run) .{0,200})(?<=\b(?:docker|podman|kubectl)\b.{0,240})/m;
const TUNNEL = /ngrok|cloudflared|tailscale (?:funnel|serve)|localtunnel|devtunnel|ssh(?= [^\n]{0,200}-\w{0,4}[LR])/;
const FORWARDING_RULE = /portproxy|port-forward|forward-ports?|DNAT|proxy_?pass|reverse_proxy/;
const FORWARDER = new RegExp(String.raw`\b(?:${TUNNEL.source}|${FORWARDING_RULE.source})\b`, 'i');
/** Programs whose only job is to pass a port on to another. */
const PORT_RELAY = /\b(?:socat|rinetd|redir|frpc|autossh|stunnel4?|simpleproxy)\b/i;

/** The one port that the paste's own addresses give for the MCP server. */
export function portInPaste(text: string): number | undefined {
  const portsOf = (pattern: RegExp): number[] => [
    ...new Set(Array.from(text.matchAll(pattern), (match) => Number(match[1]))),
  ];
  const endpoints = portsOf(LOCAL_ENDPOINT);
  const ports = endpoints.length > 0 ? endpoints : portsOf(LOCAL_REQUEST);
  return ports.length === 1 ? ports[0] : undefined;
}

/** Whether a line stands for lines that somebody left out. */
export const hasOmission = (text: string): boolean => OMISSION.test(text);

/** Whether a shell was opened in a container: whatever follows may have been typed there, under any prompt. */
export const entersContainer = (text: string): boolean => CONTAINER_SHELL.test(text);

/** Whether a tunnel or a forwarding rule names the port. Its own rows are no sockets. */
export function isForwarded(text: string, port: number): boolean {
  const start = text.search(FORWARDER);
  if (start < 0) return false;
  const namesPort = new RegExp(String.raw`\b${port}\b`);
  const rows = text.slice(start).split('\n');
  return rows.some((row) => namesPort.test(row) && !row.includes('LISTEN'));
}

/** Whether such a program is named at all, since a list of sockets does not show where it passes its port on to. */
export const hasPortRelay = (text: string): boolean => PORT_RELAY.test(text);

/** Counts outside addresses on the port, by number or by name, since a wrapped or cut row escapes the readers. */
export function countOutsideMentions(text: string, port: number): number {
  const outsideIp = String.raw`(?<![\d.])(?!127\.)\d{1,3}(?:\.\d{1,3}){3}`;
  const byNumber = new RegExp(String.raw`(?:${outsideIp}|\*|::\]?)(?:[:.]| {1,40})${port}(?!\d)`, 'g');
  const byName = new RegExp(String.raw`//([a-z][\w.-]{0,100}):${port}(?!\d)`, 'gi');
  const names = Array.from(text.matchAll(byName), (match) => match[1] ?? '');
  return (text.match(byNumber)?.length ?? 0) + names.filter((name) => !isLoopback(name)).length;
}
