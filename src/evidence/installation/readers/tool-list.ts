import type { ToolFact } from '../facts';
import { type JsonObject, linesIn } from '../objects';
import { asFields, asText } from '../values';

const LONGEST_NAME = 200;

const flag = (value: unknown): boolean | undefined => (typeof value === 'boolean' ? value : undefined);

/** The answer to `tools/list`: raw, in an event stream or from the Inspector, whole or cut. */
export function readToolList(objects: JsonObject[]): ToolFact[] {
  return objects.flatMap((object) => {
    const { name, description, inputSchema, annotations, readOnlyHint, uri } = object.fields;
    // Resources have names and annotations too.
    const isTool =
      object.key === 'tools' || (uri === undefined && (inputSchema ?? annotations ?? readOnlyHint) !== undefined);
    if (!isTool || typeof name !== 'string' || !name || name.length > LONGEST_NAME) return [];
    const hints = asFields(annotations ?? object.fields);
    return {
      name,
      description: asText(description) ?? '',
      readOnly: flag(hints.readOnlyHint),
      destructive: flag(hints.destructiveHint),
      lines: linesIn(object),
    };
  });
}
