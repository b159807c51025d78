import type { ApprovalFact, Configuration } from '../facts';
import { type JsonObject, linesIn } from '../objects';
import { asFields, asText, asTexts, type Fields } from '../values';

const SERVERS_UNDER = ['mcpServers', 'servers', 'mcp', 'mcp.servers'];
const ONLY_IN_AN_ENTRY = ['httpUrl', 'serverUrl', 'autoApprove', 'alwaysAllow', 'trust'];

const MOST_EXCLUDED = 200;

const urlOf = (fields: Fields): string | undefined => asText(fields.httpUrl ?? fields.serverUrl ?? fields.url);

function isEntry({ fields, parent, node }: JsonObject): boolean {
  const launches = fields.command !== undefined && fields.type !== 'command';
  const url = urlOf(fields);
  const telling = ONLY_IN_AN_ENTRY.some((name) => name in fields);
  if (!launches && url === undefined && !telling) return false;
  if (SERVERS_UNDER.includes(parent?.key ?? '')) return true;
  // Cut from its file, an entry is told by its shape.
  if (parent?.parent || node.parent?.type === 'array') return false;
  const remote =
    /^(?:http|sse|remote|streamable)/i.test(asText(fields.type) ?? '') || (parent && /\/(?:mcp|sse)\b/.test(url ?? ''));
  return telling || (launches && (parent !== undefined || 'args' in fields)) || (url !== undefined && Boolean(remote));
}

/** VS Code alone keeps its entries under `servers`; opencode's `mcp.servers` are `local` or `remote`. */
function isVsCode({ fields, parent }: JsonObject): boolean {
  return parent?.key === 'servers' && fields.type !== 'local' && fields.type !== 'remote';
}

function approvalsOf(object: JsonObject, server: string): ApprovalFact[] {
  const { fields } = object;
  const about = { server, url: urlOf(fields), except: asTexts(fields.excludeTools ?? fields.disabledTools) };
  const approvals: ApprovalFact[] = [];
  for (const setting of ['autoApprove', 'alwaysAllow']) {
    const tools = fields[setting] === true ? ['*'] : asTexts(fields[setting]);
    if (tools.length > 0)
      approvals.push({ ...about, kind: 'unasked', setting, tools, lines: linesIn(object, setting) });
  }
  if (fields.trust === true) {
    const tools = fields.includeTools === undefined ? ['*'] : asTexts(fields.includeTools);
    approvals.push({ ...about, kind: 'unasked', setting: 'trust: true', tools, lines: linesIn(object, 'trust') });
  }
  if (isVsCode(object))
    approvals.push({ ...about, kind: 'hint-by-default', setting: 'VS Code', tools: ['*'], lines: linesIn(object) });
  return approvals;
}

/** VS Code's `settings.json` can switch confirmations off for every tool. */
function globalApprovals(object: JsonObject): ApprovalFact[] {
  return ['chat.tools.autoApprove', 'chat.tools.global.autoApprove']
    .filter((setting) => object.fields[setting] === true)
    .map((setting) => ({
      server: '*',
      kind: 'unasked',
      setting,
      tools: ['*'],
      except: [],
      lines: linesIn(object, setting),
    }));
}

/** Cursor's `permissions.json` approves tools as `server:tool`. */
function allowlistApprovals(object: JsonObject): ApprovalFact[] {
  const entries = asTexts(object.fields.mcpAllowlist).filter((entry) => entry.includes(':'));
  if (entries.length === 0) return [];
  const about = { kind: 'unasked', setting: 'mcpAllowlist', lines: linesIn(object, 'mcpAllowlist') } as const;
  return entries.map((entry) => {
    const [server = '', tool = ''] = entry.split(':');
    return { ...about, server, tools: [tool], except: [] };
  });
}

/** The server entries of Claude Desktop, Claude Code, Cursor, VS Code, Cline, Roo, opencode and Gemini CLI. */
export function readClientJson(objects: JsonObject[]): Configuration {
  const found: Configuration = { servers: [], approvals: [], disabled: 0 };
  for (const object of objects) {
    if (!object.parent)
      for (const one of [...globalApprovals(object), ...allowlistApprovals(object)]) found.approvals.push(one);
    if (!isEntry(object)) continue;
    const { fields, key: name = 'MCP' } = object;
    // Gemini CLI switches servers off by name.
    const excluded = asFields(object.parent?.parent?.fields.mcp).excluded;
    const isExcluded = Array.isArray(excluded) && excluded.slice(0, MOST_EXCLUDED).includes(name);
    if (fields.disabled === true || fields.enabled === false || isExcluded) {
      found.disabled++;
      continue;
    }
    found.servers.push({
      name,
      command: [...asTexts(fields.command), ...asTexts(fields.args)],
      url: urlOf(fields),
      hasLogin: Object.keys(asFields(fields.headers)).length > 0 || Boolean(fields.oauth ?? fields.auth),
      lines: linesIn(object),
    });
    found.approvals.push(...approvalsOf(object, name));
  }
  return found;
}
