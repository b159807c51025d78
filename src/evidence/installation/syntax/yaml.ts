import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Paste } from '../../paste';
import { PLACEHOLDER } from '../../placeholder';
import { memberLookup, type Position, type Tree } from './tree';

const KEY_LINE = /^ *(?:- +)?[\w@][\w.@/-]{0,100}:(?: |$)/;
const SAME_LEVEL = /^ *(?:-(?: |$)|["'][^"']{1,100}["']:(?: |$)|<<:)/;
/** Headers and prose look like YAML too, so a stretch is parsed only if it has a key that a reader looks for. */
const WANTED_KEY =
  /:(?!\S)(?<=(?:^|[\s{,])(?:command|cmd|image|ports|ur[il]|\w{0,20}(?:Url|_url|_mode|_MODE)|allow\w{0,5}):)/;
const PLACEHOLDERS = new RegExp(PLACEHOLDER, 'g');

// The parser is slow beside the others, and no configuration comes near these.
const MOST_CHARACTERS = 60_000;
const START_COST = 300;
/** Nesting costs the parser far more than its length. */
const BRACKET_COST = 20;

interface Stretch {
  text: string;
  /** The number of lines above it. */
  skipped: number;
}

/** Each run of lines that begins with a key and keeps its indentation, whatever prose and prompts surround it. */
function* stretchesOf(paste: Paste): Generator<Stretch> {
  if (!WANTED_KEY.test(paste.text)) return;
  // YAML forbids the tabs that an editor or a mail program may put in its indentation.
  const lines = paste.lines.map((line) => line.replace(/^[ \t]+/, (indent) => indent.replaceAll('\t', '  ')));
  for (let start = 0; start < lines.length; start++) {
    const first = lines[start] ?? '';
    if (!KEY_LINE.test(first)) continue;
    const margin = first.search(/\S/);
    const isList = first[margin] === '-';
    const belongs = (line: string): boolean => {
      const indent = line.search(/\S/);
      if (indent < 0 || indent > margin || line[indent] === '#') return true;
      return indent === margin && (isList ? line[indent] === '-' : KEY_LINE.test(line) || SAME_LEVEL.test(line));
    };
    let end = start + 1;
    while (end < lines.length && belongs(lines[end] ?? '')) end++;
    const text = lines.slice(start, end).join('\n');
    if (WANTED_KEY.test(text)) yield { text, skipped: start };
    start = end - 1;
  }
}

function placeOf(node: unknown, key: unknown, lineAt: (offset: number) => number, text: string): Position {
  const [start = 0, end = start] = (isNode(node) && node.range) || [];
  const first = (isNode(key) && key.range?.[0]) || start;
  return {
    lines: () => [lineAt(first), lineAt(first + Math.max(text.slice(first, end).trimEnd().length - 1, 0))],
    member: memberLookup(() => {
      if (isSeq(node)) return node.items.map((item, index) => [String(index), placeOf(item, undefined, lineAt, text)]);
      return (isMap(node) ? node.items : []).map((pair) => [
        String(isScalar(pair.key) ? pair.key.value : ''),
        placeOf(pair.value, pair.key, lineAt, text),
      ]);
    }),
  };
}

/** A placeholder's brackets would make it a list, so the parser sees others in their place. */
const hideBrackets = (text: string): string => text.replace(PLACEHOLDERS, (found) => `⟦${found.slice(1, -1)}⟧`);
const restoreBrackets = (_: unknown, value: unknown): unknown =>
  typeof value === 'string' ? value.replaceAll('⟦', '[').replaceAll('⟧', ']') : value;

/** An error spoils only its own part of the document. Nothing comes of one that is too tangled to build. */
function parse({ text, skipped }: Stretch): Tree | undefined {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number): number => skipped + Math.max(lineCounter.linePos(offset).line, 1);
  try {
    const options = { lineCounter, merge: true, uniqueKeys: false, prettyErrors: false, logLevel: 'silent' } as const;
    const document = parseDocument(hideBrackets(text), options);
    const value: unknown = document.toJS({ reviver: restoreBrackets });
    return { syntax: 'yaml', value, place: placeOf(document.contents, undefined, lineAt, text) };
  } catch {
    return undefined;
  }
}

/** `cut`: some of what looks like YAML was left unread. */
export function yamlTrees(paste: Paste): { trees: Tree[]; cut: boolean } {
  const trees: Tree[] = [];
  let [budget, cut] = [MOST_CHARACTERS, false];
  for (const stretch of stretchesOf(paste)) {
    budget -= stretch.text.length + START_COST + BRACKET_COST * (stretch.text.match(/[[{]/g)?.length ?? 0);
    if (budget < 0) return { trees, cut: true };
    const tree = parse(stretch);
    if (tree) trees.push(tree);
    else cut = true;
  }
  return { trees, cut };
}
