import type { AdvisoryList } from './advisories';
import type { Assistant } from './assistants';
import type { Checklist, RequirementText, RowText } from './schema';

// The build validates these files (see `validate.ts`), so the browser takes them as they are.
const rowFiles = import.meta.glob<Record<string, RowText>>('/content/checklist/*/rows.json', { import: 'default' });
const requirementFiles = import.meta.glob<Record<string, RequirementText>>('/content/checklist/*/requirements.json', {
  import: 'default',
});

export type RowTexts = (row: number) => RowText;
export type RequirementTexts = (id: string) => RequirementText;

function lookup<T>(table: Record<string, T>, name: string | number): T {
  const found = table[name];
  if (!found) throw new Error(`The checklist has no ${name}`);
  return found;
}

export async function loadChecklist(): Promise<Checklist> {
  return (await import('../../content/checklist/facts.json')).default as Checklist;
}

export async function loadRowTexts(language: string): Promise<RowTexts> {
  const texts = await lookup(rowFiles, `/content/checklist/${language}/rows.json`)();
  return (row) => lookup(texts, row);
}

export async function loadRequirementTexts(language: string): Promise<RequirementTexts> {
  const texts = await lookup(requirementFiles, `/content/checklist/${language}/requirements.json`)();
  return (id) => lookup(texts, id);
}

export async function loadAdvisories(): Promise<AdvisoryList> {
  return (await import('../../content/advisories.json')).default as AdvisoryList;
}

export async function loadAssistants(): Promise<Assistant[]> {
  return (await import('../../content/assistants.json')).default as Assistant[];
}

/** The rows in order, for a page that needs nothing else of the checklist. */
export async function loadRows(language: string): Promise<(RowText & { row: number })[]> {
  const texts = await lookup(rowFiles, `/content/checklist/${language}/rows.json`)();
  return Object.entries(texts).map(([row, text]) => ({ ...text, row: Number(row) }));
}
