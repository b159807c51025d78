import type { Case, Trust } from '../case/case';
import { ofKind } from '../case/entry';
import { current, type History, historyOf } from '../case/history';
import type { Checklist } from '../checklist/schema';
import type { CaseFinding } from '../evidence/reading';
import { evidenceInForce, sameSet } from './basis';
import { decisionOf } from './decision';
import { listEvidence } from './evidence-list';
import { assessRequirement } from './requirement';
import type { Assessment } from './types';
import { rowVerdictOf, verdictOf } from './verdict';

export interface Inputs {
  subject: Case;
  trust: Trust;
  checklist: Checklist;
  findings: readonly CaseFinding[];
  /** An ISO date. Only the expiry of a decision depends on it. */
  today: string;
}

function questionsOf(history: History): Assessment['questions'] {
  const asked = history.requests.flatMap((entry) => entry.body.questions.map((value) => ({ entry, value })));
  return [...new Map(asked.map((question) => [question.value.id, question])).values()].map((question) => ({
    ...question,
    responses: history.said(history.replies, ({ responses = {} }) =>
      Object.hasOwn(responses, question.value.id) ? responses[question.value.id] : undefined,
    ),
  }));
}

export function assess({ subject, trust, checklist, findings, today }: Inputs): Assessment {
  const history = historyOf(subject, trust);
  const known = checklist.requirements.map(({ id }) => id);
  const holds = (id: string): boolean => subject.evidence.has(id) && !history.withdrawn.has(id);
  const inForce = evidenceInForce(history, known);
  const requirements = checklist.requirements.map((requirement) =>
    assessRequirement(requirement, {
      history,
      holds,
      inForce,
      findings: findings.filter((finding) => finding.requirement === requirement.id),
    }),
  );

  const setups = current(history.setups);
  const planned = setups.length === 0 || setups.some(({ value }) => value.stage !== 'installed');
  const confirmedBy = history.reviews.findLast(({ body }) => body.confirmed && sameSet(body.confirmed, history.facts));
  const verdict = verdictOf(requirements, { planned, confirmed: confirmedBy !== undefined });
  const answered = new Set(history.replies.flatMap(({ body }) => Object.keys(body.answers)));

  return {
    verdict,
    rows: checklist.rows.map(({ row }) => {
      const own = requirements.filter(({ requirement }) => requirement.row === row);
      return { row, verdict: rowVerdictOf(own), requirements: own };
    }),
    requirements,
    history,
    description: current(history.descriptions).at(-1)?.value ?? {},
    setups,
    planned,
    confirmedBy,
    decision: decisionOf(history, { verdict, requirements }, today),
    questions: questionsOf(history),
    evidence: listEvidence(history, holds, new Set([...inForce.answers, ...inForce.marks])),
    ignoredReviews: ofKind(subject.entries, 'review').filter(({ id }) => !trust.has(id)),
    missingEntries: history.order.missing.filter((id) => !subject.entries.some((entry) => entry.id === id)),
    unknownRequirements: [...answered].filter((id) => !known.includes(id)).sort(),
  };
}
