import type { Key, Params } from '../../../i18n/keys';
import type { Finding, Lines, Outcome } from '../../reading';
import type { Places } from '../facts';

const MOST_PLACES = 20;

/** An exchange, whose parts can be told apart, or a document. */
type Source = { lines: Lines; places?: Places };

type Say = (outcome: Outcome, reason: Key, on: readonly Source[], more?: { params?: Params; next?: Key }) => Finding;

/** In order, with those that touch joined. */
function linesOf(sources: readonly Source[], parts: (keyof Places)[]): Lines[] {
  const all = sources.flatMap(({ lines, places }): Lines[] =>
    places ? [...parts.flatMap((part) => places[part]), ...places.answer].map((line) => [line, line]) : [lines],
  );
  const joined: [number, number][] = [];
  for (const [first, last] of all.sort((a, b) => a[0] - b[0])) {
    const previous = joined.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else joined.push([first, last]);
  }
  return joined.slice(0, MOST_PLACES);
}

/** Makes findings on one requirement. In an exchange they point at the answer, and at the `parts` that are under test. */
export const about =
  (requirement: string, ...parts: (keyof Places)[]): Say =>
  (outcome, key, on, { params, next } = {}) => ({
    requirement,
    outcome,
    reason: params ? { key, params } : { key },
    ...(next && { next: { key: next } }),
    lines: linesOf(on, parts),
  });

/** Of several tries at one test, a failure stands, and a proper try makes up for a botched one. */
export function decisive(findings: Finding[]): Finding[] {
  const first = (outcome: Outcome): Finding | undefined => findings.find((finding) => finding.outcome === outcome);
  const finding = first('contradicts') ?? first('supports') ?? findings.at(-1);
  return finding ? [finding] : [];
}

/** Of tests of different things, all must pass. */
export function worst(findings: Finding[]): Finding[] {
  const first = (outcome: Outcome): Finding | undefined => findings.find((finding) => finding.outcome === outcome);
  const finding = first('contradicts') ?? first('inconclusive') ?? findings[0];
  return finding ? [finding] : [];
}
