// A consultant's draft as a whole: what it adds to the case, and when that becomes final.
import { assessCase, type Facts } from '../assessment/assess-case';
import type { Triage } from '../assessment/triage';
import type { Assessment } from '../assessment/types';
import type { Case, Trust } from '../case/case';
import { localDay, localInstant } from '../case/clock';
import type { Entry, Review } from '../case/entry';
import type { Person } from '../case/fields';
import type { Draft } from '../case/file-schema';
import { current } from '../case/history';
import { seal, type Unsealed, withEntry } from '../case/seal';
import { applyChange, type Change, type StoredCase } from '../storage/cases';
import { filled, filledPerson, readText } from './field';
import { hasDraft } from './kinds';
import { markLeft, wasWrittenHere } from './leaving';
import { prepare } from './prepare';
import { discardPrepared, preparedOf, withoutPrepared, withPrepared } from './prepared';
import { conditionsOf, decisionForm, decisionOf, repeatsStandingDecision } from './review-decision';
import { hasUnattachedPaste } from './review-faults';
import {
  CONFIRMED_FIELD,
  draftedPrivacyTopics,
  isForReportOnly,
  OPINION_FIELD,
  privacyField,
  rowNoteField,
} from './review-fields';
import { areAllMarked, isMarkChanged, type Marking, marksOf } from './review-marks';

/** The case as its review sees it: with what was prepared here in other roles, and without the review itself. */
function underReview(stored: StoredCase): StoredCase {
  return withPrepared(withoutPrepared(stored), 'review');
}

export function markingOf(stored: StoredCase, facts: Facts, now: Date): Marking {
  const { subject, trust, draft } = underReview(stored);
  const received = assessCase(subject, trust, facts, localDay(now)).assessment;
  const entry = seal(subject, trust, marksOf(draft, received), localInstant(now));
  const trusted = new Set([...trust, entry.id]);
  const live = assessCase(withEntry(subject, entry, trusted), trusted, facts, localDay(now)).assessment;
  return { draft, received, live };
}

/** Whether every card that needs a decision has a mark, or the consultant has already begun on what follows the cards. */
export function hasReachedDecision(draft: Draft, { first, next }: Triage): boolean {
  const isBegun = Object.keys(draft).some((name) => isForReportOnly(name) || name === CONFIRMED_FIELD.name);
  return isBegun || areAllMarked(draft, [...first, ...next]);
}

/** What the consultant writes in their own words, for the letter and for the data-protection page. */
export interface Remarks {
  opinion: string;
  /** By topic. */
  privacy: Record<string, string>;
}

export function remarksForm(draft: Draft, { history }: Assessment): Remarks {
  const latest = <T>(pick: (body: Review) => T | undefined): T | undefined =>
    current(history.statements(history.reviews, pick)).at(-1)?.value;
  const sentTopics = history.reviews.flatMap(({ body }) => Object.keys(body.privacy ?? {}));
  const topics = [...new Set([...sentTopics, ...draftedPrivacyTopics(draft)])].sort();
  const sentOn = (topic: string): string | undefined => latest(({ privacy }) => privacy?.[topic]);
  const sentOpinion = latest(({ opinion }) => opinion);
  return {
    opinion: readText(draft, OPINION_FIELD, sentOpinion),
    privacy: Object.fromEntries(topics.map((topic) => [topic, readText(draft, privacyField(topic), sentOn(topic))])),
  };
}

/** Only what has changed. An empty text takes back an earlier one. */
function changedRemarks(draft: Draft, received: Assessment): Pick<Review, 'opinion' | 'privacy'> {
  const [sent, typed] = [remarksForm({}, received), remarksForm(draft, received)];
  const privacy = Object.entries(typed.privacy).map(([topic, text]) => [topic, filled(text) ?? ''] as const);
  const isPrivacyChanged = privacy.some(([topic, text]) => text !== (filled(sent.privacy[topic]) ?? ''));
  return {
    opinion: filled(typed.opinion) === filled(sent.opinion) ? undefined : (filled(typed.opinion) ?? ''),
    privacy: isPrivacyChanged ? Object.fromEntries(privacy) : undefined,
  };
}

export function addsAnything({ kind, author, marks, ...rest }: Unsealed<Review>): boolean {
  return Object.keys(marks).length > 0 || Object.values(rest).some((part) => part !== undefined);
}

/** Whether the draft holds anything that the case does not. A box that was filled and emptied again is nothing. */
export function hasUnfinishedReview(draft: Draft, assessment: Assessment): boolean {
  if (!hasDraft(draft, 'review')) return false;
  function spelledDecision(from: Draft): string {
    const form = decisionForm({ draft: from, received: assessment, live: assessment });
    return JSON.stringify([form.outcome, filled(form.note), form.outcome && form.expires, conditionsOf(form)]);
  }
  return (
    preparedOf(draft, 'review') !== undefined ||
    assessment.requirements.some((one) => isMarkChanged(draft, one) || hasUnattachedPaste(draft, one.requirement.id)) ||
    assessment.rows.some(({ row }) => filled(readText(draft, rowNoteField(row)))) ||
    addsAnything({ ...marksOf(draft, assessment), ...changedRemarks(draft, assessment) }) ||
    spelledDecision(draft) !== spelledDecision({})
  );
}

/** The review to sign, or nothing when the case already says it all, under this name. */
function reviewOf(marking: Marking, signer: Person, today: string): Unsealed<Review> | undefined {
  const { draft, received } = marking;
  const author = filledPerson(signer);
  const hasOtherName = ({ body }: Entry): boolean =>
    body.author.name !== author.name || body.author.firm !== author.firm;
  // What this browser wrote under a name that has since been corrected is said again under the right one.
  const isMisnamed = (entry?: Entry): boolean =>
    Boolean(entry && wasWrittenHere(draft, entry.id) && hasOtherName(entry));
  const repeatedMarks = received.requirements.flatMap((result) =>
    result.mark && isMisnamed(result.mark.entry) && !isMarkChanged(draft, result)
      ? [[result.requirement.id, result.mark.value] as const]
      : [],
  );
  const marked = marksOf(draft, received);
  const decision = decisionOf(marking, today);
  const isOnRecord =
    decision &&
    received.decision &&
    repeatsStandingDecision(decision, received) &&
    !hasOtherName(received.decision.entry);
  const remarks = changedRemarks(draft, received);
  const opinions = current(received.history.statements(received.history.reviews, ({ opinion }) => opinion));
  const review = {
    ...marked,
    ...remarks,
    author,
    marks: { ...Object.fromEntries(repeatedMarks), ...marked.marks },
    confirmed: marked.confirmed ?? (isMisnamed(received.confirmedBy) ? received.history.facts : undefined),
    opinion: remarks.opinion ?? opinions.findLast(({ entry }) => isMisnamed(entry))?.value,
    decision: isOnRecord ? undefined : decision,
  };
  return addsAnything(review) ? review : undefined;
}

/** The review whose check code goes with the report: the latest, as long as signing now would add nothing to it. */
export function reviewToHandBack(marking: Marking, signer: Person, today: string): Entry<Review> | undefined {
  const { order, reviews, facts } = marking.received.history;
  const latest = reviews.at(-1);
  const sawAll = latest && facts.every((id) => order.buildsOn(latest.id, id));
  return sawAll && !reviewOf(marking, signer, today) ? latest : undefined;
}

/** Prepares the marks for a follow-up. They count once it leaves; the decision stays a draft even then. */
export function prepareForAsking(stored: StoredCase, marking: Marking, author: Person, now: Date): Change {
  const content = { ...marksOf(marking.draft, marking.received), author: filledPerson(author) };
  return addsAnything(content)
    ? prepare(stored, { kind: 'review', content, now, keeps: isForReportOnly }).change
    : { draft: discardPrepared(stored.draft, 'review') };
}

/** What a report is made of. Nothing is stored for it, so a signing that fails or is cut short records nothing. */
export interface Signing {
  subject: Case;
  trust: Trust;
  /** To be stored once the report is offered, and only if the draft is still as it was. */
  onceOffered: Change;
}

export function prepareForSigning(stored: StoredCase, marking: Marking, author: Person, now: Date): Signing {
  const content = reviewOf(marking, author, localDay(now));
  const preparation = content
    ? prepare(stored, { kind: 'review', content, now }).change
    : { draft: discardPrepared(stored.draft, 'review') };
  const prepared = applyChange(underReview(stored), preparation, now).after;
  const review = preparedOf(prepared.draft, 'review')?.entry;
  const leaving = markLeft(prepared, [...prepared.subject.entries, ...(review ? [review] : [])]);
  const { subject, trust } = applyChange(prepared, leaving, now).after;
  return { subject, trust, onceOffered: { ...leaving, draft: { ...preparation.draft, ...leaving.draft } } };
}
