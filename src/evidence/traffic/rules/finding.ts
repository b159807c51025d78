import type { Key, Params } from '../../../i18n/keys';
import { placesOf } from '../../installation/rules/brief';
import type { Finding, Lines, Outcome } from '../../reading';

type Say = (
  outcome: Outcome,
  reason: Key,
  on: readonly { lines: Lines }[],
  more?: { params?: Params; next?: Key },
) => Finding;

/** Makes findings on one requirement. */
export const about =
  (requirement: string): Say =>
  (outcome, key, on, { params, next } = {}) => ({
    requirement,
    outcome,
    reason: params ? { key, params } : { key },
    ...(next && { next: { key: next } }),
    lines: placesOf(on),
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
