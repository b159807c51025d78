import { expect, test } from 'vitest';
import { found, read, SERVER, write } from './traffic-samples';

const SCOPES = 'scopes-supported-minimal';
const WELL_KNOWN = 'https://erp.rossi.test/.well-known/oauth-protected-resource/api/mcp';
const metadata = (scopes, more) =>
  JSON.stringify(
    { resource: SERVER, authorization_servers: ['https://id.rossi.test'], scopes_supported: scopes, ...more },
    null,
    2,
  );

test.each([
  ['orders:read', ['read'], 'supports fits'],
  ['openid offline_access read:payments Mail.Read magazzino.lettura', ['read'], 'supports fits'],
  ['https://api.rossi.test/auth/invoices.readonly', [], 'supports fits'],
  ['ordini:leggi ordini:invia', ['read', 'send'], 'supports fits'],
  ['orders:read drafts:write', ['draft'], 'supports fits'],
  ['orders:read orders:write', ['read'], 'contradicts exceeds'],
  ['Files.ReadWrite', ['read'], 'contradicts exceeds'],
  ['ordini:leggi ordini:approva', ['read'], 'contradicts exceeds'],
  ['orders:write orders:delete', ['change'], 'contradicts exceeds'],
  ['orders:*', ['change', 'delete'], 'contradicts everything'],
  ['orders:read erp.full_access', [], 'contradicts everything'],
  ['orders:write', ['draft'], 'inconclusive unclear'],
  ['orders:write', [], 'inconclusive unclear'],
  ['orders:read mcp:tools', ['read'], 'inconclusive unclear'],
  ['orders:read_and_stamp', ['read'], 'inconclusive unclear'],
  ['Files.Read.All', ['read'], 'inconclusive unclear'],
  ['view:approve', ['read'], 'inconclusive unclear'],
  ['read:execute', ['read'], 'inconclusive unclear'],
  ['read_approve', ['read'], 'inconclusive unclear'],
  ['secrets.read', ['read'], 'inconclusive unclear'],
  ['mcp:execute', ['read'], 'inconclusive unclear'],
  ['read:mail read:archive', ['read'], 'supports fits'],
  ['read:all', ['read'], 'inconclusive unclear'],
  ['openid profile', ['read'], 'inconclusive none'],
  ['a:read b:read c:read d:read e:read', ['read'], 'inconclusive many'],
])('the scopes "%s" for the first use %j give "%s"', (scopes, firstUse, right) => {
  expect(found(SCOPES, metadata(scopes.split(' ')), { server: SERVER }, firstUse)).toBe(right);
});

test.each([
  ['no list', metadata(undefined), 'inconclusive none'],
  ['a list that is cut off', metadata(['a:read', 'admin']).split('"admin"')[0], 'inconclusive cut'],
  ['a list that somebody shortened', metadata(['a:read', 'admin']).replace('"admin"', '...'), 'inconclusive cut'],
  ["another server's list", metadata(['a:read'], { resource: 'https://crm.rossi.test' }), 'inconclusive elsewhere'],
  [
    'a list fetched from another host',
    `$ curl ${WELL_KNOWN.replace('erp', 'test')}\n${metadata(['a:read'])}`,
    'inconclusive elsewhere',
  ],
  ["the issuer's list", '{"issuer":"https://id.rossi.test","token_endpoint":"x","scopes_supported":["a:read"]}', ''],
  ['a list of nobody', '"scopes_supported": ["a:read"]', 'inconclusive unowned'],
  [
    'a fragment under its command',
    `$ curl -s ${WELL_KNOWN} | jq '{scopes_supported}'\n{"scopes_supported":["a:read"]}`,
    'supports fits',
  ],
  [
    'a 404 and then the right address',
    `$ curl -i ${WELL_KNOWN.slice(0, -8)}\nHTTP/2 404\n\n$ curl ${WELL_KNOWN}\n${metadata(['a:read'])}`,
    'supports fits',
  ],
  ['two lists that disagree', `${metadata(['a:read'])}\n${metadata(['mcp'])}`, 'inconclusive unclear'],
  [
    'a body that PowerShell wrapped',
    write([{ url: WELL_KNOWN, body: JSON.stringify(JSON.parse(metadata(['a:read', 'a:write']))) }], 'PowerShell'),
    'contradicts exceeds',
  ],
  [
    "Invoke-RestMethod's list",
    `PS> irm ${WELL_KNOWN} | fl\n\nresource         : ${SERVER}\nscopes_supported : {a:read, b:read}\n`,
    'supports fits',
  ],
  [
    "Invoke-RestMethod's shortened table",
    `PS> irm ${WELL_KNOWN}\n\nresource                       scopes_supported\n--------                       ----------------\n${SERVER} {a:read, b:read…}\n`,
    'inconclusive cut',
  ],
])('metadata: %s', (_, text, right) => {
  expect(found(SCOPES, text)).toBe(right);
});

test('a finding on the scopes points at their list', () => {
  expect(read(metadata(['a:read', 'b:read'])).findings[0].lines).toEqual([[6, 9]]);
});

const CHALLENGE = 'code_challenge=E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM';
const login = (pkce, resource = SERVER) =>
  `https://id.rossi.test/oauth2/v1/auth?client_id=chat&response_type=code&redirect_uri=http%3A%2F%2Flocalhost%3A6274%2Fcb&resource=${encodeURIComponent(resource)}&scope=orders%3Aread&state=FAKE-state-0001${pkce}`;
const GOOD = login(`&${CHALLENGE}&code_challenge_method=S256`);
const UNNAMED = GOOD.replace(/&resource=[^&]*/, '');
const issuedBy = (issuer) => `${metadata(['a:read'], { authorization_servers: [issuer] })}\n\n${UNNAMED}`;

test.each([
  ['S256', GOOD, 'supports s256'],
  ['in a sentence', `Si apre questo (${GOOD}).`, 'supports s256'],
  ['as a Markdown link', `[login](${GOOD}) and then it works`, 'supports s256'],
  ['escaped for HTML', `<a href="${GOOD.replaceAll('&', '&amp;')}">`, 'supports s256'],
  ['wrapped by mail', GOOD.replace(/.{72}/g, '$&\n'), 'supports s256'],
  ['one parameter a line', GOOD.replace(/[?&]/g, '\n  $&'), 'supports s256'],
  ['plain', login(`&${CHALLENGE}&code_challenge_method=plain`), 'contradicts plain'],
  ['no method, which means plain', login(`&${CHALLENGE}`), 'contradicts plain'],
  ['no challenge', login(''), 'contradicts absent'],
  ['one good login and one bad', `${GOOD}\n${login('')}`, 'contradicts absent'],
  ['a login that asks for a token, not a code', GOOD.replace('type=code', 'type=token'), 'inconclusive partial'],
  ['shortened', login('&…'), 'inconclusive partial'],
  ['a method with an empty challenge', login('&code_challenge=&code_challenge_method=S256'), 'inconclusive partial'],
  [
    "a manual's sample",
    login('&code_challenge=YOUR_CODE_CHALLENGE&code_challenge_method=S256'),
    'inconclusive partial',
  ],
  ['pushed parameters', 'https://id.rossi.test/auth?client_id=chat&request_uri=urn%3Ax', 'inconclusive partial'],
  [
    'for another server',
    login(`&${CHALLENGE}&code_challenge_method=S256`, 'https://crm.rossi.test'),
    'inconclusive elsewhere',
  ],
  ['for no server', UNNAMED, 'inconclusive unshown'],
  ['with the server as its audience', GOOD.replace('&resource=', '&audience='), 'supports s256'],
  ['with the server before its scope', UNNAMED.replace('scope=', `scope=${SERVER}/`), 'supports s256'],
  ["at the issuer that the server's metadata names", issuedBy('https://id.rossi.test/oauth2/v2.0'), 'supports s256'],
  ["at another tenant than the server's", issuedBy('https://id.rossi.test/other/v2.0'), 'inconclusive unshown'],
  ['typed into a command', `$ curl -i '${GOOD}'`, ''],
  ["the server's own redirect", `HTTP/2 302\nlocation: ${GOOD}`, ''],
])('the login address: %s', (_, text, right) => {
  expect(found('pkce-s256', text)).toBe(right);
});

test('the login address shows a missing resource and an unencrypted way back', () => {
  expect(found('resource-parameter', UNNAMED)).toBe('contradicts absent');
  expect(found('redirect-uri-https-or-localhost', GOOD.replace('localhost', 'chat.rossi.test'))).toBe(
    'contradicts plain',
  );
  expect(found('redirect-uri-https-or-localhost', GOOD)).toBe('');
});
