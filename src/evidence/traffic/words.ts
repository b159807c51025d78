import lists from '../../../content/traffic-words.json';
import { wordSet } from '../word-set';

const { assistantSites, phrases, vocabularies } = lists;

export type Phrase = keyof typeof phrases;
export type Vocabulary = keyof typeof vocabularies;

const sourceOf = (list: string[]): string =>
  list.map((entry) => (entry.startsWith('@') ? sourceOf(phrases[entry.slice(1) as Phrase]) : entry)).join('|');

const PATTERNS = new Map(Object.entries(phrases).map(([name, list]) => [name, new RegExp(sourceOf(list), 'i')]));
const KNOWN = new Map(Object.entries(vocabularies).map(([name, lines]) => [name, wordSet(lines)]));

/** Whether the text holds a phrase of any of these lists. */
export const matches = (text: string, ...lists: Phrase[]): boolean =>
  lists.some((list) => PATTERNS.get(list)?.test(text));

export const isKnownWord = (word: string, lists: readonly Vocabulary[]): boolean =>
  lists.some((list) => KNOWN.get(list)?.has(word));

export const isAssistantSite = (site: string): boolean => assistantSites.includes(site);
