// The consultant's marks: what the form shows, how it changes, and what it adds to the case.
import { stands } from '../assessment/basis';
import { canBeMarkedInBulk, isInconclusive, isRealReason } from '../assessment/triage';
import type { Assessment, RequirementResult } from '../assessment/types';
import type { Review } from '../case/entry';
import type { Citation } from '../case/fields';
import type { Draft } from '../case/file-schema';
import type { Mark } from '../case/review';
import type { Unsealed } from '../case/seal';
import type { Change } from '../storage/cases';
import { assign, filled, isTouched, read, readText, reset } from './field';
import { PREFIX } from './kinds';
import { CONFIRMED_FIELD, markFields, RESERVATION_FIELDS, rowNoteField, swapNotes } from './review-fields';
import { draftedWithdrawals, withoutWithdrawn } from './withdrawals';

export interface MarkForm {
  choice: Pick<Mark, 'value' | 'saw'> | undefined;
  note: string;
  evidence: Citation[];
  /** The mark and its reason are those of the reservation that covers many requirements. */
  isReserved: boolean;
}

const areOpposite = (first: Mark['value'], second: Mark['value']): boolean =>
  (first === 'accept') !== (second === 'accept');

function reservedMark(draft: Draft, requirement: string): Mark | undefined {
  const saw = read(draft, RESERVATION_FIELDS.covers)?.[requirement];
  return saw && { value: 'accept', saw, note: readText(draft, RESERVATION_FIELDS.reason) };
}

/** The draft, over the mark that stands. `result` is without the draft. */
export function markForm(draft: Draft, { requirement: { id }, mark }: RequirementResult): MarkForm {
  const fields = markFields(id);
  const reserved = reservedMark(draft, id);
  const base = reserved ?? mark?.value;
  const choice = read(draft, fields.choice, base && { value: base.value, saw: base.saw });
  const baseNote = choice && base && !areOpposite(choice.value, base.value) ? base.note : undefined;
  return {
    choice,
    note: readText(draft, fields.note, baseNote),
    evidence: read(draft, fields.evidence, choice && base?.evidence) ?? [],
    isReserved: reserved !== undefined && choice?.value === 'accept' && !isTouched(draft, fields.note),
  };
}

export function areAllMarked(draft: Draft, results: readonly RequirementResult[]): boolean {
  return results.every((result) => markForm(draft, result).choice);
}

/** The choice to show as selected: none when what it judged has changed since. */
export function standingChoice({ choice, evidence }: MarkForm, basis: readonly string[]): Mark['value'] | undefined {
  return choice && stands({ ...choice, evidence }, basis) ? choice.value : undefined;
}

/** `result` is without the draft, and `basis` is what the screen shows with it. */
export function chooseMark(
  draft: Draft,
  result: RequirementResult,
  value: Mark['value'],
  basis: string[] = result.basis,
): Change {
  const fields = markFields(result.requirement.id);
  const before = markForm(draft, result).choice;
  const notes = before && areOpposite(before.value, value) ? swapNotes(draft, fields) : {};
  return { draft: { ...notes, ...assign(fields.choice, { value, saw: basis }) } };
}

/** Takes the mark back with its words, even one that was sent. */
export function clearMark(requirement: string): Change {
  const { choice, note, oppositeNote } = markFields(requirement);
  return { draft: { ...assign(choice, undefined), ...reset(note, oppositeNote) } };
}

/** Accepts these requirements unanswered, with one reason, or, given none, takes the reservation back. */
export function reserve(results: readonly RequirementResult[]): Change {
  const covers = Object.fromEntries(results.map(({ requirement, basis }) => [requirement.id, basis]));
  return { draft: assign(RESERVATION_FIELDS.covers, results.length > 0 ? covers : undefined) };
}

export function reservedIds(draft: Draft): string[] {
  return Object.keys(read(draft, RESERVATION_FIELDS.covers) ?? {});
}

/** A review in progress: the draft, with the case as it stands without it and with its marks. */
export interface Marking {
  draft: Draft;
  received: Assessment;
  live: Assessment;
}

export function liveResult({ live }: Pick<Marking, 'live'>, result: RequirementResult): RequirementResult {
  return live.requirements.find(({ requirement }) => requirement.id === result.requirement.id) ?? result;
}

export interface BulkMark {
  change: Change;
  count: number;
  /** What an acceptance left out because a finding on it is inconclusive. The screen has to say so. */
  inconclusive: RequirementResult[];
}

/** Marks those of some requirements that one word can cover. `results` are without the draft. */
export function markTogether(
  marking: Marking,
  results: readonly RequirementResult[],
  value: Mark['value'],
  text?: string,
): BulkMark {
  const { draft } = marking;
  const unmarked = results.filter((one) => !standingChoice(markForm(draft, one), liveResult(marking, one).basis));
  const covered = unmarked.filter((one) => canBeMarkedInBulk(liveResult(marking, one), value, isRealReason(text)));
  const changes = covered.map((result) => {
    const chosen = chooseMark(draft, result, value, liveResult(marking, result).basis).draft;
    const hasOwnNote = filled(markForm({ ...draft, ...chosen } as Draft, result).note) !== undefined;
    return { ...chosen, ...(text && !hasOwnNote && assign(markFields(result.requirement.id).note, text)) };
  });
  return {
    change: { draft: Object.assign({}, ...changes) },
    count: covered.length,
    inconclusive: value === 'accept' ? unmarked.filter((one) => isInconclusive(liveResult(marking, one))) : [],
  };
}

/** Marks a row with the text in its box. Nothing when that mark needs a text and the box has none. */
export function markRow(marking: Marking, row: number, value: Mark['value']): BulkMark | undefined {
  const text = filled(readText(marking.draft, rowNoteField(row)));
  if (value !== 'accept' && !text) return undefined;
  const own = marking.received.requirements.filter(({ requirement }) => requirement.row === row);
  const marked = markTogether(marking, own, value, text);
  // The text has gone into the marks. Left in the box, it would become the reason of the next button too.
  const emptied = marked.count > 0 ? reset(rowNoteField(row)) : {};
  return { ...marked, change: { draft: { ...marked.change.draft, ...emptied } } };
}

function markOf(draft: Draft, result: RequirementResult): Mark | undefined {
  const { choice, note, evidence: cited } = markForm(draft, result);
  const evidence = withoutWithdrawn(draft, PREFIX.review, cited);
  return choice && { ...choice, note: filled(note), evidence: evidence.length > 0 ? evidence : undefined };
}

/** Whether the draft says anything else about a requirement than the case does. */
export function isMarkChanged(draft: Draft, result: RequirementResult): boolean {
  const spelled = ({ choice, note, evidence }: MarkForm): string => JSON.stringify([choice, filled(note), evidence]);
  return spelled(markForm(draft, result)) !== spelled(markForm({}, result));
}

export function confirm({ history }: Assessment, isConfirmed: boolean): Change {
  return { draft: assign(CONFIRMED_FIELD, isConfirmed ? history.facts : undefined) };
}

/** The marks, the confirmation and the withdrawals: all of a review that the verdict depends on. */
export function marksOf(draft: Draft, { requirements, history }: Assessment): Unsealed<Review> {
  const marks: Review['marks'] = {};
  const unmarks: string[] = [];
  const changed = Object.keys(draft).length > 0 ? requirements.filter((one) => isMarkChanged(draft, one)) : [];
  for (const result of changed) {
    const mark = markOf(draft, result);
    // Without its reason an acceptance does not stand, and a full stop is no reason.
    const lacksReason = mark?.value === 'accept' && result.needsReason && !isRealReason(mark.note);
    if (mark) marks[result.requirement.id] = lacksReason ? { ...mark, note: undefined } : mark;
    else if (result.mark) unmarks.push(result.requirement.id);
  }
  const confirmed = read(draft, CONFIRMED_FIELD);
  return {
    kind: 'review',
    author: {},
    marks,
    unmarks: unmarks.length > 0 ? unmarks : undefined,
    confirmed: confirmed && history.isAllSeen(confirmed) ? confirmed : undefined,
    withdraws: draftedWithdrawals(draft, PREFIX.review),
  };
}
