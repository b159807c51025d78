import { isMadeUpKey } from '../made-up-key';
import { findSecretNames } from './names';
import type { Rule } from './rule';
import { JWT_RULE } from './rules/shapes';
import { secondReadingOf } from './second-reading';
import { findCuedWords } from './sentences';
import { merge, type Span, textOf, withUntouched } from './span';
import { before, MASKED } from './syntax';
import { sparingToolTexts } from './tool-lists';
import { followWrapped, isTail } from './wrapped';

const LISTS_PACKAGES = /ependencies|lockfileVersion|"(?:packages|requires?)"|\[packages\]/;

function apply(rules: readonly Rule[], text: string): Record<'found' | 'jwts' | 'lastResorts', Span[]> {
  const scan = {
    text,
    names: findSecretNames(text),
    cued: findCuedWords(text),
    listsPackages: LISTS_PACKAGES.test(text),
  };
  const [certain, guesses, lastResorts, jwts]: [Span[], Span[], Span[], Span[]] = [[], [], [], []];
  for (const rule of rules)
    rule.find(scan, rule === JWT_RULE ? jwts : rule.lastResort ? lastResorts : rule.guess ? guesses : certain);
  if (certain.length + guesses.length + lastResorts.length === 0) return { found: [...jwts], jwts, lastResorts };
  const spare = sparingToolTexts(text);
  return {
    found: spare(certain, false).concat(spare(guesses, true), jwts),
    jwts,
    lastResorts: spare(lastResorts, true),
  };
}

/** Lengthens each secret by what a mail or a terminal wrapped onto the next lines. A JWT's rule has done so itself. */
function withTails(text: string, spans: Span[], jwts: Span[]): Span[] {
  const jwtEnds = new Set(jwts.map(({ end }) => end));
  let followed = 0;
  for (const span of spans) {
    const { start, end } = span;
    if (end - start < 8 || end <= followed || jwtEnds.has(end) || text[end - 1] === MASKED) continue;
    // Only a long line can have been wrapped so as to leave a few characters over.
    const shortest = end < 30 || /[\r\n]/.test(before(text, end, 30)) ? 8 : 1;
    followed = followWrapped(
      text,
      end,
      (piece, alone) => piece.length >= shortest && !piece.startsWith('eyJ') && isTail(piece, alone),
    );
    span.end = followed;
  }
  return merge(spans);
}

/** Every stretch that one of the rules takes for a secret, in order. The text comes from `withoutEscapes`. */
export function findSecrets(text: string, rules: readonly Rule[]): Span[] {
  const { found, jwts, lastResorts } = apply(rules, text);
  const reading = secondReadingOf(text);
  if (reading) {
    const butLastResorts = rules.filter((rule) => !rule.lastResort);
    for (const span of apply(butLastResorts, reading.text).found)
      if (!textOf(reading.text, span).includes('\n')) found.push(reading.locate(span));
  }
  const real = withUntouched(merge(found), lastResorts).filter((span) => !isMadeUpKey(textOf(text, span)));
  return withTails(text, real, jwts);
}
