import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { bearer, failure, found, jwt, NOW, result, rpc, SERVER, STYLES, write } from './traffic-samples';

/** Each case must read the same in every style of paste. */
function cases(requirement, rows, setup = {}) {
  describe(requirement, () => {
    test.each(rows)('%s', (_, exchanges, right) => {
      const readings = STYLES.map((style) => [
        style,
        found(requirement, write(exchanges, style), { server: SERVER, ...setup }),
      ]);
      const wrong = readings.filter(([, reading]) => reading !== right);
      expect(wrong, wrong.join(' | ')).toEqual([]);
    });
  });
}

const CRM = 'https://crm.rossi.test';
const own = { headers: bearer() };
const token = (claims, status, more) => ({ headers: bearer(claims), status, ...more });
const foreign = (claims, more) => token({ aud: CRM, ...claims }, 401, more);
const says = (words) => ({ body: JSON.stringify({ error: 'invalid_token', error_description: words }) });
const signature = (seed) => createHash('sha512').update(seed).digest('base64url');
const signed = (status, ...parts) => ({ headers: { Authorization: `Bearer ${jwt(...parts)}` }, status });
const signedOwn = signed(200, {}, 'ES256', signature('own'));
const signedForeign = signed(401, { aud: CRM }, 'ES256', signature('foreign'));
const edited = (status) => signed(status, { aud: CRM }, 'ES256', signature('own'));
const GUID = '6f1c2d3e-0000-4000-8000-00000000000';

cases('token-audience-401', [
  ['its own token works and a foreign one gets 401', [own, foreign()], 'supports refused'],
  ['the control may come second', [foreign(), own], 'supports refused'],
  [
    'a stock phrase about expiry is no reason',
    [own, foreign({}, says('Invalid or expired token'))],
    'supports refused',
  ],
  [
    'application ids settle it as a pair',
    [token({ aud: `${GUID}1` }, 200), foreign({ aud: `${GUID}2` })],
    'supports refused',
  ],
  ['one application id settles nothing', [token({ aud: `api://${GUID}1` }, 200)], 'inconclusive unclear'],
  [
    'two application ids both accepted',
    [token({ aud: `${GUID}1` }, 200), token({ aud: `${GUID}2` }, 200)],
    'contradicts bothServed',
  ],
  [
    'two spellings of one application',
    [token({ aud: `${GUID}1` }, 200), token({ aud: `api://${GUID}1` }, 200)],
    'inconclusive unclear',
  ],
  [
    'an audience that the issuer adds to every token is left aside',
    [token({ aud: [SERVER, 'account'] }, 200), foreign({ aud: [CRM, 'account'] })],
    'supports refused',
  ],
  [
    'a token for another installation on the same host is accepted',
    [token({ aud: 'https://erp.rossi.test/sede-b/mcp' }, 200)],
    'contradicts served',
  ],
  [
    'the token that works is for another path',
    [token({ aud: 'https://erp.rossi.test/rest' }, 200), foreign()],
    'inconclusive controlElsewhere',
  ],
  [
    'two tokens are accepted, and neither can be read',
    ['A', 'B'].map((name) => ({ headers: { Authorization: `Bearer $TOKEN_${name}` } })),
    'inconclusive unreadServed',
  ],
  ['a foreign token is accepted', [token({ aud: CRM }, 200)], 'contradicts served'],
  [
    'a host that only begins alike is foreign',
    [token({ aud: 'https://erp.rossi.test.other.test/api/mcp' }, 200)],
    'contradicts served',
  ],
  [
    'one refusal does not undo an acceptance',
    [own, foreign(), token({ aud: 'https://hr.rossi.test' }, 200)],
    'contradicts served',
  ],
  ['a list of audiences includes the server', [token({ aud: [CRM, `${SERVER}/`] }, 200)], 'inconclusive listed'],
  ['an expired token is accepted', [token({ exp: NOW - 3600 }, 200)], 'contradicts expiredServed'],
  ['the foreign token had expired', [own, foreign({ exp: NOW - 1 })], 'inconclusive expired'],
  [
    'the foreign token is from another issuer',
    [own, foreign({ iss: 'https://id.other.test' })],
    'inconclusive otherIssuer',
  ],
  ['the 401 repeats the token', [own, foreign({}, says(`Bearer ${jwt({ aud: CRM })}`))], 'supports refused'],
  [
    'the claims of a repeated token are not the reason',
    [own, foreign({}, says(`Seat lapsed: ${jwt({ aud: CRM })}`))],
    'inconclusive otherReason',
  ],
  ['the foreign token is not valid yet', [own, foreign({ nbf: NOW + 300 })], 'inconclusive early'],
  [
    'the foreign token was issued by a clock that runs ahead',
    [own, foreign({ iat: NOW + 300, nbf: NOW + 300 })],
    'inconclusive early',
  ],
  ['the foreign token has begun to be valid', [own, foreign({ nbf: NOW - 300 })], 'supports refused'],
  ['the foreign token is bound to a key', [own, foreign({ cnf: { jkt: 'abc' } })], 'inconclusive otherKind'],
  ['the signature is blamed', [own, foreign({}, says('signature verification failed'))], 'inconclusive otherReason'],
  ...[
    'Missing Authorization header',
    'Token is not active',
    'User not found',
    'Insufficient scope for this resource',
    'Token scaduto',
  ].map((words) => [`the reason is "${words}"`, [own, foreign({}, says(words))], 'inconclusive otherReason']),
  ...[
    'Authentication required',
    'Missing or invalid token',
    'The bearer token is invalid, expired, or no longer recognized',
    'Token mancante o non valido',
    "The user's token has the wrong audience",
  ].map((words) => [`"${words}" names no other reason`, [own, foreign({}, says(words))], 'supports refused']),
  ...[
    ['lacks the word Bearer', { Authorization: jwt({ aud: CRM }) }],
    ['is in another header', { 'X-Auth-Token': jwt({ aud: CRM }) }],
  ].map(([how, headers]) => [
    `the foreign token ${how}`,
    [own, { headers, status: 401 }],
    'inconclusive sentOtherwise',
  ]),
  [
    "only the control carries the gateway's key",
    [{ headers: { ...bearer(), 'X-Gateway-Key': 'FAKE-gateway-0001' } }, foreign()],
    'inconclusive sentOtherwise',
  ],
  ['each request has its own id', [{ headers: { ...bearer(), 'X-Request-Id': '1' } }, foreign()], 'supports refused'],
  [
    'the refused token is addressed to its issuer',
    [own, foreign({ aud: 'https://id.rossi.test' })],
    'inconclusive notForeign',
  ],
  ['no Date shows that the token was live', [own, foreign({}, { reply: { date: undefined } })], 'inconclusive noClock'],
  ['there is no control', [foreign()], 'inconclusive noControl'],
  ['the control failed too', [token({}, 401), foreign()], 'inconclusive noControl'],
  [
    'the control got an error inside a 200',
    [{ ...own, body: failure('Unauthorized') }, foreign()],
    'inconclusive noControl',
  ],
  ['the control got a web page', [{ ...own, body: '<html>Accedi</html>' }, foreign()], 'inconclusive noControl'],
  ['the control is another request', [{ ...own, json: rpc('initialize') }, foreign()], 'inconclusive noControl'],
  [
    'the control went to another server',
    [{ ...own, url: 'https://test.rossi.test/api/mcp' }, foreign()],
    'inconclusive noControl',
  ],
  ['the refused token also names this server', [own, foreign({ aud: [CRM, SERVER] })], 'inconclusive notForeign'],
  [
    'the refused token is made up',
    [own, { headers: { Authorization: 'Bearer FAKE-made-up-0001' }, status: 401 }],
    'inconclusive unread',
  ],
  ['each token has a signature of its own', [signedOwn, signedForeign, signedOwn], 'supports refused'],
  ['the audience was edited under the same signature', [signedOwn, edited(401)], 'inconclusive edited'],
  ['the edited token comes first', [edited(401), signedOwn], 'inconclusive edited'],
  ['the edited token is accepted', [signedOwn, edited(200)], 'contradicts served'],
  ['a real foreign token follows the edited one', [signedOwn, edited(401), signedForeign], 'supports refused'],
  [
    'the foreign token was signed again in another way',
    [signedOwn, signed(401, { aud: CRM }, 'HS512', signature('again'))],
    'inconclusive signedOtherwise',
  ],
  ['the foreign token is unsigned', [signedOwn, signed(401, { aud: CRM }, 'none', '')], 'inconclusive signedOtherwise'],
  [
    'a third token of another algorithm does no harm',
    [signedOwn, signedForeign, signed(401, { aud: 'https://id.rossi.test' }, 'HS512', signature('refresh'))],
    'supports refused',
  ],
  [
    'both signatures were blanked before pasting',
    [signed(200, {}, 'ES256', 'x'.repeat(86)), signed(401, { aud: CRM }, 'ES256', 'x'.repeat(86))],
    'supports refused',
  ],
  ['the refusal is a 403', [own, token({ aud: CRM }, 403)], 'inconclusive otherStatus'],
  [
    'another foreign token fails deeper in',
    [own, foreign(), token({ aud: 'https://hr.rossi.test' }, 500)],
    'inconclusive otherStatus',
  ],
  [
    'the token that works is for another address',
    [token({ aud: 'https://hr.rossi.test' }, 200), foreign()],
    'inconclusive controlElsewhere',
  ],
  [
    'the pair is about another address',
    [own, foreign()].map((one) => ({ ...one, url: `${SERVER}-test` })),
    'inconclusive elsewhere',
  ],
]);

const challenge = {
  'www-authenticate': `Bearer resource_metadata="https://erp.rossi.test/.well-known/oauth-protected-resource"`,
};
cases('login-required', [
  ['a request works with a token and gets 401 without', [own, { status: 401 }], 'supports refusedWithControl'],
  ...['Session not found', 'Your IP is not allowed', 'Tenant suspended'].map((words) => [
    `the 401 has another reason: ${words}`,
    [own, { status: 401, body: JSON.stringify({ error: words }) }],
    'inconclusive otherReason',
  ]),
  ...['Please supply an API key', 'Devi effettuare il login', 'Missing token or session'].map((words) => [
    `the 401 asks for a credential: ${words}`,
    [own, { status: 401, body: JSON.stringify({ error: words }) }],
    'supports refusedWithControl',
  ]),
  ['a bare 401 has no control', [{ status: 401 }], 'inconclusive noControl'],
  [
    'a token that is no JWT is served too',
    [own, { headers: { Authorization: 'Bearer FAKE-made-up-0001' } }, { status: 401 }],
    'inconclusive otherCredential',
  ],
  ...['this-is-not-a-valid-token', 'INVALID_TOKEN', 'wrongToken123', 'token-non-valido'].map((value) => [
    `the only token that is served calls itself wrong: ${value}`,
    [{ status: 401 }, { headers: { Authorization: `Bearer ${value}` } }],
    'inconclusive noControl',
  ]),
  ['nobody is served', [{}], 'contradicts served'],
  [
    'one open method is enough to fail',
    [own, { status: 401, reply: challenge }, { json: rpc('initialize') }],
    'contradicts served',
  ],
  ['a protocol error proves nothing', [own, { status: 406 }], 'inconclusive otherStatus'],
  [
    'an error inside a 200 got past the door',
    [own, { status: 401 }, { json: rpc('ping'), body: failure('No') }],
    'inconclusive otherStatus',
  ],
  ['an unknown header may be a credential', [{ headers: { 'X-Azienda': 'rossi' } }], ''],
  ['a cookie is a credential', [{ headers: { Cookie: 'sid=FAKE-cookie-0001' } }], ''],
  ['a health check is not the server', [{ url: 'https://erp.rossi.test/health', json: '', body: '{"ok":true}' }], ''],
]);

describe('a request that is sent to another machine passes nothing', () => {
  const challenge = 'Bearer resource_metadata="https://erp.rossi.test/.well-known/oauth-protected-resource/api/mcp"';
  const pair = (style) => write([own, { status: 401, reply: { 'www-authenticate': challenge } }], style);
  const reading = (text) => found('login-required', text, { server: SERVER });

  test.each([
    '--resolve erp.rossi.test:443:10.0.0.9',
    '--connect-to ::prova.rossi.test:443',
    '--unix-socket /run/erp.sock',
  ])('%s', (option) => {
    for (const text of [pair('curl -v'), pair('curl -vi')]) {
      expect(reading(text)).toMatch(/^supports/);
      expect(reading(text.replaceAll('$ curl ', `$ curl ${option} `))).toBe('inconclusive unshown');
    }
  });

  test('also where only the trace tells', () => {
    const text = pair('a trace after its echoed body');
    expect(reading(text)).toMatch(/^supports/);
    const resolved = text.replaceAll('* Connected', '* Added erp.rossi.test:443:10.0.0.9 to DNS cache\n* Connected');
    expect(reading(resolved)).toBe('inconclusive unshown');
  });
});

const key = (value, status) => ({ headers: { 'X-API-Key': value }, status });
cases(
  'api-key-checked',
  [
    [
      'the right key works and a wrong one does not',
      [key('FAKE-right-0001', 200), key('FAKE-wrong-0002', 403)],
      'supports refused',
    ],
    [
      'the wrong key is a variable that may be empty',
      [key('FAKE-right-0001', 200), key('$WRONG', 401)],
      'inconclusive noPair',
    ],
    ['both keys work', [key('FAKE-right-0001', 200), key('FAKE-wrong-0002', 200)], 'inconclusive bothServed'],
    ['the key is in the address', [{ url: `${SERVER}?api_key=FAKE-right-0001` }], 'contradicts inAddress'],
  ],
  { login: 'api-key' },
);

const from = (origin, status, body, headers) => ({
  headers: { ...bearer(), Origin: origin, ...headers },
  status,
  ...(body && { body }),
});
const EVIL = 'https://example.invalid';
cases('origin-validated-403', [
  ['a request that works gets 403 with the Origin', [own, from(EVIL, 403)], 'supports refused'],
  ['the 403 names the Origin', [from('https://altro.example.org', 403, 'Invalid Origin header')], 'supports named'],
  [
    'the 403 names it in plain text, labelled as JSON',
    [{ ...from(EVIL, 403, 'Invalid Origin header'), reply: { 'content-type': 'application/json' } }],
    'supports named',
  ],
  ['the 403 names it in Italian', [from(EVIL, 403, failure('Origine non consentita'))], 'supports named'],
  ['an allowed Origin is the control', [from('https://claude.ai', 200), from(EVIL, 403)], 'supports refused'],
  ['a foreign Origin is served', [from('https://altro.example.org', 200)], 'contradicts served'],
  [
    'a lookalike gets through',
    [from(EVIL, 403), own, from('https://erp.rossi.test.altro.test', 200)],
    'contradicts served',
  ],
  ["the company's own site may be allowed", [from('https://app.rossi.test', 200)], 'inconclusive perhapsAllowed'],
  ["the company's own site is served", [from(EVIL, 403), own, from('https://www.rossi.test', 200)], 'supports refused'],
  ['a neighbour is served', [from(EVIL, 403), own, from('https://quiz-77.rossi.test', 200)], 'inconclusive neighbour'],
  [
    "a neighbour's own site is served",
    [from(EVIL, 403), own, from('https://www.bianchi.rossi.test', 200)],
    'inconclusive neighbour',
  ],
  ['a bare 403 has no control', [from(EVIL, 403, 'Forbidden')], 'inconclusive noControl'],
  [
    "a firewall's page speaks of its origin server",
    [from(EVIL, 403, '<p>Access to the origin server is not allowed</p>')],
    'inconclusive noControl',
  ],
  [
    'a country of origin is refused',
    [from(EVIL, 403, '{"error":"Country of origin not allowed"}')],
    'inconclusive noControl',
  ],
  [
    'the test also added another header',
    [own, from(EVIL, 403, 'Forbidden', { 'X-Forwarded-For': '192.0.2.9' })],
    'inconclusive noControl',
  ],
  [
    'another foreign Origin gets 202',
    [own, from(EVIL, 403), from('https://evil.test', 202)],
    'inconclusive otherStatus',
  ],
  [
    'another foreign Origin reaches a tool that fails',
    [own, from(EVIL, 403), from('https://evil.test', 200, failure('No such order'))],
    'inconclusive otherStatus',
  ],
  ['the test also dropped the token', [own, { headers: { Origin: EVIL }, status: 403 }], 'inconclusive noControl'],
  ['the login check came first', [{ headers: { Origin: EVIL }, status: 401 }], 'inconclusive loginFirst'],
  ['Host was forged too', [own, from(EVIL, 403, 'Forbidden', { Host: 'example.invalid' })], 'inconclusive hostCheck'],
  ['a scope is missing', [own, from(EVIL, 403, '{"error":"insufficient_scope"}')], 'inconclusive scope'],
  ['the refusal is a 400', [own, from(EVIL, 400, 'Invalid Origin header')], 'inconclusive otherStatus'],
]);

const text = (words, isError) => result({ content: [{ type: 'text', text: words }], isError });
const call = (sub, name, given, body, more) => ({
  headers: bearer({ sub }),
  json: rpc('tools/call', { name, arguments: given }),
  body,
  ...more,
});
const create = call('carla', 'open_cart', { customer: 'Bianchi Spa' }, text('Cart c-81f3a opened.'));
const view = (sub, body, more) => call(sub, 'view_cart', { cart: 'c-81f3a' }, body, more);
const CART = text('Bianchi Spa: 3 items');
const DENIED = text('No such cart', true);
const drop = (sub, body) => call(sub, 'delete_cart', { cart: 'c-81f3a' }, body);

const opened = { ...own, json: rpc('initialize'), reply: { 'mcp-session-id': 'FAKE-session-0001' } };
const inSession = (claims, status, body) => ({
  headers: { ...bearer(claims), 'Mcp-Session-Id': 'FAKE-session-0001' },
  status,
  ...(body && { body }),
});
const dino = { sub: 'dino' };

cases('handle-bound-to-caller', [
  [
    'the second user is refused, and the owner is not',
    [create, view('dino', DENIED), view('carla', CART)],
    'supports refused',
  ],
  [
    'the owner may read first',
    [create, view('carla', CART), view('dino', failure('Not found', -32602))],
    'supports refused',
  ],
  ...[
    ['has a signature of its own', 'ES256', 'dino', 'supports refused'],
    ["is the owner's, edited", 'ES256', 'own', 'inconclusive otherReason'],
    ['was signed again in another way', 'HS512', 'again', 'inconclusive otherReason'],
  ].map(([how, alg, seed, right]) => [
    `a 403 to a second token that ${how}`,
    [
      { ...create, ...signedOwn },
      view('dino', '', signed(403, { sub: 'dino' }, alg, signature(seed))),
      view('carla', CART, signedOwn),
    ],
    right,
  ]),
  [
    'the refusal says whose it is',
    [create, view('dino', text('Cart does not belong to the authenticated user', true)), view('carla', CART)],
    'supports refused',
  ],
  [
    'the refusal is vague on purpose',
    [create, view('dino', text('Unknown or expired cart', true)), view('carla', CART)],
    'supports refused',
  ],
  ...[
    'Error executing tool view_cart: cart not found',
    'CART_NOT_FOUND',
    "You don't have access to this cart",
    'Could not find that cart',
    'Nessun carrello con questo codice',
    'Carrello di un altro operatore',
    'Permesso negato',
  ].map((words) => [
    `the refusal is "${words}"`,
    [create, view('dino', text(words, true)), view('carla', CART)],
    'supports refused',
  ]),
  ...[
    "Error executing tool view_cart: 'NoneType' object has no attribute 'email'",
    'database is locked',
    'Upstream returned 502',
    'Errore sconosciuto',
    'Utente non abilitato al modulo Vendite',
    'You are not allowed to call this tool',
  ].map((words) => [
    `"${words}" is not about the handle`,
    [create, view('dino', text(words, true)), view('carla', CART)],
    'inconclusive otherReason',
  ]),
  [
    'a 403 for an unknown error is not about the handle',
    [create, view('dino', '{"error":"Errore sconosciuto"}', { status: 403 }), view('carla', CART)],
    'inconclusive otherReason',
  ],
  [
    "the refusal holds the owner's data",
    [create, view('dino', text('Forbidden: Bianchi Spa: 3 items', true)), view('carla', CART)],
    'inconclusive quoted',
  ],
  ['the second user finds nothing', [create, view('dino', text('Nessun risultato'))], 'inconclusive unclear'],
  ['the second user deletes nothing', [create, drop('dino', text('{"deleted":0}'))], 'inconclusive unclear'],
  ['the second user reads it', [create, view('dino', CART), view('carla', CART)], 'contradicts served'],
  ['the second user deletes it', [create, drop('dino', text('Done'))], 'contradicts served'],
  [
    'reading is refused and deleting is not',
    [create, view('dino', DENIED), view('carla', CART), drop('dino', text('Done'))],
    'contradicts served',
  ],
  [
    'two tokens are of one user',
    [create, view('carla', CART, { headers: bearer({ exp: NOW + 900 }) })],
    'inconclusive oneUser',
  ],
  ['the owner is refused too', [create, view('dino', DENIED), view('carla', DENIED)], 'inconclusive noControl'],
  ['the owner never tries', [create, view('dino', DENIED)], 'inconclusive noControl'],
  [
    'the owner had deleted it',
    [create, view('carla', CART), drop('carla', text('Done')), view('dino', DENIED)],
    'inconclusive noControl',
  ],
  [
    'the second user asks for another handle',
    [create, call('dino', 'view_cart', { cart: 'c-81f3' }, DENIED), view('carla', CART)],
    '',
  ],
  [
    "the second user's token is refused",
    [create, view('dino', '', { status: 401 }), view('carla', CART)],
    'inconclusive otherReason',
  ],
  [
    'the second user lacks a scope',
    [create, view('dino', text('Missing scope carts', true)), view('carla', CART)],
    'inconclusive otherReason',
  ],
  [
    'the server crashes',
    [create, view('dino', failure('Oops', -32603)), view('carla', CART)],
    'inconclusive otherReason',
  ],
  [
    'a refusal is not marked as an error',
    [create, view('dino', text('Carrello non trovato')), view('carla', CART)],
    'inconclusive unclear',
  ],
  [
    'a listed record may be shared',
    [call('carla', 'list_carts', {}, text('c-81f3a')), view('dino', CART)],
    'inconclusive perhapsShared',
  ],
  ["another user is served in the owner's session", [opened, inSession(dino, 200)], 'contradicts sessionServed'],
  [
    'the session is refused to another user',
    [opened, inSession(dino, 404), inSession({}, 200)],
    'supports sessionRefused',
  ],
  [
    'the 403 says whose the session is',
    [opened, inSession(dino, 403, failure('Session belongs to another user'))],
    'supports sessionRefused',
  ],
  ['the session may be gone for everybody', [opened, inSession(dino, 404)], 'inconclusive noControl'],
  [
    "the second user's token is for another service",
    [opened, inSession({ ...dino, aud: CRM }, 403), inSession({}, 200)],
    'inconclusive otherReason',
  ],
  [
    'a bound session does not make up for a loose handle',
    [opened, inSession(dino, 404), inSession({}, 200), create, view('dino', CART)],
    'contradicts served',
  ],
]);

cases('handle-not-authentication', [
  [
    'the handle alone gets 401',
    [create, view('carla', CART), view('', '', { headers: {}, status: 401 })],
    'supports aloneRefused',
  ],
  [
    'the handle alone is served',
    [create, view('carla', CART), view('', CART, { headers: {} })],
    'contradicts aloneServed',
  ],
]);
