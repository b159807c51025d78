import type { PackageFact } from '../facts';
import { pythonSpec } from '../specs';
import { lineOf, perCommand, type Row } from '../syntax/rows';

const sourceOf = perCommand(({ command }) => ({
  frozen: /\bfreeze\b/.test(command),
  named: /requirements|constraints/.test(command),
}));

/** `requirements.txt` and `pip freeze`. */
export function readRequirements(rows: Row[]): PackageFact[] {
  const specOf = (row?: Row) => (row && /[=~!]=|[<>@]|^[\w.-]+\s?\[/.test(row.text) ? pythonSpec(row.text) : undefined);
  const specs = rows.map(specOf);
  const facts: PackageFact[] = [];
  rows.forEach((row, at) => {
    const { frozen, named } = sourceOf(row);
    // A word alone on its line is a requirement only in the file, or right beside one.
    const beside = (step: number): boolean =>
      Boolean(specs[at + step]?.version) && rows[at + step]?.line === row.line + step;
    const spec = specs[at] ?? (named || (!frozen && (beside(-1) || beside(1))) ? pythonSpec(row.text) : undefined);
    // A title such as `requirements-mcp.txt` is no package.
    if (!spec || /\.(?:txt|in|toml|lock)$/.test(spec.name)) return;
    facts.push({ ecosystem: 'PyPI', ...spec, role: frozen ? 'installed' : 'declared', lines: lineOf(row) });
  });
  return facts;
}
