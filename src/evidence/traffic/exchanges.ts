import type { Paste } from '../paste';
import { toAddress } from './address';
import { answerOf, callOf } from './body';
import { challengeOf, credentialOf } from './credential';
import type { Exchange, Printed, Request } from './facts';
import { type Piece, piecesOf } from './pieces';
import { placesIn } from './places';
import { readCurlOutput } from './readers/curl-output';
import { readPowerShellOutput } from './readers/powershell-output';
import { type Command, type Run, runsOf } from './runs';

/** Far more than any test needs; they bound the time that a hostile text can take. */
const MOST_EXCHANGES = 100;
const MOST_LINES = 20_000;
const SIGN_OF_HTTP = /HTTP\/\d|^StatusCode|\b(?:curl(?:\.exe)?|iwr|irm|invoke-(?:webrequest|restmethod))[ :]/im;
const NO_CONNECTION = /^curl: \((?:[1-7]|35|52|60)\)/;
const BODY_ALONE = /^(?:\{|event:|data:|(?:resource|jsonrpc|result)\b)/;
const STATUS_ALONE =
  /(?:^|\})(?:(?:http|status|stato|cod)[\w ]{0,10}[:= ] ?)?([1-5]\d\d)%?$|returned error: ([45]\d\d)/i;

/** Output with no head: a body, a status that the command asked for, or both. */
function readBare(output: Piece[], commands: Command[]): Printed[] {
  const shown = output.filter(({ text }) => text !== '');
  const format = commands[0]?.program === 'powershell' ? 'powershell' : 'curlHeaders';
  const statuses = shown.flatMap(({ text, line }) => {
    const [, asked, failed] = STATUS_ALONE.exec(text.slice(-200)) ?? [];
    return (asked ?? failed) ? [{ status: Number(asked ?? failed), line }] : [];
  });
  if (commands.length > 1)
    return statuses.map(({ status, line }) => ({
      format,
      response: { status, headers: new Map(), body: '', line },
      lines: [line, line],
    }));
  const body = shown
    .flatMap(({ text }) => (/^[^{]*\b[1-5]\d\d%?$/.test(text.slice(0, 200)) && !text.includes('"') ? [] : [text]))
    .join('\n');
  const [first, last] = [shown[0], shown.at(-1)];
  const status = statuses.length === 1 ? statuses[0]?.status : undefined;
  if (!first || !last || (status === undefined && !BODY_ALONE.test(body))) return [];
  const line = (status && statuses[0]?.line) || first.line;
  return [{ format, response: { status, headers: new Map(), body, line }, lines: [first.line, last.line] }];
}

const locationOf = ({ response: { status = 0, headers } }: Printed): string | undefined =>
  status >= 300 && status < 400 ? headers.get('location') : undefined;

/** The request that curl makes after a redirect: it keeps credentials from other hosts, and may drop the body. */
function redirected(request: Request, from: Printed): Request | undefined {
  const location = locationOf(from) ?? '';
  if (!URL.canParse(location, request.url)) return undefined;
  const url = new URL(location, request.url);
  const leaves = url.origin !== new URL(request.url).origin;
  const headers = new Map([...request.headers].filter(([name]) => !leaves || !/^(?:authorization|cookie)$/.test(name)));
  const kept = (from.response.status ?? 0) >= 307;
  return {
    ...request,
    url: url.href,
    headers,
    method: kept ? request.method : 'GET',
    body: kept ? request.body : undefined,
  };
}

/** A trace shows what really went out. The command adds the body, and the address if the trace leaves doubt. */
function joined(traced: Request | undefined, asked: Request | undefined): Request | undefined {
  if (!traced || !asked) return traced ?? asked;
  const [seen, typed] = [toAddress(traced.url), toAddress(asked.url)];
  if (seen && typed && seen.path !== typed.path) return traced;
  const trust = typed && (!seen || seen.host === typed.host || asked.headers.has('host'));
  const url = trust || asked.url.startsWith('$diverted') ? asked.url : traced.url;
  // People hide a token by deleting its line, and the command then tells what the trace no longer does.
  const restored = [...asked.headers].filter(([name]) => !traced.whole || name === 'authorization');
  const headers = new Map([...restored, ...traced.headers]);
  return { ...traced, url, headers, body: traced.body ?? asked.body };
}

function readRun({ commands, output }: Run): Printed[] {
  const headed = [readCurlOutput(output, MOST_EXCHANGES), readPowerShellOutput(output, MOST_EXCHANGES)].flat();
  const printed = headed.length > 0 || commands.length === 0 ? headed : readBare(output, commands);
  const chains: Printed[][] = [];
  for (const one of printed.sort((a, b) => a.lines[0] - b.lines[0])) {
    const previous = chains.at(-1)?.at(-1);
    if (previous && locationOf(previous)) chains.at(-1)?.push(one);
    else chains.push([one]);
  }
  // Output is matched with commands only where there is one way to do it.
  const last = commands.at(-1);
  const alone = last && (commands.length === 1 || (last.prompted && chains.length === 1));
  const unanswered = output.some(({ text }) => NO_CONNECTION.test(text));
  const owners = unanswered ? [] : commands.length === chains.length ? commands : alone ? [last] : [];
  return chains.flatMap((chain, index) => {
    const command = owners[index];
    let asked = command?.request;
    return chain.map((one, hop) => {
      const request = joined(one.request, asked);
      asked = request && redirected(request, one);
      const adjacent = command && hop === 0 && owners.length === 1;
      return { ...one, request, typed: command?.lines, lines: adjacent ? [command.lines[0], one.lines[1]] : one.lines };
    });
  });
}

/** Every request and response of a paste, in order. `cut`: there were too many, and the rest is unread. */
export function readExchanges({ text, lines }: Paste): { exchanges: Exchange[]; cut: boolean } {
  if (!SIGN_OF_HTTP.test(text)) return { exchanges: [], cut: false };
  const { runs, cut } = runsOf(piecesOf(lines.slice(0, MOST_LINES)));
  const printed: Printed[] = [];
  for (const run of runs)
    if (printed.length <= MOST_EXCHANGES && run.output.length > 0)
      printed.push(...readRun(run).slice(0, MOST_EXCHANGES + 1));
  const exchanges = printed.slice(0, MOST_EXCHANGES).map((one, order): Exchange => {
    const { request, response } = one;
    const read = {
      ...one,
      order,
      address: toAddress(request?.url),
      credential: request && credentialOf(request),
      call: request && callOf(request),
      answer: answerOf(response),
      challenge: challengeOf(response.headers.get('www-authenticate')),
      time: timeOf(response.headers.get('date')),
    };
    return { ...read, places: placesIn(lines, read) };
  });
  return { exchanges, cut: cut || lines.length > MOST_LINES || printed.length > MOST_EXCHANGES };
}

/** Only HTTP's own form, which every engine reads alike. */
function timeOf(date = ''): number | undefined {
  return (/^\w{3}, \d\d? \w{3} \d{4} [\d:]{8} GMT$/.test(date) && Date.parse(date) / 1000) || undefined;
}
