// The rules that need to know why an exchange was made and where its token came from, or that concern the issuer.
import { describe, expect, test } from 'vitest';
import advisories from '../../content/advisories.json';
import { readWith } from '../../src/evidence/read-with';
import { trafficRule } from '../../src/evidence/traffic/rule';
import { result, rpc, SERVER } from './traffic-samples';

const ISSUER = 'https://id.rossi.test';

function judged(requirement, exchanges, setup = {}) {
  const observed = exchanges.map(
    (
      { url = SERVER, token, json = rpc('tools/list'), status = 200, body, reply = {}, purpose = 'other', provenance },
      index,
    ) => ({
      request: {
        url,
        method: 'POST',
        headers: new Map(token ? [['authorization', `Bearer [secret-${token}]`]] : []),
        whole: true,
        body: json,
      },
      response: {
        status,
        headers: new Map(Object.entries(reply)),
        body: body ?? (status === 200 ? result() : ''),
        line: index + 1,
      },
      lines: [index + 1, index + 1],
      purpose,
      provenance,
    }),
  );
  const read = readWith([{ read: () => ({ formats: [], facts: { exchanges: observed } }) }], [trafficRule]);
  return read('', { setup: { server: SERVER, login: 'oauth', ...setup }, firstUse: ['read'], advisories })
    .findings.filter((finding) => finding.requirement === requirement)
    .map(({ outcome, reason }) => `${outcome} ${reason.key.split('.').at(-1)}`)
    .join();
}

function cases(requirement, rows) {
  describe(requirement, () => {
    test.each(rows.map(([name, exchanges, right, setup]) => ({ name, exchanges, right, setup })))(
      '$name',
      ({ exchanges, right, setup }) => {
        expect(judged(requirement, exchanges, setup)).toBe(right);
      },
    );
  });
}

const own = { token: 1, provenance: { kind: 'own' } };
const sent = (kind, status) => ({
  token: 2,
  status,
  purpose: 'audience',
  provenance: { kind, resource: 'https://crm.rossi.test' },
});

cases('token-audience-401', [
  ['an opaque token for another resource is refused', [own, sent('other-resource', 401)], 'supports freshRefused'],
  [
    'the refusal is in words of its own',
    [own, { ...sent('other-resource', 401), body: '{"error":"Zutritt verwehrt"}' }],
    'supports freshRefused',
  ],
  [
    'the refusal blames the signature',
    [own, { ...sent('other-resource', 401), body: '{"error":"bad signature"}' }],
    'inconclusive otherReason',
  ],
  ['it is served', [own, sent('other-resource', 200)], 'contradicts served'],
  [
    'it is refused, and so is the own one',
    [{ ...own, status: 401 }, sent('other-resource', 401)],
    'inconclusive noControl',
  ],
  ['it was sent for another test', [own, { ...sent('other-resource', 401), purpose: 'origin' }], ''],
  ["a token on a person's word may be dead", [own, sent('given-as-other', 401)], 'inconclusive unread'],
  ['such a token is served', [own, sent('given-as-other', 200)], 'contradicts givenServed'],
  ['an altered token is refused', [own, sent('altered', 401)], 'inconclusive unread'],
  [
    'an altered token is served',
    [own, sent('other-resource', 401), { ...sent('altered', 200), token: 3 }],
    'contradicts forgedServed',
  ],
]);

const anonymous = { status: 401, purpose: 'login' };
cases('login-required', [
  [
    "another service's token is still a login",
    [own, sent('other-resource', 200), anonymous],
    'supports refusedWithControl',
  ],
  ['a made-up one is not', [own, sent('made-up', 200), anonymous], 'inconclusive otherCredential'],
]);

const document = (url, fields) => ({ url, json: '', body: JSON.stringify(fields), purpose: 'metadata' });
const WELL_KNOWN = 'https://erp.rossi.test/.well-known/oauth-protected-resource';
const resource = (issuers = [ISSUER]) =>
  document(`${WELL_KNOWN}/api/mcp`, { resource: SERVER, authorization_servers: issuers });
const issuer = (more) =>
  document(`${ISSUER}/.well-known/oauth-authorization-server`, {
    issuer: ISSUER,
    token_endpoint: `${ISSUER}/token`,
    ...more,
  });

cases('https-only', [
  ['the server and its issuer use HTTPS', [own, resource(), issuer()], 'supports serverAndIssuer'],
  ['the issuer is not shown', [own, resource()], ''],
  ['one of two issuers is not shown', [own, resource([ISSUER, 'https://id.other.test']), issuer()], ''],
  [
    'one endpoint is plain',
    [own, resource(), issuer({ jwks_uri: 'http://id.rossi.test/keys' })],
    'contradicts plainIssuer',
  ],
  ['a server with a key has no issuer', [own], 'supports server', { login: 'api-key' }],
  [
    'the same host also serves in clear',
    [own, { ...own, url: SERVER.replace('https', 'http') }],
    'contradicts plainCredential',
  ],
]);

const challenged = { ...anonymous, reply: { 'www-authenticate': 'Bearer' } };
const notFound = (path) => ({ ...document(WELL_KNOWN + path, {}), status: 404 });
cases('resource-metadata-published', [
  ['it names an issuer', [resource()], 'supports published'],
  ['it names none', [resource([])], 'contradicts incomplete'],
  ['it is at neither address', [challenged, notFound('/api/mcp'), notFound('')], 'contradicts missing'],
  ['one 404 proves nothing', [challenged, notFound('')], ''],
]);

cases('metadata-issuer-matches', [
  ['the names differ by a slash', [resource(), issuer({ issuer: `${ISSUER}/` })], 'inconclusive differs'],
]);

const refresh = (answer, more = '') => ({
  url: `${ISSUER}/token`,
  purpose: 'refresh',
  json: `grant_type=refresh_token&refresh_token=[secret-5]${more}`,
  status: answer.error ? 400 : 200,
  body: JSON.stringify(answer),
});
const renewed = (number) => ({ access_token: '[secret-9]', refresh_token: `[secret-${number}]` });
const REPLAY_REFUSED = refresh({ error: 'invalid_grant' });
cases('refresh-token-rotation', [
  [
    'a new one is given, and the old one refused',
    [resource(), issuer(), refresh(renewed(6)), REPLAY_REFUSED],
    'supports rotated',
  ],
  ...['Token is not active', 'Session not active', 'Refresh token expired'].map((reason) => [
    `the old one has merely run out: ${reason}`,
    [resource(), issuer(), refresh(renewed(6)), refresh({ error: 'invalid_grant', error_description: reason })],
    'inconclusive otherReason',
  ]),
  [
    'the old one comes from another client',
    [resource(), issuer(), refresh(renewed(6), '&client_id=a'), refresh({ error: 'invalid_grant' }, '&client_id=b')],
    'inconclusive otherReason',
  ],
  [
    'the old one is refused once, and then works',
    [resource(), issuer(), refresh(renewed(6)), REPLAY_REFUSED, refresh(renewed(7))],
    'inconclusive replayed',
  ],
  [
    'a stock phrase that names expiry among other causes',
    [resource(), issuer(), refresh(renewed(6)), refresh({ error: 'invalid_grant', detail: 'expired or revoked' })],
    'supports rotated',
  ],
  ['nothing ties the issuer to the server', [refresh(renewed(6)), REPLAY_REFUSED], 'inconclusive unshown'],
  ['the same one comes back', [refresh(renewed(5))], 'contradicts kept'],
  [
    'none comes back, and the old one works again',
    Array(2).fill(refresh({ access_token: '[secret-9]' })),
    'contradicts kept',
  ],
  ['the old one works within a grace period', [refresh(renewed(6)), refresh(renewed(7))], 'inconclusive replayed'],
  ['the old one is not tried', [refresh(renewed(6))], 'inconclusive noReplay'],
  ['a client with a secret need not rotate', [refresh(renewed(5), '&client_secret=[secret-8]')], ''],
]);
