import { BODY, find, HEAD, type Step, set, variable, type Word, when } from './script';

/** The requests of one revision of MCP. An empty credential sends none. */
export interface Protocol {
  /** Comes before any request. */
  prepare: Step[];
  /** A harmless request that needs none before it. */
  probe(credential: Word, ...headers: string[]): Step;
  /** What must precede `list` and `call`. */
  open(credential: Word): Step[];
  list(credential: Word): Step;
  /** Presents the open session, if there is one, with somebody else's credential. */
  borrowSession(credential: Word): Step[];
  call(credential: Word, tool: Word, args: Word): Step;
}

const SESSION = variable('session');
const VERSION = variable('version');
const META = variable('meta');

const CLIENT = '{"name":"curl","version":"1"}';

function post(credential: Word, method: string, params: Word, headers: Word[]): Step {
  // With a space in it, the request's id is never mistaken for a handle that is also called `id`.
  const id = method === 'tools/call' ? '"call 1"' : '1';
  const json = [`{"jsonrpc":"2.0","id":${id},"method":"${method}","params":{`, params, '}}'];
  return { kind: 'post', credential, json, headers };
}

const callParams = (tool: Word, args: Word): Word => ['"name":"', tool, '","arguments":', args];

function initialize(credential: Word, ...headers: string[]): Step {
  return post(
    credential,
    'initialize',
    `"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":${CLIENT}`,
    headers,
  );
}

// curl leaves out a header with no value, which is right for a server that keeps no sessions.
const IN_SESSION: Word[] = [
  ['MCP-Protocol-Version: ', VERSION],
  ['Mcp-Session-Id: ', SESSION],
];

const listInSession = (credential: Word): Step => post(credential, 'tools/list', '', IN_SESSION);

const withHandshake: Protocol = {
  prepare: [],
  probe: initialize,
  open: (credential) => [
    initialize(credential),
    find(SESSION, HEAD, '.* [Mm][Cc][Pp]-[Ss]ession-[Ii][Dd]: *([^" ]+)'),
    find(VERSION, BODY, '.*"protocolVersion" *: *"([0-9-]+)"'),
    { kind: 'post', credential, json: '{"jsonrpc":"2.0","method":"notifications/initialized"}', headers: IN_SESSION },
  ],
  list: listInSession,
  borrowSession: (credential) => [when(SESSION, listInSession(credential))],
  call: (credential, tool, args) => post(credential, 'tools/call', callParams(tool, args), IN_SESSION),
};

const routing = (method: string): string[] => ['MCP-Protocol-Version: 2026-07-28', `Mcp-Method: ${method}`];

function listTools(credential: Word, ...headers: string[]): Step {
  return post(credential, 'tools/list', META, [...routing('tools/list'), ...headers]);
}

const ENVELOPE = [
  '"io.modelcontextprotocol/protocolVersion":"2026-07-28"',
  `"io.modelcontextprotocol/clientInfo":${CLIENT}`,
  '"io.modelcontextprotocol/clientCapabilities":{}',
];

const withEnvelope: Protocol = {
  prepare: [set(META, `"_meta":{${ENVELOPE.join(',')}}`)],
  probe: listTools,
  open: () => [],
  list: listTools,
  borrowSession: () => [],
  call: (credential, tool, args) =>
    post(
      credential,
      'tools/call',
      [callParams(tool, args), ',', META],
      [...routing('tools/call'), ['Mcp-Name: ', tool]],
    ),
};

export const PROTOCOLS = { '2025-11-25': withHandshake, '2026-07-28': withEnvelope };
