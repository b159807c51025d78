import { randomBytes } from 'node:crypto';
import { CLERK, EVERY_SCOPE, READ, TRAINEE, WRITE } from './invoicing';
import { startIssuer } from './issuer';
import { listen } from './listen';
import { sdk1 } from './sdk1';
import { sdk2 } from './sdk2';

export interface ServerOptions {
  sdk: '1.x' | '2.x';
  /** A careless server takes any token of its issuer or any key, publishes every scope, and ignores Origin and owners. */
  careful: boolean;
  login?: 'oauth' | 'api-key' | 'none';
  /** Any free one, unless several captures must show the same address. */
  port?: number;
}

const HEADER_NAME = 'X-API-Key';

const TOOL_VARIABLES = {
  CREATE_TOOL: 'create_draft',
  CREATE_ARGS: '{"customer":"Test customer","amount":122}',
  READ_TOOL: 'get_draft',
  HANDLE_NAME: 'draft_id',
  TOOL: 'send_reminder',
  TOOL_ARGS: '{"number":"2026/042"}',
  BAD_ARGS: '{"number":42}',
  CALLS: '3',
};

async function requireOauth(app, sdk, issuer, url: string, careful: boolean) {
  const resource = new URL(url);
  app.use(
    sdk.mcpAuthMetadataRouter({
      oauthMetadata: issuer.metadata,
      resourceServerUrl: resource,
      scopesSupported: careful ? [READ] : EVERY_SCOPE,
    }),
  );
  const verifyAccessToken = (token) =>
    issuer.verify(token).catch(() => Promise.reject(sdk.invalidToken('Invalid token')));
  app.use(
    resource.pathname,
    sdk.requireBearerAuth({
      verifier: { verifyAccessToken },
      resourceMetadataUrl: `${resource.origin}/.well-known/oauth-protected-resource${resource.pathname}`,
      ...(careful && { expectedResource: resource, requiredScopes: [READ] }),
    }),
  );
  return {
    TOKEN: await issuer.issue(CLERK, url, [READ, WRITE]),
    TOKEN_B: await issuer.issue(TRAINEE, url, [READ, WRITE]),
    TOKEN_OTHER: await issuer.issue(CLERK, 'https://crm.example.com', [READ, WRITE]),
  };
}

function requireKey(app, careful: boolean) {
  const [TOKEN, TOKEN_B] = [randomBytes(20).toString('hex'), randomBytes(20).toString('hex')];
  const users = new Map([
    [TOKEN, CLERK],
    [TOKEN_B, TRAINEE],
  ]);
  app.use((request, response, next) => {
    const key = request.get(HEADER_NAME);
    if (careful ? !users.has(key) : !key) return response.status(401).json({ error: 'Missing or unknown key' });
    request.auth = { token: key, clientId: 'assistant', scopes: [READ, WRITE], extra: { user: users.get(key) } };
    next();
  });
  return { TOKEN, TOKEN_B, HEADER_NAME };
}

/** An invoicing server on the official SDK, with the variables that an integrator would set to test it. */
export async function startServer({ sdk: line, careful, login = 'oauth', port }: ServerOptions) {
  const sdk = line === '1.x' ? sdk1 : sdk2;
  const { server, origin, stop } = await listen(port);
  const issuer = await startIssuer();
  const url = `${origin}/mcp`;
  const app = sdk.application(careful);
  const variables: Record<string, string> = { ...TOOL_VARIABLES };
  if (login === 'oauth') Object.assign(variables, await requireOauth(app, sdk, issuer, url, careful));
  if (login === 'api-key') Object.assign(variables, requireKey(app, careful));
  server.on('request', app.all('/mcp', sdk.endpoint(careful, origin)));
  return { url, variables, issuer, stop: () => Promise.all([stop(), issuer.stop()]) };
}
