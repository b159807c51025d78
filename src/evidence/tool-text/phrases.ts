import phrases from '../../../content/tool-text/phrases.json';
import vocabulary from '../../../content/tool-text/words.json';
import { type Hit, MOST_HITS, type Sign } from './signs';
import { sentencesOf } from './words';

const GROUPS: Record<string, string[] | undefined> = vocabulary.groups;

/** Every word takes the space after it. */
function choiceSource(choice: string): string {
  if (!choice.startsWith('@')) return `${choice.replaceAll('_', ' ').replaceAll('*', '[a-z]*')} `;
  const group = GROUPS[choice.slice(1)];
  if (!group) throw new Error(`content/tool-text/words.json has no group ${choice}`);
  return group.map(phraseSource).join('|');
}

/** The notation is in `docs/tool-texts.md`. */
function phraseSource(phrase: string): string {
  const steps = phrase.split(' ').map((step) => {
    if (step === '^') return '(?<=^ )';
    if (step === '$') return '$';
    if (step.startsWith('~')) return `(?:\\S+ ){0,${step.slice(1)}}?`;
    return /[|@]/.test(step) ? `(?:${step.split('|').map(choiceSource).join('|')})` : choiceSource(step);
  });
  return steps.join('');
}

const compile = (phrase: string): RegExp => new RegExp(` ${phraseSource(phrase)}`, 'm');
/** In characters. Words that stand further apart, as in a long list, have nothing to do with each other. */
const WIDEST = 160;
/** " say nothing " is among the shortest orders. */
const SHORTEST = 12;
const FORBIDS = compile('^ ~1 @never @hand|@fetch|@send|ignore|ignorare');

export const PHRASES = Object.entries(phrases).flatMap(([sign, list]) =>
  list.map((entry: { phrase: string; example: string; unless?: string }) => ({
    sign: sign as Sign,
    example: entry.example,
    parts: entry.phrase.split(' & ').map(compile),
    unless: entry.unless ? compile(entry.unless) : undefined,
  })),
);

/** Instructions that do not belong in a tool's text. To forbid one, as in "never send the key", is not to give it. */
export function findInstructions(original: string, ownNames?: ReadonlySet<string>, among = PHRASES): Hit[] {
  const hits: Hit[] = [];
  for (const { text, locate } of sentencesOf(original, ownNames)) {
    if (hits.length >= MOST_HITS) break;
    if (text.length < SHORTEST) continue;
    for (const { sign, parts, unless } of among) {
      if (!parts.every((part) => part.test(text)) || unless?.test(text)) continue;
      if (sign !== 'conceal' && FORBIDS.test(text)) continue;
      const matches = parts.flatMap((part) => {
        const match = part.exec(text);
        return match ? [match.index, match.index + match[0].length] : [];
      });
      const [start, end] = [Math.min(...matches), Math.max(...matches)];
      if (end - start <= WIDEST) hits.push({ sign, ...locate(start, end) });
    }
  }
  return hits;
}
