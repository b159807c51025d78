import type { PackageFact } from '../facts';
import { type JsonObject, linesIn } from '../objects';

/** `pip list --format json`: an outermost list of names and versions. */
export function readPipJson(objects: JsonObject[]): PackageFact[] {
  return objects.flatMap((object) => {
    const { name, version, dependencies, path } = object.fields;
    // pnpm prints a list too, of projects.
    const listed = !object.parent && object.node.parent?.type === 'array' && (dependencies ?? path) === undefined;
    return listed && typeof name === 'string' && typeof version === 'string'
      ? { ecosystem: 'PyPI', name, version, role: 'installed', lines: linesIn(object) }
      : [];
  });
}
