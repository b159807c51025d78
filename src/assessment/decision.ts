import { current, type History } from '../case/history';
import type { Decision } from '../case/review';
import type { Verdict } from '../case/verdicts';
import { sameSet } from './basis';
import type { DecisionResult, DecisionStatus, RequirementResult } from './types';

interface Outcome {
  verdict: Verdict;
  requirements: readonly RequirementResult[];
}

const CAUTION: Decision['outcome'][] = ['refused', 'approved-with-conditions', 'approved'];

export function allowsPlainApproval(verdict: Verdict): boolean {
  return verdict === 'reservations' || verdict === 'ready';
}

/** Below `reservations`, an approval needs conditions that name each blocking requirement as an accepted risk. */
export function isCovered({ outcome, conditions }: Decision, { verdict, requirements }: Outcome): boolean {
  if (outcome === 'refused' || allowsPlainApproval(verdict)) return true;
  if (outcome === 'approved' || conditions.length === 0) return false;
  return requirements.every(
    ({ holdsBack, requirement }) => !holdsBack || conditions.some(({ risk }) => risk === requirement.id),
  );
}

export function decisionOf(history: History, outcome: Outcome, today: string): DecisionResult | undefined {
  function statusOf(decision: Decision): DecisionStatus {
    if (!sameSet(decision.saw, history.facts)) return 'lapsed';
    if (decision.outcome !== 'refused' && decision.expires && decision.expires < today) return 'expired';
    return isCovered(decision, outcome) ? 'standing' : 'uncovered';
  }
  const decisions = current(history.said(history.reviews, (body) => body.decision))
    .map(({ entry, value }) => ({ entry, value, status: statusOf(value) }))
    .sort((a, b) => CAUTION.indexOf(a.value.outcome) - CAUTION.indexOf(b.value.outcome));
  // Of decisions side by side, the most cautious one that saw the case as it is.
  return decisions.find(({ status }) => status !== 'lapsed') ?? decisions[0];
}
