import type { Lines } from '../evidence/reading';
import type { Translator } from '../i18n/translator';
import type { Listing } from './document';

/** About a page and a half for one item. */
const MOST_LINES = 90;
const MOST_CHARACTERS = 9000;
const LONGEST_LINE = 1500;
/** Of an item that has to be cut anyway. */
const OPENING_LINES = 25;
const CONTEXT = 2;

/** Line indexes, most wanted first: where each finding starts, the rest of it, what is around it, and the opening. */
function* wanted(ranges: readonly Lines[]): Generator<number> {
  for (const [first] of ranges) yield first - 1;
  for (const [first, last] of ranges) for (let line = first; line < last; line++) yield line;
  for (const [first, last] of ranges)
    for (let step = 1; step <= CONTEXT; step++) yield* [first - 1 - step, last - 1 + step];
  for (let line = 0; line < OPENING_LINES; line++) yield line;
}

function choose(lines: readonly string[], ranges: readonly Lines[]): number[] {
  const cost = (line: string): number => Math.min(line.length, LONGEST_LINE);
  if (lines.length <= MOST_LINES && lines.reduce((sum, line) => sum + cost(line), 0) <= MOST_CHARACTERS) {
    return [...lines.keys()];
  }
  const chosen = new Set<number>();
  let characters = 0;
  for (const index of wanted(ranges)) {
    const line = lines[index];
    if (line === undefined || chosen.has(index)) continue;
    characters += cost(line);
    if (chosen.size === MOST_LINES || characters > MOST_CHARACTERS) break;
    chosen.add(index);
  }
  return [...chosen].sort((a, b) => a - b);
}

/** A text with the lines that findings rest on marked. What is left out is counted where it was. */
export function excerptOf(
  text: string,
  ranges: readonly Lines[],
  { t }: Translator,
): { listing: Listing; cut: boolean } {
  const all = text.trimEnd().split(/\r?\n/);
  const lines: Listing['lines'] = [];
  let next = 0;
  function skipTo(index: number): void {
    if (index > next) lines.push({ text: t('report.evidence.linesLeftOut', { count: index - next }) });
    next = index + 1;
  }
  for (const index of choose(all, ranges)) {
    skipTo(index);
    const line = all[index] ?? '';
    const number = index + 1;
    const marked = ranges.some(([first, last]) => first <= number && number <= last);
    const shown = line.slice(0, LONGEST_LINE).replace(/\p{Surrogate}$/u, '');
    lines.push({ number, text: shown, marked });
    if (shown !== line) lines.push({ text: t('report.evidence.lineCut', { count: line.length - shown.length }) });
  }
  skipTo(all.length);
  return { listing: { kind: 'listing', lines }, cut: lines.some(({ number }) => !number) };
}
