import { MOST_ENTRIES, type ServerFact } from '../facts';
import { splitWords } from '../launch/words';
import { type Block, keysAbove, linesIn } from '../syntax/blocks';
import { asFields, asText, asTexts, asWords, asWordTable, type Fields } from '../values';

/** One server in a client's configuration, whichever client and syntax. */
export interface ServerEntry {
  block: Block;
  server: ServerFact;
  disabled: boolean;
}

/** The name that a server gets when a fragment does not show its own. */
export const UNNAMED = 'MCP';

/** `mcpServers`, `mcp_servers`, `amp.mcpServers` and the like, whether they hold a table or a list. */
const MCP_SERVERS = /mcp[_.-]?servers?$/i;
/** Keys that hold a table of servers in one client or another, and other things elsewhere. */
const OTHER_TABLES = ['servers', 'mcp', 'context_servers', 'extensions'];
/** Keys under which some clients nest the way to reach a server. */
const NESTED = ['transport', 'command', 'mcp_config', 'params'];
const ADDRESS_KEYS = ['httpUrl', 'serverUrl', 'server_url', 'url', 'uri', 'baseUrl'];
const ONLY_IN_AN_ENTRY = ['httpUrl', 'autoApprove', 'alwaysAllow', 'trust', 'default_tools_approval_mode'];
const KEYS_OF_AN_ENTRY = ['cmd', 'script', ...NESTED, ...ADDRESS_KEYS, ...ONLY_IN_AN_ENTRY];
const REMOTE_TYPE = /^(?:http|sse|remote|streamable|mcp$)/i;
/** Hooks, tasks and debuggers have a command and arguments too. */
const OTHER_TYPES = ['command', 'shell', 'process'];
const MOST_EXCLUDED = 200;

const addressOf = (fields: Fields): string | undefined => ADDRESS_KEYS.map((key) => asText(fields[key])).find(Boolean);

function commandOf(fields: Fields): string[] {
  const program = asWords(fields.command ?? fields.cmd ?? fields.script);
  const line = asText(fields.args);
  const start = program.length > 0 ? program : asWords(asFields(fields.command).path);
  return start.length === 0 ? [] : [...start, ...(line === undefined ? asWords(fields.args) : splitWords(line))];
}

/** The entry's own members, with those of the one that says how to reach it. */
function flattened({ fields }: Block): Fields {
  const nested = NESTED.find((key) => Object.keys(asFields(fields[key])).length > 0);
  return nested === undefined ? fields : { ...asFields(fields[nested]), ...fields };
}

function standsAmongServers({ key = '', list, parent }: Block): boolean {
  const holder = parent?.key ?? '';
  return list ? MCP_SERVERS.test(key) : MCP_SERVERS.test(holder) || OTHER_TABLES.includes(holder);
}

function isEntry(block: Block): boolean {
  const { key = '', parent, list, syntax } = block;
  if (!KEYS_OF_AN_ENTRY.some((name) => name in block.fields)) return false;
  if ('image' in block.fields || 'build' in block.fields || 'method' in block.fields) return false;
  const fields = flattened(block);
  const type = asText(fields.type) ?? asText(fields.transport) ?? '';
  const command = OTHER_TYPES.includes(type) ? [] : commandOf(fields);
  const address = addressOf(fields);
  const isTelling = ONLY_IN_AN_ENTRY.some((name) => name in fields);
  if (command.length === 0 && address === undefined && !isTelling) return false;
  if (standsAmongServers(block)) return true;

  // In a file that we do not know, it is an entry if it says so.
  const saysMcp = /mcp|modelcontextprotocol/i.test([type, address, ...keysAbove(block), ...command].join(' '));
  const isRemote = address !== undefined && REMOTE_TYPE.test(type);
  if (saysMcp && (isRemote || (command.length > 0 && 'args' in fields))) return true;

  // Cut from its file, it has only its shape to go by.
  if (parent?.parent || list) return false;
  if (isTelling || isRemote || (command.length > 0 && 'args' in fields)) return true;
  return syntax === 'json' && key !== '' && (command.length > 0 || /\/(?:mcp|sse)\b/.test(address ?? ''));
}

function nameOf(block: Block): string {
  const { fields, key, list, parent } = block;
  const own = asText(fields.name) ?? asText(fields.server_label);
  // A table of a TOML list is filed under a number, and a manifest keeps the name one level up.
  if (list || key === undefined || /^\d+$/.test(key)) return own ?? UNNAMED;
  return key === 'server' ? (asText(parent?.fields.name) ?? key) : key;
}

function headersOf(fields: Fields): Record<string, string> {
  const token = asText(fields.bearer_token_env_var);
  const fromVariables = Object.entries(asWordTable(fields.env_http_headers)).map(([name, variable]) => [
    name,
    `\${${variable}}`,
  ]);
  return {
    ...asWordTable(fields.headers ?? fields.http_headers ?? asFields(fields.requestOptions).headers),
    ...Object.fromEntries(fromVariables),
    ...(token && token !== '-' ? { Authorization: `Bearer \${${token}}` } : {}),
  };
}

function entryOf(block: Block): ServerEntry {
  const fields = flattened(block);
  const name = nameOf(block);
  const headers = headersOf(fields);
  // Gemini CLI switches servers off by name.
  const excluded = asFields(block.parent?.parent?.fields.mcp).excluded;
  const isExcluded = Array.isArray(excluded) && asTexts(excluded.slice(0, MOST_EXCLUDED)).includes(name);
  const server = {
    name,
    command: commandOf(fields),
    url: addressOf(fields),
    env: asWordTable(fields.env ?? fields.envs ?? fields.environment),
    headers,
    cwd: asText(fields.cwd),
    hasLogin: Object.keys(headers).length > 0 || Boolean(fields.oauth ?? fields.auth ?? fields.authorization),
    lines: linesIn(block),
  };
  return { block, server, disabled: fields.disabled === true || fields.enabled === false || isExcluded };
}

/** Every block that has the shape of a server's entry. What lies inside one, such as its variables, is no other. */
export function serverEntriesIn(blocks: Block[]): ServerEntry[] {
  const inside = new Set<Block>();
  const entries: ServerEntry[] = [];
  for (const block of blocks) {
    if (entries.length > MOST_ENTRIES) break;
    const isInside = block.parent !== undefined && inside.has(block.parent);
    const found = !isInside && isEntry(block);
    // A whole file can look like a fragment of an entry, and still hold a table of them.
    if (isInside || (found && (block.parent !== undefined || NESTED.some((key) => key in block.fields))))
      inside.add(block);
    if (found) entries.push(entryOf(block));
  }
  return entries;
}
