import type { PackageFact } from '../facts';
import { type JsonObject, membersOf } from '../objects';
import type { Row } from '../rows';
import { npmDependency } from '../specs';

const DEPENDENCIES = ['dependencies', 'devDependencies', 'optionalDependencies'];
const VERSION_LIKE = /^(?:npm:|[\^~<>=]{0,2} ?\d{1,9}\.[\dx*]|[\^~]\d|latest$|\*$)/;

// A lockfile files the project itself under an empty name.
const isLockEntry = ({ key, fields }: JsonObject): boolean =>
  key === '' || Boolean(key?.includes('node_modules/')) || 'integrity' in fields || 'resolved' in fields;

/** `package.json`, or a few lines of it. The ranges inside a lockfile are other people's, and are left out. */
export function readPackageJson(objects: JsonObject[], rows: Row[]): PackageFact[] {
  const theirs = new Set(
    rows.filter(({ run }) => /lock|node_modules|npm (?:view|info)/.test(run.command)).map(({ line }) => line),
  );
  return objects.flatMap((object) => {
    const { key = '', parent, fields } = object;
    const loose = !parent && !key;
    if (!loose && (!DEPENDENCIES.includes(key) || (parent && isLockEntry(parent)))) return [];
    return [...membersOf(object)].flatMap(([name, node]): PackageFact[] => {
      const wanted = fields[name];
      if (typeof wanted !== 'string' || (loose && !(VERSION_LIKE.test(wanted) && /^@|mcp/.test(name)))) return [];
      const lines = object.linesOf(node);
      return theirs.has(lines[0])
        ? []
        : [{ ecosystem: 'npm', ...npmDependency(name, wanted), role: 'declared', lines }];
    });
  });
}
