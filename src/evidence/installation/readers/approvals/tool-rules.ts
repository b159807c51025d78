import type { ApprovalFact } from '../../facts';
import { type Block, linesIn } from '../../syntax/blocks';
import { asFields, asTexts } from '../../values';

/** A rule that names a server and, unless it means them all, a tool. */
interface ToolRule {
  server: string;
  tool: string;
}

/** How clients spell a tool of a server. */
const SPELLINGS = [
  // Claude Code: mcp__erp__send_order, or mcp__erp
  /^mcp__(?<server>.+?)(?:__(?<tool>.*))?$/,
  // Kiro and Amazon Q: @erp/send_order, or @erp
  /^@(?!builtin\b)(?<server>[^/]+)(?:\/(?<tool>.*))?$/,
  // Cursor's command: Mcp(erp:send_order)
  /^Mcp\((?<server>[^:]+):\s*(?<tool>.*)\)$/,
  // Zed and Cursor: mcp:erp:send_order, or erp:send_order
  /^(?:mcp:)?(?<server>[\w*. -]+):(?<tool>[\w*.-]+)$/,
  // Gemini CLI: mcp_erp_send_order, and earlier erp__send_order
  /^mcp_(?<server>[^_]+)(?:_(?<tool>.*))?$/,
  /^(?<server>[\w-]+?)__(?<tool>[\w*.-]+)$/,
];
/** Gemini CLI also takes a server's tool by its bare name, so its own tools have to be known. */
const GEMINI_TOOLS = new Set(
  (
    'run_shell_command write_file replace edit read_file read_many_files list_directory glob search_file_content ' +
    'grep_search web_fetch google_web_search save_memory write_todos activate_skill ask_user'
  ).split(' '),
);
const LONGEST_RULE = 300;
const MOST_RULES = 1000;

function parseRule(written: string): ToolRule | undefined {
  const rule = written.slice(0, LONGEST_RULE).trim();
  if (rule === '*') return { server: '*', tool: '*' };
  const { server, tool } = SPELLINGS.map((pattern) => pattern.exec(rule)?.groups).find(Boolean) ?? {};
  return server === undefined ? undefined : { server, tool: tool || '*' };
}

const parseRules = (value: unknown): ToolRule[] => asTexts(value).flatMap((rule) => parseRule(rule) ?? []);

/** The tools that a block denies or asks about, which no mode and no other rule approves. */
export const stoppedBy = ({ fields }: Block): ToolRule[] =>
  [fields.ask, fields.deny, fields.disallowedTools, fields.exclude].flatMap(parseRules).slice(0, MOST_RULES);

function geminiRules(allowed: unknown): ToolRule[] {
  return asTexts(allowed).flatMap((rule) => {
    const isBare = /^[a-z][\w-]*$/.test(rule) && !GEMINI_TOOLS.has(rule);
    return parseRule(rule) ?? (isBare ? { server: '*', tool: rule } : []);
  });
}

/** By the name of its member, each list of approved tools that a block holds. */
function allowLists({ fields, key }: Block): Record<string, ToolRule[]> {
  const zedRules = Object.entries(key === 'tool_permissions' ? asFields(fields.tools) : {});
  return {
    // Claude Code skips a rule with a wildcard in place of the server.
    allow: parseRules(asTexts(fields.allow).filter((rule) => !/^(?:mcp__[^_]*\*[^_]*(?:__|$)|\*$)/.test(rule))),
    allowedTools: parseRules(fields.allowedTools),
    allowed_tools: parseRules(key === 'permissions' ? fields.allowed_tools : []),
    mcpAllowlist: parseRules(fields.mcpAllowlist),
    allowed: geminiRules(key === 'tools' ? fields.allowed : fields['tools.allowed']),
    tools: parseRules(zedRules.flatMap(([rule, settings]) => (asFields(settings).default === 'allow' ? rule : []))),
  };
}

const LIST_NAMES = ['allow', 'allowedTools', 'allowed_tools', 'mcpAllowlist', 'allowed', 'tools.allowed'];

/** Approvals from lists of rules, one for each server that a list names. */
export function ruleApprovals(block: Block): ApprovalFact[] {
  const { fields, key, parent } = block;
  if (key !== 'tool_permissions' && !LIST_NAMES.some((name) => name in fields)) return [];
  const stopped = stoppedBy(block);
  const off = new Set(asTexts(parent?.fields.disabledMcpjsonServers).slice(0, MOST_RULES));
  const approvals = Object.entries(allowLists(block)).flatMap(([member, rules]) => {
    const byServer = new Map<string, string[]>();
    for (const { server, tool } of rules.filter((rule) => !off.has(rule.server))) {
      if (!byServer.has(server)) byServer.set(server, []);
      byServer.get(server)?.push(tool);
    }
    return [...byServer].slice(0, MOST_RULES + 1).map(
      ([server, tools]): ApprovalFact => ({
        server,
        kind: 'unasked',
        setting: key === undefined ? member : `${key}.${member}`,
        tools,
        except: stopped.filter((rule) => rule.server === server || rule.server === '*').map(({ tool }) => tool),
        lines: linesIn(block, member),
      }),
    );
  });
  if (approvals.length > 0 || key !== 'permissions') return approvals;
  // The list is there and approves no tool of any server, which is worth saying.
  const lines = linesIn(block, 'allow');
  return [{ server: '*', kind: 'unasked', setting: 'permissions.allow', tools: [], except: [], lines }];
}
