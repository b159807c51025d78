// What a consultant has to look at one by one, and what can be taken together.
import type { Mark } from '../case/review';
import { STATES } from '../case/verdicts';
import type { CaseFinding, Outcome, Reading, Warning } from '../evidence/reading';
import { isToolTextWarning } from '../evidence/tool-text/warnings';
import { isCovered, restsOnSelfCheck } from './decision';
import type { Changes } from './triage-changes';
import type { Assessment, EvidenceItem, RequirementResult } from './types';

/**
 * Whether a text can stand as a reason: two different words at least.
 *
 * @example isRealReason('False positive') // but not '.', 'ok' or 'x x x'
 */
export function isRealReason(text = ''): boolean {
  return new Set(text.toLowerCase().match(/\p{L}{2,}/gu)).size >= 2;
}

/** Whether there is anything for an approval to rest on. */
export function canBeConfirmed({ setups, history }: Assessment): boolean {
  return setups.length > 0 || restsOnSelfCheck(history);
}

/** Whether a plain approval would not stand, even once the setup is confirmed. */
export function needsConditions(assessment: Assessment): boolean {
  const { verdict, risksToAccept } = assessment;
  const lacksOnlyConfirmation = verdict === 'to-review' && risksToAccept.length === 0;
  return !lacksOnlyConfirmation && !isCovered({ outcome: 'approved', conditions: [], saw: [] }, assessment);
}

/** Some evidence was read for it and settled nothing. */
export function isInconclusive({ state, findings }: RequirementResult): boolean {
  return state !== 'not-applicable' && findings.some(({ outcome }) => outcome === 'inconclusive');
}

/** Whether one mark on many requirements covers this one. Failures, disputes and doubts are accepted one by one. */
export function canBeMarkedInBulk(result: RequirementResult, value: Mark['value'], hasReason: boolean): boolean {
  const { state, counts, disputed, needsReason, blocks, requirement } = result;
  if (!counts || state === 'not-applicable') return false;
  switch (value) {
    case 'accept':
      return state !== 'failed' && !disputed && !isInconclusive(result) && (hasReason || !needsReason);
    case 'ask':
      return blocks && state !== 'shown';
    case 'reject':
      return requirement.key;
  }
}

export interface Triage {
  /** To be decided one by one, worst first. */
  first: RequirementResult[];
  /** To be decided one by one too, after those. None of them has failed or changed. */
  next: RequirementResult[];
  /** Further requirements with no answer, which can be taken as one reservation. */
  unanswered: RequirementResult[];
  /** Further requirements that are answered, raise no doubt, and hold the verdict back until they are accepted. */
  routine: RequirementResult[];
}

const USUAL_FIRST = 2;

/** Failures, disputes, what lacks an answer or proof, and what is to be read. In each, what blocks comes first. */
function rank({ state, disputed, holdsBack }: RequirementResult): number {
  const severity = state === 'failed' ? 0 : disputed ? 1 : 2 + STATES.indexOf(state);
  return 2 * severity + Number(!holdsBack);
}

function needsOwnDecision(result: RequirementResult): boolean {
  const { state, disputed, holdsBack, requirement } = result;
  return state === 'failed' || disputed || isInconclusive(result) || (requirement.key && holdsBack);
}

/** Sorts the requirements that have no mark. After a decision, what it dealt with comes first only if it has changed. */
export function triageOf({ requirements, history, decision }: Assessment, changes: Changes | undefined): Triage {
  if (history.replies.length === 0) return { first: [], next: [], unanswered: [], routine: [] };
  const isChanged = (result: RequirementResult): boolean => changes?.requirements.has(result) ?? false;
  const wasDecided = ({ requirement, holdsBack }: RequirementResult): boolean =>
    decision !== undefined &&
    (!holdsBack ||
      decision.value.outcome === 'refused' ||
      decision.value.conditions.some(({ risk }) => risk === requirement.id));
  const pending = requirements.filter(
    (result) => result.counts && (isChanged(result) || !(result.mark || wasDecided(result))),
  );
  const singly = pending.filter((one) => isChanged(one) || needsOwnDecision(one)).sort((a, b) => rank(a) - rank(b));
  const first = singly.filter((one, index) => index < USUAL_FIRST || one.state === 'failed' || isChanged(one));
  const rest = pending.filter((result) => !singly.includes(result));
  return {
    first,
    next: singly.filter((result) => !first.includes(result)),
    unanswered: rest.filter(({ state, requirement }) => state === 'open' && !requirement.key),
    routine: rest.filter(({ state, holdsBack }) => holdsBack && state !== 'open'),
  };
}

/** The warnings that belong to no card: suspicious tool texts, and all on evidence about the connection as a whole. */
export function generalWarnings(
  { evidence }: Assessment,
  readings: ReadonlyMap<string, Reading>,
): { item: EvidenceItem; warnings: Warning[] }[] {
  return evidence.flatMap((item) => {
    const all = item.current ? (readings.get(item.id)?.warnings ?? []) : [];
    const warnings = item.requirements.length === 0 ? all : all.filter(isToolTextWarning);
    return warnings.length > 0 ? [{ item, warnings }] : [];
  });
}

const WORST_FIRST: Outcome[] = ['contradicts', 'inconclusive', 'supports'];
const FINDINGS_IN_VIEW = 3;

/** A card's findings, worst first. What both the setup and a text say stands once, with the text's lines. */
export function findingsToRead(findings: readonly CaseFinding[]): Record<'inView' | 'folded', CaseFinding[]> {
  const saying = ({ outcome, reason }: CaseFinding): string => JSON.stringify([outcome, reason]);
  const inTexts = new Set(findings.filter(({ evidence }) => evidence !== null).map(saying));
  const sorted = findings
    .filter((finding) => finding.evidence !== null || !inTexts.has(saying(finding)))
    .sort((a, b) => WORST_FIRST.indexOf(a.outcome) - WORST_FIRST.indexOf(b.outcome));
  return { inView: sorted.slice(0, FINDINGS_IN_VIEW), folded: sorted.slice(FINDINGS_IN_VIEW) };
}

/** The evidence that a requirement's card shows: what its answers and findings rest on now, and what they once cited. */
export function evidenceFor(
  { requirement, answers, findings }: RequirementResult,
  { evidence }: Assessment,
): Record<'inForce' | 'earlier', EvidenceItem[]> {
  const cited = answers.flatMap(({ current, value }) => (current ? (value.evidence ?? []) : []));
  const inForce = evidence.filter(
    ({ id }) => cited.some((one) => one.id === id) || findings.some((finding) => finding.evidence === id),
  );
  const earlier = evidence.filter((item) => item.requirements.includes(requirement.id) && !inForce.includes(item));
  return { inForce, earlier };
}

/** Whether a consultant has confirmed the setup and the description as they still are, though perhaps not the answers. */
export function isSetupKnown({ history, setups }: Assessment, changes: Changes | undefined): boolean {
  const confirming = history.reviews.filter(({ body }) => body.confirmed);
  const wasConfirmed = setups.every(({ entry }) => confirming.some(({ id }) => history.order.buildsOn(id, entry.id)));
  return setups.length > 0 && wasConfirmed && !changes?.description;
}
