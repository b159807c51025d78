import type { Paste } from '../paste';
import type { Context, Reading } from '../reading';
import type { PackageFact } from './facts';
import { readLaunch } from './launch';
import { MOST_OBJECTS, objectsOf } from './objects';
import { readClaudeSettings } from './readers/claude-settings';
import { readClientJson } from './readers/client-json';
import { readCodex } from './readers/codex';
import { readDockerPs } from './readers/docker-ps';
import { readGoMod } from './readers/go-mod';
import { readJsLockfile } from './readers/js-lockfile';
import { readJsonLockfile } from './readers/json-lockfile';
import { readNetTcpConnection } from './readers/net-tcp-connection';
import { readOpencodePermissions } from './readers/opencode-permissions';
import { readPackageJson } from './readers/package-json';
import { readPackageLock } from './readers/package-lock';
import { readPackageTree } from './readers/package-tree';
import { readPipJson } from './readers/pip-json';
import { readPipShow } from './readers/pip-show';
import { readPyproject } from './readers/pyproject';
import { readRequirements } from './readers/requirements';
import { readSockets } from './readers/sockets';
import { readTomlLockfile } from './readers/toml-lockfile';
import { readToolList } from './readers/tool-list';
import { readVersionOutput } from './readers/version-output';
import { MOST_ROWS, rowsOf } from './rows';
import { approvalFindings } from './rules/approvals';
import { copiesOf } from './rules/components';
import { listeningFindings } from './rules/listening';
import { pinningFindings } from './rules/pinning';
import { addressFindings, bridgeReading } from './rules/servers';
import { labelWarnings, mislabelledTools, writingTools } from './rules/tools';
import { advisoryFindings } from './rules/versions';

/** Far more servers or tools than an installation has. Past it the rest is left unread, and a warning says so. */
const MOST_ENTRIES = 1000;

/** Reads what a paste shows of the installation: tools, client configuration, versions and listening addresses. */
export function examineInstallation(paste: Paste, context: Context): Reading {
  const { setup, advisories } = context;
  const rows = rowsOf(paste);
  const objects = objectsOf(paste);
  const unread = rows.length > MOST_ROWS || objects.length > MOST_OBJECTS;

  const allTools = readToolList(objects);
  const configurations = [
    readClientJson(objects),
    readClaudeSettings(objects),
    readOpencodePermissions(objects),
    readCodex(rows),
  ];
  const listeners = [readSockets(rows), readNetTcpConnection(rows), readDockerPs(rows)]
    .flat()
    .map((listener) => (unread ? { ...listener, filtered: true } : listener));
  const packagesByFormat = {
    installed: [readPackageTree(rows), readPipShow(rows), readPipJson(objects)].flat(),
    manifest: [readPackageJson(objects, rows), readPyproject(rows), readGoMod(rows)].flat(),
    requirements: readRequirements(rows),
    lockfile: [
      readPackageLock(objects),
      readJsonLockfile(objects),
      readJsLockfile(rows),
      readTomlLockfile(rows),
    ].flat(),
    version: readVersionOutput(rows),
  };

  const entries = configurations.flatMap(({ servers }) => servers);
  const approvals = configurations.flatMap(({ approvals }) => approvals);
  const servers = entries.slice(0, MOST_ENTRIES).map((server) => ({ ...server, ...readLaunch(server.command) }));
  const launched = servers.flatMap(({ packages, lines }) =>
    packages.map((spec): PackageFact => ({ ...spec, role: 'launched', lines })),
  );
  const moving = servers.flatMap(({ moving, lines }) => moving.map((label) => ({ label, lines })));
  const packages = [...Object.values(packagesByFormat), launched].flat();
  const { copies, cut } = copiesOf(packages, advisories);

  const all = allTools.slice(0, MOST_ENTRIES);
  const tools = { all, writing: writingTools(all), mislabelled: mislabelledTools(all, setup.tools ?? []) };
  const bridge = bridgeReading(servers, setup);
  const tooMany =
    unread ||
    cut ||
    configurations.some((one) => one.cut) ||
    [entries, allTools, approvals].some(({ length }) => length > MOST_ENTRIES);

  // A line of a log can look like a package, so a list of versions counts once it holds one that matters.
  const relevant = new Set(copies.flatMap(({ facts }) => facts));
  const versionFormats = Object.entries(packagesByFormat).filter(([, facts]) =>
    facts.some((fact) => relevant.has(fact)),
  );
  const formats = [
    ...(all.length > 0 ? (['tools'] as const) : []),
    ...(entries.length + approvals.length > 0 || configurations.some(({ disabled }) => disabled > 0)
      ? (['configuration'] as const)
      : []),
    ...versionFormats.map(([format]) => format as keyof typeof packagesByFormat),
    ...(listeners.length > 0 ? (['listeners'] as const) : []),
  ];

  return {
    formats: formats.map((format) => ({ key: `installation.format.${format}` })),
    findings: [
      ...approvalFindings(approvals.slice(0, MOST_ENTRIES), setup, tools),
      ...addressFindings(servers, setup),
      ...bridge.findings,
      ...listeningFindings(listeners, paste.text, setup),
      ...pinningFindings(copies, packages, moving),
      ...advisoryFindings(copies, context),
    ],
    warnings: [
      ...labelWarnings(tools.mislabelled),
      ...bridge.warnings,
      ...(tooMany ? [{ message: { key: 'installation.warning.tooMany' as const }, lines: [] }] : []),
    ],
    tools: tools.writing,
    components: copies.filter(({ exact }) => exact).map(({ component }) => component),
  };
}
