import type { Request } from '../case/entry';
import type { Person } from '../case/fields';
import { current } from '../case/history';
import type { FollowUp } from '../case/request';
import type { Unsealed } from '../case/seal';
import type { Assessment, RequirementResult } from './types';

export interface Askable {
  result: RequirementResult;
  /** Ticked from the start. */
  suggested: boolean;
  /** The consultant's question, or their reason for rejecting. */
  text?: string;
}

/** What is still open and could be put to the integrator or the vendor. */
export function askable({ requirements }: Assessment, to: FollowUp['to']): Askable[] {
  // Once a consultant has put questions, those are the follow-up.
  const objected = requirements.some(({ mark }) => mark && mark.value.value !== 'accept');
  return requirements.flatMap((result) => {
    const { state, holdsBack, mark } = result;
    const answers = current(result.answers).map(({ value }) => value.value);
    const forVendor = answers.includes('vendor');
    if (state === 'shown' || state === 'not-applicable' || (state === 'on-trust' && !forVendor)) return [];
    const objection = mark && mark.value.value !== 'accept' ? mark.value : undefined;
    const lacking = state === 'failed' || state === 'open' || (state === 'stated' && answers.includes('yes'));
    const suggested =
      to === 'vendor' ? forVendor : objection !== undefined || (!objected && holdsBack && lacking && !forVendor);
    return [{ result, suggested, text: objection?.note }];
  });
}

export function followUpOf(
  assessment: Assessment,
  author: Person,
  to: FollowUp['to'],
  asks: FollowUp['asks'],
): Unsealed<Request> {
  const { description, questions, setups } = assessment;
  const unanswered = questions.filter(({ responses }) => responses.length === 0).map(({ value }) => value);
  // A vendor is an outsider: it learns which two products are meant, and nothing else about the business.
  if (to === 'vendor') {
    const { software, assistant } = description;
    return { kind: 'request', author, description: { software, assistant }, questions: [], followUp: { to, asks } };
  }
  return {
    kind: 'request',
    author,
    description,
    questions: unanswered,
    followUp: { to, asks, server: setups.at(-1)?.value.server },
  };
}
