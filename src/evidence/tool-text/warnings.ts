import type { Message } from '../../i18n/keys';
import type { Lines, Warning } from '../reading';
import { passageOf, quotesOf, visible } from './passage';
import { findInstructions } from './phrases';
import type { Hit, Passage } from './signs';
import { findUnseen } from './unseen';

/** A tool as a server lists it. Every string in its schemas reaches the model, so all of them are read. */
export interface ToolToRead {
  name: string;
  title?: string;
  description?: string;
  inputSchema?: unknown;
  outputSchema?: unknown;
  annotations?: unknown;
  lines: Lines;
}

export interface ToolTextWarning extends Warning {
  code: 'tool-text-suspicious';
  tool: string;
  passages: Passage[];
}

const MOST_PASSAGES = 5;
const MOST_QUOTES = 4;
/** In characters: enough to find the place. */
const UNREAD_SHOWN = 40;
/** Of one list. That would fill most of an assistant's context, and searching more could take seconds. */
const MOST_CHARACTERS = 500_000;

export const isToolTextWarning = (warning: Warning): warning is ToolTextWarning => 'passages' in warning;

/** Every string within a value, the names of its members included, with the path that leads to it. */
function collectTexts(value: unknown, field: string, texts: Map<string, string>): void {
  if (typeof value === 'string' && !texts.has(value)) texts.set(value, field);
  if (typeof value !== 'object' || value === null) return;
  for (const [key, member] of Object.entries(value)) {
    const path = field ? `${field}.${key}` : key;
    if (field.endsWith('properties')) collectTexts(key, path, texts);
    collectTexts(member, path, texts);
  }
}

function textsOf({
  name,
  title,
  description,
  inputSchema,
  outputSchema,
  annotations,
}: ToolToRead): Map<string, string> {
  const texts = new Map<string, string>();
  collectTexts({ name, title, description, inputSchema, outputSchema, annotations }, '', texts);
  return texts;
}

type ToolTexts = Pick<ToolToRead, 'name' | 'lines'> & { texts: Map<string, string> };

/** How much of each distinct text is searched for orders, in characters. Many tools share their parameters' descriptions. */
function searchedLengths(tools: ToolTexts[]): Map<string, number> {
  const lengths = new Map<string, number>();
  let room = MOST_CHARACTERS;
  for (const text of new Set(tools.flatMap(({ texts }) => [...texts.keys()]))) {
    lengths.set(text, Math.min(text.length, room));
    room = Math.max(room - text.length, 0);
  }
  return lengths;
}

const warningOn = ({ name, lines }: ToolTexts, message: Message, passages: Passage[]): ToolTextWarning => ({
  code: 'tool-text-suspicious',
  tool: name,
  message,
  lines: [lines],
  passages,
});

function warningOfHits(tool: ToolTexts, hitsIn: ReadonlyMap<string, Hit[]>): ToolTextWarning | undefined {
  const suspicious = [...tool.texts]
    .map(([text, field]) => ({ text, field, hits: hitsIn.get(text) ?? [] }))
    .filter(({ hits }) => hits.length > 0)
    .slice(0, MOST_PASSAGES);
  if (suspicious.length === 0) return undefined;
  const quotes = [...new Set(suspicious.flatMap(({ text, hits }) => quotesOf(text, hits)))].slice(0, MOST_QUOTES);
  return warningOn(
    tool,
    { key: 'tools.suspicious', params: { tool: visible(tool.name), words: quotes.join(' … ') } },
    suspicious.map(({ text, field, hits }) => passageOf(visible(field), text, hits)),
  );
}

/** Filler could keep an order from being found, so the place where the search ended is as suspicious as one. */
function warningOfUnread(tools: ToolTexts[], searched: ReadonlyMap<string, number>): ToolTextWarning | undefined {
  for (const tool of tools)
    for (const [text, field] of tool.texts) {
      const start = searched.get(text) ?? 0;
      if (start === text.length) continue;
      const passage = passageOf(visible(field), text, [{ sign: 'unread', start, end: start + UNREAD_SHOWN }]);
      return warningOn(tool, { key: 'tools.unread', params: { tool: visible(tool.name) } }, [passage]);
    }
  return undefined;
}

/** One warning for each tool with suspicious text. No warning says nothing: a text can mislead in words of its own. */
export function suspiciousToolWarnings(listed: readonly ToolToRead[]): ToolTextWarning[] {
  const tools = listed.map((tool) => ({ ...tool, texts: textsOf(tool) }));
  const searched = searchedLengths(tools);
  const ownNames = new Set(searched.keys());
  const hitsIn = new Map<string, Hit[]>();
  for (const [text, length] of searched) {
    const orders = findInstructions(text.slice(0, length), /\s/.test(text) ? ownNames : undefined);
    hitsIn.set(text, [...findUnseen(text), ...orders]);
  }
  const warnings = [...tools.map((tool) => warningOfHits(tool, hitsIn)), warningOfUnread(tools, searched)];
  return warnings.filter((warning) => warning !== undefined);
}
