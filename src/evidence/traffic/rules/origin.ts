import type { Finding } from '../../reading';
import { hostnameOf, toAddress, toWebAddress } from '../address';
import type { Endpoint } from '../endpoints';
import type { Address, Exchange } from '../facts';
import {
  credentialIn,
  isServed,
  lacksScope,
  sameOtherKeys,
  sameRequest,
  sentHeader,
  statusOf,
  wordsOf,
} from './exchange';
import { about, decisive } from './finding';

/** `familiar`: a server might well allow it. `hostile`: none would. */
type Kind = 'familiar' | 'foreign' | 'hostile';

const HOSTILE = /^null$|\.invalid$|evil|attac[kc]|malicious|malevol|estrane|foreign|untrusted|cattiv|ostile|rebind/;
const ASSISTANT =
  /(?:^|\.)(?:claude\.ai|claude\.com|anthropic\.com|chatgpt\.com|openai\.com|vscode\.dev|cursor\.com|microsoft\.com|google\.com|mistral\.ai)$/;
const OWN_SITE = /^(?:www|app|portal|portale|intranet|chat|assistente|assistant|gestionale|erp)\./;
const BLAMES_ORIGIN =
  /(?:invalid|forbidden|disallowed|untrusted|unauthori[sz]ed|unknown|unrecogni[sz]ed|bad|blocked|illegal)[ _-]origin(?! server)|(?<!\b(?:of|di) |\bd['’])\borigine?(?:\b|_)(?! server).{0,80}(?:not[ _](?:allowed|permitted|trusted)|non[ _](?:è )?(?:consentit|ammess|valid|autorizzat|permess|riconosciut))|cross-origin request|invalid cors request/i;
const BLAMES_HOST = /invalid[ _]host|host (?:header|not|non)|host_not/i;
const say = about('origin-validated-403', 'origin');
const repeat = { next: 'traffic.next.originPair' } as const;

function kindOf(origin: string, server: Address | undefined): Kind {
  const address = toWebAddress(origin);
  const name = address ? hostnameOf(address) : origin.toLowerCase();
  const own = server ? hostnameOf(server) : '';
  if (name === 'localhost' || name === own) return 'familiar';
  // A name that only begins like a trusted one is how a sloppy check is caught out.
  if (HOSTILE.test(name) || [own, 'localhost', '127.0.0.1'].some((trusted) => name.startsWith(`${trusted}.`)))
    return 'hostile';
  if (!address || ASSISTANT.test(name)) return 'familiar';
  const domain = own.split('.').slice(-2).join('.');
  // Anybody's test may use the example domains, so sharing one of them means nothing.
  const shared = `.${name}`.endsWith(`.${domain}`) && (!/^(?:example|esempio)\./.test(domain) || OWN_SITE.test(name));
  return shared ? 'familiar' : 'foreign';
}

function judgeRefusal(test: Exchange, origin: string, { address, exchanges }: Endpoint): Finding {
  const params = { origin: origin.slice(0, 200) };
  const words = wordsOf(test);
  const host = toAddress(sentHeader(test, 'host'));
  if (BLAMES_HOST.test(words)) return say('inconclusive', 'traffic.origin.hostCheck', [test], repeat);
  if (BLAMES_ORIGIN.test(words)) return say('supports', 'traffic.origin.named', [test], { params });
  if (host && address && host.host !== address.host)
    return say('inconclusive', 'traffic.origin.hostCheck', [test], repeat);
  if (lacksScope(test)) return say('inconclusive', 'traffic.origin.scope', [test], repeat);
  const who = (one: Exchange): unknown => credentialIn(one)?.value ?? one.credential;
  const asked = (one: Exchange): string => JSON.stringify([one.call?.arguments, sentHeader(one, 'mcp-session-id')]);
  const control = exchanges.find(
    (one) =>
      isServed(one) &&
      sameRequest(one, test, 'origin') &&
      sameOtherKeys(one, test) &&
      who(one) === who(test) &&
      asked(one) === asked(test) &&
      one.request?.whole &&
      test.request?.whole,
  );
  return control
    ? say('supports', 'traffic.origin.refused', [control, test], { params })
    : say('inconclusive', 'traffic.origin.noControl', [test], repeat);
}

/** What the server does with a request from a web page that it has no reason to know. */
export function originFindings(endpoint: Endpoint): Finding[] {
  const tries = endpoint.exchanges.flatMap((test) => {
    const origin = sentHeader(test, 'origin');
    return origin ? [{ test, origin, kind: kindOf(origin, endpoint.address) }] : [];
  });
  const strange = tries.filter(({ kind, test }) => kind !== 'familiar' && test.request?.method !== 'OPTIONS');
  const refusals = strange
    .filter(({ test }) => statusOf(test) === 403)
    .map(({ test, origin }) => judgeRefusal(test, origin, endpoint));
  const hasList = refusals.some(({ outcome }) => outcome === 'supports');

  const served = strange.filter(({ test }) => isServed(test));
  const sure = served.find(({ kind }) => kind === 'hostile' || !hasList);
  const [first] = sure ? [sure] : served;
  if (first) {
    const params = { origin: first.origin.slice(0, 200) };
    return sure
      ? [say('contradicts', 'traffic.origin.served', [first.test], { params, next: 'traffic.next.checkOrigin' })]
      : [say('inconclusive', 'traffic.origin.perhapsAllowed', [first.test], { params, ...repeat })];
  }

  // One refusal does not make up for another request that got past the check, even if it then failed.
  const through = strange.find(({ test }) => statusOf(test) >= 200 && statusOf(test) < 300);
  const others = (through ? [through] : tries).map(({ test, origin, kind }) => {
    const options = { params: { origin: origin.slice(0, 200), status: statusOf(test) }, ...repeat };
    if (test.request?.method === 'OPTIONS') return say('inconclusive', 'traffic.origin.preflight', [test], repeat);
    if (statusOf(test) === 401) return say('inconclusive', 'traffic.origin.loginFirst', [test], repeat);
    if (statusOf(test) === 0) return say('inconclusive', 'traffic.origin.unseen', [test], repeat);
    return say(
      'inconclusive',
      kind === 'familiar' ? 'traffic.origin.perhapsAllowed' : 'traffic.origin.otherStatus',
      [test],
      options,
    );
  });
  const unseen = endpoint.exchanges
    .filter((one) => !one.request && statusOf(one) === 403 && BLAMES_ORIGIN.test(wordsOf(one)))
    .map((one) => say('inconclusive', 'traffic.origin.unseen', [one], repeat));
  return through ? others : decisive([...unseen, ...others, ...refusals]);
}
