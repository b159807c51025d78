import type { PackageFact } from '../facts';
import { type JsonObject, linesIn, membersOf } from '../objects';
import { asText } from '../values';

/** `bun.lock` gives each package a list that begins with `name@version`. */
function readBun(object: JsonObject): PackageFact[] {
  if (object.key !== 'packages' && object.parent) return [];
  return [...membersOf(object)].flatMap(([key, node]): PackageFact[] => {
    const entry = object.fields[key];
    const [, name, version] = /^(@?[^@\s]+)@(\d\S*)$/.exec((Array.isArray(entry) && asText(entry[0])) || '') ?? [];
    if (!name || !key.endsWith(name)) return [];
    const via = key.slice(0, -name.length - 1) || undefined;
    return [{ ecosystem: 'npm', name, version, role: 'locked', via, lines: object.linesOf(node) }];
  });
}

function readPipfile(object: JsonObject): PackageFact[] {
  const { key: name, fields } = object;
  const version = /^==(\d\S*)$/.exec(asText(fields.version) ?? '')?.[1];
  return name && version && 'hashes' in fields
    ? [{ ecosystem: 'PyPI', name, version, role: 'locked', lines: linesIn(object, 'version') }]
    : [];
}

/** `bun.lock` and `Pipfile.lock`, whole or cut. */
export const readJsonLockfile = (objects: JsonObject[]): PackageFact[] =>
  objects.flatMap((object) => [...readBun(object), ...readPipfile(object)]);
