import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runCheck } from '../support/check/command';
import { OTHER_RESOURCE, startIssuer } from '../support/check/issuer';
import { listen } from '../support/check/listen';
import { PYTHON } from '../support/check/python';
import { KEY_HEADER, type ServerOptions, startCheckedServer } from '../support/check/server';
import { TWO_USERS } from '../support/check/tools';
import { nullaosta } from '../support/command';

const FOREIGN = ['--other-resource', OTHER_RESOURCE];
const LOGIN = ['local-http-login', 'login-required'];

async function started(options: ServerOptions) {
  const server = await startCheckedServer(options);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

async function check(options: ServerOptions, args: string[] = FOREIGN, env = {}) {
  const server = await started(options);
  const keys =
    options.login === 'api-key' ? { NULLAOSTA_KEY: server.key, NULLAOSTA_SECOND_USER: server.secondKey } : {};
  const result = await runCheck([server.url, ...args], { env: { ...keys, ...env } });
  expect(result.status, result.stderr).toBe(0);
  expect(result.leaks(server.secrets())).toEqual([]);
  if (!args.includes(TWO_USERS[1])) expect(server.calls()).toEqual([]);
  return { ...result, server };
}

describe.each([
  ['1.x', 'jwt'],
  ['1.x', 'opaque'],
  ['2.x', 'jwt'],
  ['2.x', 'opaque'],
] as const)('on SDK %s with %s tokens', (sdk, tokens) => {
  it('a careful server passes everything that is tried', async () => {
    const { supported, contradicted, skipped, record, server } = await check({ sdk, tokens }, [
      ...FOREIGN,
      ...TWO_USERS,
    ]);
    expect(contradicted).toEqual([]);
    expect(supported).toEqual(
      expect.arrayContaining([
        ...LOGIN,
        'token-audience-401',
        'origin-validated-403',
        'scopes-supported-minimal',
        'scope-in-401-challenge',
        'resource-metadata-published',
        'refresh-token-rotation',
        'server-access-controls',
        'handle-bound-to-caller',
        'bind-localhost',
        ...(sdk === '2.x' ? ['headers-match-body'] : []),
      ]),
    );
    // What the check does as a client says nothing of the assistant.
    expect(supported).not.toContain('pkce-s256');
    expect(skipped).toEqual(sdk === '1.x' ? { headers: 'olderRevision' } : {});
    expect(record.server.revision).toBe(sdk === '1.x' ? '2025-11-25' : '2026-07-28');
    expect(new Set(server.calls())).toEqual(new Set(['send_reminder', 'create_draft', 'get_draft']));
    expect(server.sessions?.size ?? 0).toBe(0);
  });

  it('a server that ignores the audience is caught on that alone', async () => {
    expect((await check({ sdk, tokens, flaw: 'audience' })).contradicted).toEqual(['token-audience-401']);
  });
});

it.each([
  ['open', '2.x', LOGIN],
  ['openList', '2.x', LOGIN],
  ['openSse', '1.x', LOGIN],
  ['sessionAsLogin', '1.x', ['handle-not-authentication', ...LOGIN]],
  ['signature', '1.x', ['token-audience-401']],
  ['origin', '1.x', ['origin-validated-403']],
  ['originPrefix', '2.x', ['origin-validated-403']],
  ['scopes', '2.x', ['scopes-supported-minimal']],
  ['headers', '2.x', ['headers-match-body']],
  ['rotation', '2.x', ['refresh-token-rotation']],
] as const)('the flaw %s on SDK %s contradicts its requirement and no other', async (flaw, sdk, expected) => {
  expect((await check({ sdk, flaw })).contradicted).toEqual(expected);
});

it.each([
  ['session', '1.x', 'handle-bound-to-caller'],
  ['handle', '1.x', 'handle-bound-to-caller'],
  ['handle', '2.x', 'handle-bound-to-caller'],
  ['rights', '2.x', 'server-access-controls'],
] as const)('a second user finds the flaw %s on SDK %s, and no other', async (flaw, sdk, expected) => {
  expect((await check({ sdk, flaw, tokens: 'opaque' }, TWO_USERS)).contradicted).toEqual([expected]);
});

describe('a step that cannot be done is skipped, and the rest goes on', () => {
  it('with no other service and no second user', async () => {
    const { skipped, supported, logins, printed } = await check({ sdk: '1.x' }, []);
    expect(skipped).toMatchObject({ audience: 'noForeignToken', rights: 'noSecondUser', session: 'noSecondUser' });
    expect(printed.skipped.find(({ step }) => step === 'audience').next).toContain('--other-resource');
    expect(logins).toHaveLength(1);
    expect(supported).toContain('origin-validated-403');
    expect(supported).not.toContain('token-audience-401');
  });

  it.each(['jwt', 'opaque'] as const)('where the issuer ignores the resource of %s tokens', async (tokens) => {
    const { skipped, supported, contradicted } = await check({ tokens, ignoresResource: true });
    expect([skipped.audience, contradicted]).toEqual(['notForeign', []]);
    expect(supported).not.toContain('token-audience-401');
  });

  it('where the second login is the first user again', async () => {
    const { skipped, contradicted, server } = await check({ secondUser: 'test-clerk' }, TWO_USERS);
    expect([skipped.handle, contradicted, server.calls()]).toEqual(['sameUser', [], []]);
  });

  it('where the issuer registers no client', async () => {
    const { skipped, logins, supported } = await check({ clients: [] });
    expect([skipped.login, logins]).toEqual(['noRegistration', []]);
    expect(supported).toContain('login-required');
  });
});

it('counts opaque tokens where the issuer tells nothing about them', async () => {
  const options = { tokens: 'opaque', introspection: false } as const;
  expect((await check(options)).supported).toContain('token-audience-401');
  expect((await check({ ...options, flaw: 'audience' })).contradicted).toEqual(['token-audience-401']);
});

it('logs in as a client that was registered by hand, and keeps its secret out', async () => {
  const free = await listen();
  await free.stop();
  const client = {
    client_id: 'by-hand',
    client_secret: 'a secret with spaces',
    redirect_uris: [`${free.origin}/callback`],
  };
  const args = [...FOREIGN, '--client-id', 'by-hand', '--callback-port', new URL(free.origin).port];
  const result = await check({ clients: [client], tokens: 'opaque' }, args, {
    NULLAOSTA_CLIENT_SECRET: client.client_secret,
  });
  expect(result.supported).toContain('token-audience-401');
  expect(result.skipped.rotation).toBe('confidentialClient');
  expect(result.leaks([client.client_secret, btoa(`by-hand:${client.client_secret}`)])).toEqual([]);
});

it('uses tokens that are at hand, with no login', async () => {
  const server = await started({});
  const [own, foreign] = await Promise.all([server.url, OTHER_RESOURCE].map(server.issuer.issue));
  const result = await runCheck([server.url], {
    env: { NULLAOSTA_TOKEN: `Bearer ${own}`, NULLAOSTA_TOKEN_OTHER: foreign },
  });
  expect([result.logins, result.contradicted, result.leaks([own, foreign, own.split('.')[2]])]).toEqual([[], [], []]);
  expect(result.supported).toContain('token-audience-401');

  const dead = await runCheck([server.url], { env: { NULLAOSTA_TOKEN: foreign } });
  expect([dead.status, dead.skipped.tools, dead.contradicted]).toEqual([0, 'refused', []]);
});

it('gives the findings that nullaosta evidence works out from the record', async () => {
  const { printed, file } = await check({ flaw: 'origin' });
  const read = nullaosta('evidence', file, '--json').json();
  const unnamed = (list) => list.map(({ file: _, ...rest }) => rest);
  expect(printed.file).toBe('nullaosta-check.json');
  expect(unnamed(read.findings)).toEqual(unnamed(printed.findings));
  expect(unnamed(read.warnings)).toEqual(unnamed(printed.warnings));
});

describe('with an API key', () => {
  const header = ['--key-header', KEY_HEADER];

  it('a careful server passes, and its issuer is never looked for', async () => {
    const { supported, contradicted, server } = await check({ login: 'api-key', sdk: '1.x' }, [
      ...header,
      ...TWO_USERS,
    ]);
    expect(supported).toEqual(expect.arrayContaining(['api-key-checked', 'login-required', 'server-access-controls']));
    expect([contradicted, server.issuer.requests]).toEqual([[], []]);
    const madeUp = server.requests
      .map(({ headers }) => headers['x-api-key'])
      .filter((key) => key && !server.secrets().includes(key));
    expect(madeUp).toEqual([expect.stringMatching(/^inv_[\da-f]{40}$/)]);
  });

  it('a server that takes any key is caught on that alone', async () => {
    expect((await check({ login: 'api-key', flaw: 'anyKey' }, header)).contradicted).toEqual(['api-key-checked']);
  });

  it('and none at hand, it says where to put one', async () => {
    const { skipped, contradicted } = await check({ login: 'api-key' }, [], { NULLAOSTA_KEY: '' });
    expect([skipped.login, contradicted]).toEqual(['noCredential', []]);
  });
});

it('lists a server with no login, and says that it has none', async () => {
  const { contradicted, supported, record, logins } = await check({ login: 'none', sdk: '1.x' }, []);
  expect([contradicted, logins, record.toolList.tools.length]).toEqual([LOGIN, [], 4]);
  expect(supported).toContain('origin-validated-403');
});

it('waits until a server whose clock lags can take a new token', async () => {
  const { supported } = await check({ dateLags: true }, [...FOREIGN, ...TWO_USERS]);
  expect(supported).toEqual(expect.arrayContaining(['token-audience-401', 'server-access-controls']));
});

it('speaks the oldest transport', async () => {
  const { contradicted, supported, record } = await check({ sdk: 'sse' });
  expect([contradicted, record.toolList.tools.length]).toEqual([[], 4]);
  expect(supported).toEqual(expect.arrayContaining(['token-audience-401', 'origin-validated-403']));
});

it.each(['careful', 'careless'])('judges a %s FastMCP server by its audience check', async (care) => {
  const [issuer, free] = await Promise.all([startIssuer(), listen()]);
  await free.stop();
  const server = spawn(
    PYTHON,
    ['tests/support/check/fastmcp_server.py', new URL(free.origin).port, issuer.origin, care],
    { stdio: 'ignore' },
  );
  onTestFinished(async () => {
    server.kill('SIGKILL');
    await Promise.all([once(server, 'exit'), issuer.stop()]);
  });
  await expect.poll(() => fetch(free.origin).then(Boolean, () => false), { timeout: 90_000 }).toBe(true);

  const { supported, contradicted, record, leaks } = await runCheck([`${free.origin}/mcp`, ...FOREIGN]);
  expect(care === 'careful' ? supported : contradicted).toContain('token-audience-401');
  expect(supported).toEqual(expect.arrayContaining(['login-required', 'bind-localhost']));
  // As it comes, FastMCP 3.1 has advisories, looks at no Origin and names no scope in its 401.
  expect(contradicted.filter((id) => id !== 'token-audience-401')).toEqual([
    'advisory-fixes-active',
    'origin-validated-403',
    'scope-in-401-challenge',
  ]);
  expect(record.machine.packages).toContainEqual({ ecosystem: 'PyPI', name: 'fastmcp', version: expect.any(String) });
  expect(leaks(issuer.secrets)).toEqual([]);
});
