import { randomBytes } from 'node:crypto';
import express from 'express';
import { decodeJwt } from 'jose';
import { endpointOnSdk1, endpointOnSdk2, mountSse } from './endpoints';
import { CLERK, type IssuerOptions, READ, startIssuer, TRAINEE } from './issuer';
import { listen } from './listen';
import { invoicingTools } from './tools';

export type Flaw =
  | 'open'
  | 'openList'
  | 'openSse'
  | 'sessionAsLogin'
  | 'audience'
  | 'signature'
  | 'anyKey'
  | 'origin'
  | 'originPrefix'
  | 'scopes'
  | 'headers'
  | 'rotation'
  | 'session'
  | 'handle'
  | 'rights';

export interface ServerOptions extends IssuerOptions {
  sdk?: '1.x' | '2.x' | 'sse';
  login?: 'oauth' | 'api-key' | 'none';
  /** The one thing that it does wrong. Without one it is careful. */
  flaw?: Flaw;
  /** Its issuer ignores `resource`, and makes every token for this server. */
  ignoresResource?: boolean;
  /** Its `Date` header is a second behind, as that of a server which caches it. */
  dateLags?: boolean;
  port?: number;
}

export const KEY_HEADER = 'X-API-Key';

function originGuard(own: string, flaw?: Flaw) {
  return (request, response, next) => {
    const origin = request.get('origin');
    const isKnown = flaw === 'originPrefix' ? origin?.startsWith('http://127.0.0.1') : origin === own;
    if (!origin || isKnown || flaw === 'origin') return next();
    response.status(403).json({ jsonrpc: '2.0', error: { code: -32000, message: 'Forbidden' }, id: null });
  };
}

function isExempt(request, flaw?: Flaw): boolean {
  if (request.get('authorization')) return flaw === 'open';
  if (flaw === 'openList') return request.body?.method === 'tools/list';
  return flaw === 'open' || (flaw === 'sessionAsLogin' && Boolean(request.get('mcp-session-id')));
}

/** `userOf` gives nothing, or throws, for a request that it does not let in. */
function loginGuard(userOf, challenge: string, flaw?: Flaw) {
  return async (request, response, next) => {
    if (isExempt(request, flaw)) return next();
    const user = await userOf(request).catch(() => undefined);
    if (user) {
      request.auth = { token: 'checked', clientId: 'assistant', scopes: [READ], extra: { user } };
      return next();
    }
    // Some servers do quote what they refuse, and it must not reach the record.
    const sent = request.get('authorization') ?? request.get(KEY_HEADER) ?? 'nothing';
    response.status(401).set('WWW-Authenticate', challenge).json({ error: 'invalid_token', sent });
  };
}

/** An invoicing server on the official SDK, with oidc-provider as its issuer. */
export async function startCheckedServer(options: ServerOptions = {}) {
  const { sdk = '2.x', login = 'oauth', flaw, port } = options;
  const { server, origin, requests, stop } = await listen(undefined, { port });
  const path = sdk === 'sse' ? '/sse' : '/mcp';
  const url = origin + path;
  const onlyAudience = options.ignoresResource ? url : undefined;
  const issuer = await startIssuer({ ...options, rotates: flaw !== 'rotation', onlyAudience });
  const tools = invoicingTools(flaw);
  const [key, secondKey] = [1, 2].map(() => `inv_${randomBytes(20).toString('hex')}`);
  const app = express().use(express.json(), originGuard(origin, flaw));
  if (options.dateLags)
    app.use((_, response, next) => {
      response.set('Date', new Date(Date.now() - 1000).toUTCString());
      next();
    });
  if (flaw === 'openSse') mountSse(app, tools);

  if (login === 'oauth') {
    const metadata = `/.well-known/oauth-protected-resource${path}`;
    const scopes_supported = flaw === 'scopes' ? [READ, 'invoices:delete', 'payments:send'] : [READ];
    app.get(metadata, (_, response) =>
      response.json({ resource: url, authorization_servers: [issuer.origin], scopes_supported }),
    );
    const userOf = async (request) => {
      const token = request.get('authorization').replace('Bearer ', '');
      const { aud, sub } = flaw === 'signature' ? decodeJwt(token) : await issuer.verify(token);
      return (aud === url || flaw === 'audience') && sub;
    };
    const guard = loginGuard(userOf, `Bearer resource_metadata="${origin}${metadata}", scope="${READ}"`, flaw);
    app.use([path, '/messages'], guard);
  }
  if (login === 'api-key') {
    const users = { [key]: CLERK, [secondKey]: TRAINEE };
    const userOf = async (request) => users[request.get(KEY_HEADER)] ?? (flaw === 'anyKey' && request.get(KEY_HEADER));
    app.use(path, loginGuard(userOf, 'ApiKey', flaw));
  }
  const endpoint = sdk === '1.x' ? endpointOnSdk1(tools, flaw) : endpointOnSdk2(tools, flaw);
  if (sdk === 'sse') mountSse(app, tools);
  else app.all(path, endpoint);
  server.on('request', app);

  return {
    url,
    key,
    secondKey,
    issuer,
    requests,
    /** Only on SDK 1.x. */
    sessions: endpoint.sessions,
    /** The names of the tools that anyone tried to call. */
    calls: () => requests.filter(({ body }) => body?.method === 'tools/call').map(({ body }) => body.params.name),
    secrets: () => [
      ...issuer.secrets,
      key,
      secondKey,
      ...requests.flatMap(({ headers }) => headers['mcp-session-id'] ?? []),
    ],
    /** Changes a tool's description from the next check on. */
    reword(name: string, description: string) {
      tools.find((tool) => tool.name === name).description = description;
    },
    stop: () => Promise.all([stop(), issuer.stop()]),
  };
}
