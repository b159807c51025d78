// What a person types is theirs: a certain secret is masked at once, a guess is asked about, and either can be refused.

import { mask } from '../redact';
import { findSecrets } from './find';
import { matching, type Rule } from './rule';
import { RULES } from './rules';
import { VENDOR_PREFIX } from './rules/shapes';
import { findCuedWords } from './sentences';
import type { Span } from './span';
import { before, MASKED, regex } from './syntax';
import { withoutOwnEscapes } from './unescape';

/** A field is saved at every key, long before the other rules would know the secret. */
export const BEGINNING_RULES: Rule[] = [
  { name: 'the start of a JWT', examples: ['ecco ⟦eyJh⟧ e poi'], find: matching(/\b(eyJ[\w.-]*)/g) },
  {
    name: 'the start of a vendor’s key',
    examples: ['⟦ghp_a1⟧, ⟦sk-proj-aB⟧, sk-learn, ASIA2000 Srl'],
    find: matching(regex('g')`(?!ASIA)(${VENDOR_PREFIX}(?=[\w-]{0,40}(?:\d|[a-z][A-Z]))[\w-]+)`),
  },
  {
    name: 'a password in an address that has no host yet',
    examples: ['usa postgres://app:⟦Hu⟧ per ora', 'http://localhost:porta/mcp'],
    find: matching(/:\/\/[\w.-]{1,80}:(?!\d{1,5}\b|porta?\b)([^\s/@]{1,200})(?=@?(?:\s|$))/gi),
  },
];
const ALL = [...RULES, ...BEGINNING_RULES];
const CERTAIN = ALL.filter((rule) => !rule.guess);

export interface Mask {
  placeholder: string;
  original: string;
}

export interface Question {
  word: string;
  /** It is too like a secret to be saved or sent before the answer. */
  withheld: boolean;
}

/** What the person said of each word that was taken for a secret. */
export type Answers = ReadonlyMap<string, 'secret' | 'harmless'>;

export interface MaskedField {
  /** What may be stored. */
  text: string;
  masks: Mask[];
  questions: Question[];
}

const PLAIN_WORDS = /^[\p{L} '’!.-]{0,19}$/u;
const LONG = 20;

/** A guess that is no plain word, and is either long or comes straight after "password is" or a colon. */
function likelyIn(text: string): (span: Span) => boolean {
  const announced = new Set(findCuedWords(text).flatMap(({ start, near }) => (near ? start : [])));
  return ({ start, end }) =>
    !PLAIN_WORDS.test(text.slice(start, end)) &&
    (end - start >= LONG || announced.has(start) || /:\W*$/.test(before(text, start, 10)));
}

export function maskTyped(typed: string, answers: Answers): MaskedField {
  const said = new Map([...answers].map(([word, answer]) => [withoutOwnEscapes(word), answer]));
  const questions = new Map<string, boolean>();
  const masks = new Map<string, string>();

  function find(text: string): Span[] {
    const found = findSecrets(text, ALL);
    if (found.length === 0) return found;
    const certain = findSecrets(text, CERTAIN);
    const isLikely = likelyIn(text);
    return found.filter(({ start, end }) => {
      const word = text.slice(start, end).replaceAll(MASKED, '');
      if (said.has(word)) return said.get(word) === 'secret';
      if (!word || certain.some((span) => span.start < end && start < span.end)) return true;
      const withheld = questions.get(word) || isLikely({ start, end });
      questions.set(word, withheld);
      return withheld;
    });
  }
  function onMask(placeholder: string, original: string): void {
    if (!masks.has(placeholder) && !questions.has(withoutOwnEscapes(original))) masks.set(placeholder, original);
  }
  return {
    text: mask(typed, { find, onMask }).text,
    masks: Array.from(masks, ([placeholder, original]) => ({ placeholder, original })),
    questions: Array.from(questions, ([word, withheld]) => ({ word, withheld })),
  };
}

/** What was saved as it stands has been through this already, so editing the text again does not mask it. */
export function answersImpliedBy(saved: string): Answers {
  const { masks, questions } = maskTyped(saved, new Map());
  return new Map(
    [...masks.map(({ original }) => original), ...questions.map(({ word }) => word)].map((word) => [word, 'harmless']),
  );
}
