import type { Key } from '../../i18n/keys';
import { ISSUER_METADATA, RESOURCE_METADATA } from './discovery';
import type { Protocol } from './protocol';
import { BODY, find, type Step, set, unless, type Variable, variable, type Word, when } from './script';

/** A test made of requests to the server. */
export interface RequestCheck {
  required: Variable[];
  needs: Key[];
  steps(mcp: Protocol): Step[];
  expect: Key;
}

const NOBODY = '';
const TOKEN = variable('TOKEN');
const TOKEN_OTHER = variable('TOKEN_OTHER');
const TOKEN_B = variable('TOKEN_B');
const TOOL = variable('TOOL');
const TOOL_ARGS = variable('TOOL_ARGS');
const BAD_ARGS = variable('BAD_ARGS');
const CALLS = variable('CALLS');
const CREATE_TOOL = variable('CREATE_TOOL');
const CREATE_ARGS = variable('CREATE_ARGS');
const READ_TOOL = variable('READ_TOOL');
const HANDLE_NAME = variable('HANDLE_NAME');
const HANDLE = variable('HANDLE');
const HELD = variable('held');

const login: RequestCheck = {
  required: [],
  needs: ['commands.needs.tokenIfAny', 'commands.needs.keyHeader'],
  steps: (mcp) => [mcp.probe(TOKEN), mcp.probe(NOBODY)],
  expect: 'commands.expect.login',
};

const scopes: RequestCheck = {
  required: [],
  needs: [],
  steps: (mcp) => [mcp.probe(NOBODY), ...RESOURCE_METADATA],
  expect: 'commands.expect.scopes',
};

const issuer: RequestCheck = {
  ...scopes,
  steps: (mcp) => [...scopes.steps(mcp), ...ISSUER_METADATA],
  expect: 'commands.expect.issuer',
};

const tools: RequestCheck = {
  ...login,
  steps: (mcp) => [...mcp.open(TOKEN), mcp.list(TOKEN)],
  expect: 'commands.expect.tools',
};

const callAs = (mcp: Protocol, user: Word): Step[] => [...mcp.open(user), mcp.call(user, TOOL, TOOL_ARGS)];

const rights: RequestCheck = {
  required: [TOKEN, TOKEN_B, TOOL, TOOL_ARGS],
  needs: [
    'commands.needs.token',
    'commands.needs.userWithoutRight',
    'commands.needs.keyHeader',
    'commands.needs.tool',
    'commands.needs.testData',
  ],
  // The control comes last: once it has deleted or sent the record, anybody's call would fail.
  steps: (mcp) => [...callAs(mcp, TOKEN_B), ...callAs(mcp, TOKEN)],
  expect: 'commands.expect.rights',
};

const inputs: RequestCheck = {
  required: [TOOL, TOOL_ARGS, BAD_ARGS],
  needs: [...login.needs, 'commands.needs.tool', 'commands.needs.badArgs', 'commands.needs.testData'],
  steps: (mcp) => [...callAs(mcp, TOKEN), mcp.call(TOKEN, TOOL, BAD_ARGS)],
  expect: 'commands.expect.inputs',
};

const readAs = (mcp: Protocol, user: Word): Step => mcp.call(user, READ_TOOL, ['{"', HANDLE_NAME, '":', HELD, '}']);

/** The first user makes something and reads it back, which is the control; then somebody else tries. */
function withHandle(mcp: Protocol, ...attempt: Step[]): Step[] {
  return [
    ...mcp.open(TOKEN),
    set(HELD, HANDLE),
    unless(
      HELD,
      mcp.call(TOKEN, CREATE_TOOL, CREATE_ARGS),
      find(HELD, BODY, ['.*"', HANDLE_NAME, '" *: *("[^" ]+"|[0-9]+)']),
    ),
    when(HELD, readAs(mcp, TOKEN), ...attempt),
  ];
}

const HANDLE_VARIABLES = [TOKEN, CREATE_TOOL, CREATE_ARGS, READ_TOOL, HANDLE_NAME];
const HANDLE_NEEDS: Key[] = [
  'commands.needs.keyHeader',
  'commands.needs.create',
  'commands.needs.read',
  'commands.needs.handle',
  'commands.needs.testData',
];

/** By requirement. */
export const REQUEST_CHECKS = new Map<string, RequestCheck>(
  Object.entries({
    'annotations-untrusted': { ...tools, expect: 'commands.expect.labels' },
    'server-access-controls': rights,
    'login-required': login,
    'local-http-login': login,
    'token-audience-401': {
      required: [TOKEN, TOKEN_OTHER],
      needs: ['commands.needs.token', 'commands.needs.otherService'],
      steps: (mcp) => [mcp.probe(TOKEN), mcp.probe(TOKEN_OTHER)],
      expect: 'commands.expect.audience',
    },
    'api-key-checked': {
      required: [TOKEN],
      needs: ['commands.needs.token', 'commands.needs.keyHeader'],
      steps: (mcp) => [mcp.probe(TOKEN), mcp.probe('wrong0key0000000000000000000000')],
      expect: 'commands.expect.key',
    },
    'scopes-supported-minimal': scopes,
    'scope-in-401-challenge': scopes,
    'no-wildcard-scopes': scopes,
    'step-up-on-demand': {
      required: [TOKEN, TOOL, TOOL_ARGS],
      needs: ['commands.needs.basicToken', 'commands.needs.tool', 'commands.needs.testData'],
      steps: (mcp) => [...tools.steps(mcp), mcp.call(TOKEN, TOOL, TOOL_ARGS)],
      expect: 'commands.expect.stepUp',
    },
    'scopes-not-sufficient': rights,
    'issuer-recorded-and-checked': issuer,
    'pkce-s256': issuer,
    'metadata-issuer-matches': issuer,
    'origin-validated-403': {
      ...login,
      steps: (mcp) => [mcp.probe(TOKEN), mcp.probe(TOKEN, 'Origin: https://example.invalid')],
      expect: 'commands.expect.origin',
    },
    'handle-bound-to-caller': {
      required: [...HANDLE_VARIABLES, TOKEN_B],
      needs: ['commands.needs.token', 'commands.needs.secondUser', ...HANDLE_NEEDS],
      steps: (mcp) => withHandle(mcp, ...mcp.borrowSession(TOKEN_B), ...mcp.open(TOKEN_B), readAs(mcp, TOKEN_B)),
      expect: 'commands.expect.handle',
    },
    'handle-not-authentication': {
      required: HANDLE_VARIABLES,
      needs: ['commands.needs.token', ...HANDLE_NEEDS],
      steps: (mcp) => withHandle(mcp, readAs(mcp, NOBODY)),
      expect: 'commands.expect.handleAlone',
    },
    'validate-tool-inputs': inputs,
    'sanitize-tool-outputs': { ...inputs, expect: 'commands.expect.outputs' },
    'rate-limit-tool-calls': {
      required: [TOOL, TOOL_ARGS, CALLS],
      needs: [...login.needs, 'commands.needs.tool', 'commands.needs.calls'],
      steps: (mcp) => [...mcp.open(TOKEN), { kind: 'repeat', times: CALLS, steps: [mcp.call(TOKEN, TOOL, TOOL_ARGS)] }],
      expect: 'commands.expect.rate',
    },
    'review-tool-descriptions': tools,
  } satisfies Record<string, RequestCheck>),
);
