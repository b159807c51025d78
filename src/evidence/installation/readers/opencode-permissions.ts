import type { ApprovalFact, Configuration } from '../facts';
import { type JsonObject, linesIn } from '../objects';
import { asFields, asText, isFields } from '../values';

const MOST_SERVERS = 50;

type Rule = [name: string, action: unknown];

const allows = ([name, action]: Rule): boolean => name !== '*' && action === 'allow';

/** `opencode.json` names a tool `server_tool` under `permission`, where a later rule overrides an earlier one. */
export function readOpencodePermissions(objects: JsonObject[]): Configuration {
  const files = objects.filter(({ fields }) => isFields(fields.permission) && isFields(fields.mcp));
  let cut = false;
  const approvals = files.flatMap((file) => {
    const rules = Object.entries(asFields(file.fields.permission));
    const mcp = asFields(file.fields.mcp);
    const servers = Object.entries(asFields(mcp.servers ?? mcp));
    cut ||= servers.length > MOST_SERVERS;
    return servers.slice(0, MOST_SERVERS).flatMap(([server, entry]): ApprovalFact[] => {
      const { url, enabled, disabled } = asFields(entry);
      const prefix = `${server}_`;
      const ours = rules.filter(([name]) => name === '*' || name.startsWith(prefix));
      const first = ours.findIndex(allows);
      if (first < 0 || enabled === false || disabled === true) return [];
      const toolsOf = (some: Rule[]): string[] => some.map(([name]) => name.slice(prefix.length) || '*');
      const tools = toolsOf(ours.filter(allows));
      const except = toolsOf(ours.slice(first).filter(([, action]) => action !== 'allow'));
      const lines = linesIn(file, 'permission');
      return [{ server, url: asText(url), kind: 'unasked', setting: 'permission', tools, except, lines }];
    });
  });
  return { servers: [], approvals, disabled: 0, cut };
}
