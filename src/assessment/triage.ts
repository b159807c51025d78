import { current } from '../case/history';
import type { Mark } from '../case/review';
import { STATES } from '../case/verdicts';
import type { Assessment, RequirementResult } from './types';

/** Failures, disputes and missing proof: what a reviewer has to see before anything else, worst first. */
export function needingAttention({ requirements }: Assessment): RequirementResult[] {
  const lacksProof = ({ requirement, state }: RequirementResult): boolean =>
    requirement.key && (state === 'open' || state === 'stated');
  const rank = (result: RequirementResult): number =>
    result.state === 'failed' ? 0 : result.disputed ? 1 : 2 + STATES.indexOf(result.state);
  return requirements
    .filter(
      (result) =>
        result.state === 'failed' || (result.mark?.value.value !== 'accept' && (result.disputed || lacksProof(result))),
    )
    .sort((a, b) => rank(a) - rank(b));
}

/** What a mark on a whole row covers. Failures and disputes are never accepted in bulk, and no mark is replaced. */
export function coveredByRowMark(
  results: readonly RequirementResult[],
  value: Mark['value'],
  hasReason: boolean,
): RequirementResult[] {
  const open = results.filter(({ mark, state }) => !mark && state !== 'not-applicable');
  if (value === 'accept')
    return open.filter(
      ({ state, disputed, needsReason }) => state !== 'failed' && !disputed && (hasReason || !needsReason),
    );
  if (value === 'ask') return open.filter(({ state, blocks }) => blocks && state !== 'shown');
  return open.filter(({ requirement }) => requirement.key);
}

export interface Changes {
  answered: RequirementResult[];
  lapsed: RequirementResult[];
  setup: boolean;
  description: boolean;
}

/** What came in after the last trusted review; nothing when there is no such review. */
export function changesSinceReview({ history, requirements }: Assessment): Changes | undefined {
  const { reviews, order } = history;
  if (reviews.length === 0) return undefined;
  const isNew = ({ entry }: { entry: { id: string } }): boolean =>
    !reviews.some((review) => order.buildsOn(review.id, entry.id));
  return {
    answered: requirements.filter(({ answers }) => current(answers).some(isNew)),
    lapsed: requirements.filter(({ lapsed, mark }) => !mark && lapsed.length > 0),
    setup: current(history.setups).some(isNew),
    description: current(history.descriptions).some(isNew),
  };
}
