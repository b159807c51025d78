import type { ApprovalFact, Configuration } from '../facts';
import { type JsonObject, linesIn } from '../objects';
import { asTexts } from '../values';

const MOST_SERVERS = 50;
const MOST_RULES = 1000;

/** By server, the tools that rules such as `mcp__server__tool` name. `mcp__server` is all its tools. */
function toolsByServer(rules: string[]): Map<string, string[]> {
  const servers = new Map<string, string[]>();
  for (const rule of rules) {
    const [prefix, server, ...tool] = rule.trim().split('__');
    if (prefix !== 'mcp' || !server) continue;
    if (!servers.has(server)) servers.set(server, []);
    servers.get(server)?.push(tool.join('__') || '*');
  }
  return servers;
}

/** Claude Code's `settings.json`: `deny` and `ask` come before `allow`. */
export function readClaudeSettings(objects: JsonObject[]): Configuration {
  let cut = false;
  const approvals = objects.flatMap((object): ApprovalFact[] => {
    const { allow, ask, deny, defaultMode } = object.fields;
    if ((allow ?? ask ?? defaultMode) === undefined) return [];
    const stopped = toolsByServer([...asTexts(ask), ...asTexts(deny)]);
    if (defaultMode === 'bypassPermissions') {
      const except = [...stopped].flatMap(([server, tools]) => tools.filter((tool) => tool !== '*' || server === '*'));
      const setting = 'defaultMode: bypassPermissions';
      // With a whole server stopped, nothing here tells whether it is the one under review.
      const unsure = [...stopped.keys()].map((server) => `mcp__${server}`);
      return [
        {
          server: '*',
          kind: 'unasked',
          setting,
          tools: ['*'],
          except: [...except, ...unsure],
          lines: linesIn(object, 'defaultMode'),
        },
      ];
    }
    const allowed = toolsByServer(asTexts(allow));
    for (const server of stopped.keys()) if (!allowed.has(server)) allowed.set(server, []);
    // A rule for every server is weighed once for each of them.
    if (allowed.size > MOST_SERVERS || (stopped.get('*')?.length ?? 0) > MOST_RULES) {
      cut = true;
      return [];
    }
    const off = new Set(asTexts(object.parent?.fields.disabledMcpjsonServers));
    const lines = linesIn(object, 'allow');
    return [...allowed]
      .filter(([server]) => !off.has(server))
      .map(([server, tools]) => {
        const except = [...(stopped.get(server) ?? []), ...(stopped.get('*') ?? [])];
        return { server, kind: 'unasked', setting: 'permissions.allow', tools, except, lines };
      });
  });
  return { servers: [], approvals, disabled: 0, cut };
}
