import type { Tool } from '../../../case/reply';
import type { Warning } from '../../reading';
import type { ToolFact } from '../facts';
import { named, placesOf } from './brief';
import { effectOfTool, effectOfWords } from './effects';

/** The tools that do more than read, for the integrator to correct. */
export function writingTools(facts: ToolFact[]): Tool[] {
  const tools = new Map<string, Tool>();
  for (const fact of facts) {
    const effect = effectOfTool(fact);
    if (effect !== 'read') tools.set(fact.name, { name: fact.name, effect });
  }
  return [...tools.values()];
}

/** The tools labelled read-only although their own words, or the integrator's setup, say that they write. */
export function mislabelledTools(facts: ToolFact[], declared: Tool[]): ToolFact[] {
  const writes = new Set(declared.map(({ name }) => name.trim()));
  return facts.filter(
    (fact) => fact.readOnly === true && (writes.has(fact.name) || (effectOfWords(fact) ?? 'read') !== 'read'),
  );
}

export function labelWarnings(mislabelled: ToolFact[]): Warning[] {
  const names = [...new Set(mislabelled.map(({ name }) => name))];
  if (names.length === 0) return [];
  const params = { tools: named(names), count: names.length };
  return [{ message: { key: 'installation.warning.writeLabelledReadOnly', params }, lines: placesOf(mislabelled) }];
}
