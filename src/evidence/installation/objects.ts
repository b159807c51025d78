import type { Node } from 'jsonc-parser';
import { jsonValues } from '../json';
import { type Paste, toPaste } from '../paste';
import type { Lines } from '../reading';
import { asFields, type Fields, isFields } from './values';

/** A JSON object anywhere in the paste. A fragment has lost its outer levels, so readers go by shape, not by path. */
export interface JsonObject {
  fields: Fields;
  /** The key it stands under, directly or in a list. */
  key?: string;
  parent?: JsonObject;
  node: Node;
  /** The lines of the object, or of one of its nodes. */
  linesOf: (node: Node) => Lines;
}

/** More than a lockfile of the largest size has. One object past it is kept, to show that there were more. */
export const MOST_OBJECTS = 30_000;

// What `grep -n` puts before an indented line of JSON.
const LINE_NUMBER = /^(?:[\w./-]{1,100}\.json[:-])?\d{1,7}[:-](?=[ \t]{1,80}["{}\]])/gm;

export function objectsOf(given: Paste): JsonObject[] {
  const unnumbered = given.text.replace(LINE_NUMBER, '');
  const paste = unnumbered.length === given.text.length ? given : toPaste(unnumbered);
  const objects: JsonObject[] = [];
  for (const { node: root, value: whole, offset, lines } of jsonValues(paste)) {
    const linesOf = (node: Node): Lines => {
      const { offset: start, length } = node.parent?.type === 'property' ? node.parent : node;
      const within = (at: number): number => Math.min(Math.max(paste.lineAt(offset + at), lines[0]), lines[1]);
      return [within(start), within(start + Math.max(length - 1, 0))];
    };
    const visit = (node: Node, value: unknown, key?: string, parent?: JsonObject): void => {
      if (objects.length > MOST_OBJECTS) return;
      if (node.type === 'array' && Array.isArray(value)) {
        for (const [at, child] of (node.children ?? []).entries()) visit(child, value[at], key, parent);
      } else if (node.type === 'object' && isFields(value)) {
        const object = { fields: value, key, parent, node, linesOf };
        objects.push(object);
        for (const [name, child] of membersOf(object)) visit(child, asFields(value)[name], name, object);
      }
    };
    visit(root, whole);
  }
  return objects;
}

/** The node of each member. Of two with one name the last counts, as it does for the value. */
export function membersOf({ node }: JsonObject): Map<string, Node> {
  const members = new Map<string, Node>();
  for (const { children: [name, value] = [] } of node.children ?? []) if (name && value) members.set(name.value, value);
  return members;
}

/** The lines of one member, or of the whole object. */
export function linesIn(object: JsonObject, name?: string): Lines {
  return object.linesOf((name === undefined ? undefined : membersOf(object).get(name)) ?? object.node);
}
