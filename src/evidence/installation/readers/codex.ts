import type { Lines } from '../../reading';
import type { ApprovalFact, Configuration } from '../facts';
import type { Row } from '../rows';
import { tomlPath, tomlStatements } from '../toml';
import { asFields, asText, asTexts, type Fields } from '../values';

interface Entry {
  fields: Fields;
  /** By tool, the mode that overrides the server's. */
  modes: Map<string, string>;
  lines: Lines;
  modeLines?: Lines;
}

const KINDS = new Map<string, ApprovalFact['kind']>([
  ['approve', 'unasked'],
  ['auto', 'hint'],
  ['writes', 'hint'],
  ['prompt', 'always-asks'],
]);

const MODE = 'default_tools_approval_mode';
/** Where the setting goes when it is shown without its table. */
const UNNAMED = 'mcp_servers.MCP';

function entriesOf(rows: Row[]): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const wanted = (table: string, key: string): boolean =>
    (table || key).startsWith('mcp_servers') || (!table && key === MODE);
  for (const { table, tableLine, key, value, lines } of tomlStatements(rows, wanted)) {
    const [, name, field, tool, setting] = tomlPath(`${table || (key === MODE ? UNNAMED : '')}.${key}`);
    if (name === undefined) continue;
    const entry: Entry = entries.get(name) ?? {
      fields: Object.create(null),
      modes: new Map(),
      lines: [table ? tableLine : lines[0], 0],
    };
    entries.set(name, entry);
    entry.lines = [entry.lines[0], lines[1]];
    if (field === undefined) Object.assign(entry.fields, asFields(value));
    else if (field !== 'tools') entry.fields[field] = value;
    else {
      const tools = tool === undefined ? asFields(value) : { [tool]: setting ? { [setting]: value } : value };
      for (const [one, settings] of Object.entries(tools)) {
        const mode = asText(asFields(settings).approval_mode);
        if (mode) entry.modes.set(one, mode);
      }
    }
    if (field === MODE) entry.modeLines = lines;
  }
  return entries;
}

/** Codex's `config.toml`. */
export function readCodex(rows: Row[]): Configuration {
  const found: Configuration = { servers: [], approvals: [], disabled: 0 };
  for (const [name, { fields, modes, lines, modeLines }] of entriesOf(rows)) {
    if (fields.enabled === false) {
      found.disabled++;
      continue;
    }
    const url = asText(fields.url);
    const command = [...asTexts(fields.command), ...asTexts(fields.args)];
    const whole = url !== undefined || command.length > 0;
    const hasLogin = Boolean(fields.bearer_token_env_var ?? fields.http_headers ?? fields.env_http_headers);
    if (whole) found.servers.push({ name, command, url, hasLogin, lines });

    const hidden = asTexts(fields.disabled_tools);
    const offered = fields.enabled_tools === undefined ? undefined : asTexts(fields.enabled_tools);
    const approve = (key: string, mode: string | undefined, tools: string[], except: string[], at: Lines): void => {
      const kind = KINDS.get(mode?.toLowerCase() ?? '');
      if (kind && tools.length > 0)
        found.approvals.push({ server: name, url, kind, setting: `${key} = "${mode}"`, tools, except, lines: at });
    };
    // An entry that names no mode is in `auto`; a fragment of an entry may just not show it.
    const mode = asText(fields[MODE]) ?? (whole ? 'auto' : undefined);
    const ownMode = (offered ?? ['*']).filter((tool) => !modes.has(tool));
    approve(MODE, mode, ownMode, [...hidden, ...modes.keys()], modeLines ?? lines);
    const isOffered = new Set(offered ?? modes.keys());
    for (const one of KINDS.keys())
      approve(
        'approval_mode',
        one,
        [...modes.keys()].filter((tool) => modes.get(tool) === one && isOffered.has(tool)),
        hidden,
        lines,
      );
  }
  return found;
}
