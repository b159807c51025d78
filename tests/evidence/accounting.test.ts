// A pass must account for everything in its paste, and for where it was earned.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bearer, failure, read, result, rpc, SERVER, STYLES, write } from './traffic-samples';

const own = { headers: bearer() };
const call = (sub, name, given, text, isError) => ({
  headers: bearer({ sub }),
  json: rpc('tools/call', { name, arguments: given }),
  body: result({ content: [{ type: 'text', text }], isError }),
});
const cart = { cart: 'c-81f3a' };
const routed = (method) => ({ ...bearer(), 'MCP-Protocol-Version': '2026-07-28', 'Mcp-Method': method });
const opened = [call('carla', 'open_cart', {}, 'Cart c-81f3a opened.'), call('carla', 'view_cart', cart, '3 items')];

/** For each requirement, exchanges that support it. */
const PASSES = {
  'login-required': [own, { status: 401 }],
  'token-audience-401': [own, { headers: bearer({ aud: 'https://crm.rossi.test' }), status: 401 }],
  'api-key-checked': [
    { headers: { 'X-API-Key': 'FAKE-right-0001' } },
    { headers: { 'X-API-Key': 'FAKE-wrong-0002' }, status: 401 },
  ],
  'origin-validated-403': [own, { headers: { ...bearer(), Origin: 'https://example.invalid' }, status: 403 }],
  'headers-match-body': [
    { headers: routed('tools/list') },
    { headers: routed('ping'), status: 400, body: failure('No', -32020) },
  ],
  'handle-bound-to-caller': [...opened, call('dino', 'view_cart', cart, 'No such cart', true)],
  'handle-not-authentication': [...opened, { ...opened[1], headers: {}, status: 401, body: '' }],
  'server-access-controls': [
    call('dino', 'send_invoice', { number: 7 }, 'Permission denied', true),
    call('carla', 'send_invoice', { number: 7 }, 'Sent'),
  ],
};

const supported = (exchanges, style, server = SERVER) =>
  read(write(exchanges, style), { server }).findings.flatMap(({ requirement, outcome }) =>
    outcome === 'supports' ? [requirement] : [],
  );

const requirement = fc.constantFrom(...Object.keys(PASSES));
const style = fc.constantFrom(...STYLES);
const word = fc.stringMatching(/^[a-z]{3,8}$/);

test.each(Object.entries(PASSES))('the pair for %s supports it in every style of paste', (id, exchanges) => {
  expect(STYLES.filter((one) => !supported(exchanges, one).includes(id))).toEqual([]);
});

test('a served request without a credential, anywhere on the host and in the paste, removes every pass', async () => {
  const url = fc.oneof(
    fc.constantFrom(
      SERVER,
      'https://erp.rossi.test/api/sse',
      'https://erp.rossi.test:8443/api/mcp',
      'http://erp.rossi.test:8000/mcp',
    ),
    word.map((path) => `https://erp.rossi.test/${path}`),
    word.map((value) => `${SERVER}?mode=${value}`),
  );
  const json = fc.constantFrom(rpc('initialize'), rpc('tools/list'), rpc('tools/call', { name: 'list_orders' }));
  await fc.assert(
    fc.property(requirement, style, fc.record({ url, json }), fc.nat(3), (id, style, anonymous, place) => {
      expect(supported(PASSES[id].toSpliced(place, 0, anonymous), style)).toEqual([]);
    }),
    { seed: 10, numRuns: 400 },
  );
});

test('another address, in the paste or in the setup, removes every pass', async () => {
  const address = fc.oneof(
    word.map((name) => `https://${name}.other.test/api/mcp`),
    word.map((name) => `https://${name}.erp.rossi.test/api/mcp`),
    word.map((tenant) => `https://erp.rossi.test/${tenant}/api/mcp`),
    word.map((tenant) => `${SERVER}?tenant=${tenant}`),
    fc.uuid().map((tenant) => `https://erp.rossi.test/${tenant}/mcp`),
    fc.uuid().map((tenant) => `${SERVER}?tenant=${tenant}`),
    fc.integer({ min: 1024, max: 65_535 }).map((port) => `https://erp.rossi.test:${port}/api/mcp`),
    fc.constant('http://erp.rossi.test/api/mcp'),
  );
  await fc.assert(
    fc.property(requirement, style, address, (id, style, url) => {
      expect(
        supported(
          PASSES[id].map((one) => ({ ...one, url })),
          style,
        ),
      ).toEqual([]);
      expect(supported(PASSES[id], style, url)).toEqual([]);
    }),
    { seed: 10, numRuns: 300 },
  );
});

test.each([
  'erp.rossi.test/api/mcp (production)',
  'the ERP',
  `${SERVER} or ${SERVER}2`,
  `${SERVER}?key=[secret-1]`,
  'https://erp.rossi.test/[secret-1]/mcp',
])('nothing is supported under the address %j, which is unparseable or masked', (server) => {
  expect(Object.values(PASSES).flatMap((exchanges) => supported(exchanges, 'curl -v', server))).toEqual([]);
});

test('the finding names the line that is not accounted for, and points at it', () => {
  const text = write([...PASSES['token-audience-401'], { url: 'https://erp.rossi.test/v1/mcp' }]);
  const line = text.split('\n').findLastIndex((one) => one.startsWith('< HTTP/2 200')) + 1;
  const { reason, lines } = read(text).findings.find((one) => one.requirement === 'token-audience-401');
  expect(reason).toEqual({ key: 'traffic.unexplained.anonymous', params: { line } });
  expect(lines.some(([first, last]) => first <= line && line <= last)).toBe(true);
});

test.each([
  ['a health check', { url: 'https://erp.rossi.test/healthz', json: '', body: '{"ok":true}' }],
  ["the issuer's token endpoint", { url: 'https://erp.rossi.test/oauth/token', json: '', body: '{"expires_in":600}' }],
  ['a web page', { url: 'https://erp.rossi.test/', json: '', body: '<html>Accedi</html>' }],
  ['another host', { url: 'https://docs.other.test/mcp' }],
])('%s that needs no credential leaves a pass standing', (_, exchange) => {
  expect(supported([...PASSES['login-required'], exchange], 'curl -v')).toEqual(['login-required']);
});

test.each([
  `>>> r = requests.post("${SERVER}", json=body)\n>>> r.status_code\n200`,
  `> await (await fetch('${SERVER}', options)).text()\n${result()}`,
  `$ npx @modelcontextprotocol/inspector --cli ${SERVER} --method tools/list\n{"tools":[]}`,
  '>>> httpx.post(url, json=body)\n<Response [200 OK]>',
  `$ wget -qO- ${SERVER}-old\n${result()}`,
])('what another client was served removes a pass: %j', (more) => {
  const [control, refusal] = PASSES['login-required'];
  expect(read(`${write([control, { ...refusal, body: '{"error":"unauthorized"}' }])}${more}\n`).findings).toMatchObject(
    [{ requirement: 'login-required', outcome: 'inconclusive', reason: { key: 'traffic.unexplained.unseen' } }],
  );
});

test('a request to an IP address is to the host that its Host header names', () => {
  const direct = { url: 'https://192.0.2.7/api/mcp', headers: { Host: 'erp.rossi.test' } };
  expect(supported([...PASSES['login-required'], direct], 'curl -i over several lines')).toEqual([]);
});
