import type { Entry, Request } from '../case/entry';
import { current, type History } from '../case/history';
import type { Setup, Tool } from '../case/reply';
import type { Description, Use } from '../case/request';
import { STATES } from '../case/verdicts';
import type { Translator } from '../i18n/translator';
import type { Assessment, RequirementResult, Turn } from './types';

export interface Fix {
  result: RequirementResult;
  kind: 'fix' | 'answer' | 'proof' | 'read';
  who: 'integrator' | 'vendor' | 'consultant';
  /** The integrator's own plan and date. */
  plan?: string;
  by?: string;
}

function fixFor(result: RequirementResult): Fix {
  const answers = current(result.answers).map(({ value }) => value);
  const planned = answers.find(({ fix, fixBy }) => fix || fixBy);
  const who = answers.some(({ value }) => value === 'vendor') ? 'vendor' : 'integrator';
  if (result.state === 'failed') return { result, kind: 'fix', who, plan: planned?.fix, by: planned?.fixBy };
  if (result.state === 'open') return { result, kind: 'answer', who };
  // Whether something really does not apply is for the reviewer to say, not for a test to show.
  if (result.state === 'stated' && answers.some(({ value }) => value === 'yes')) return { result, kind: 'proof', who };
  return { result, kind: 'read', who: 'consultant' };
}

/** What holds the verdict back, and whatever else has failed, most urgent first. */
export function urgentFixes({ requirements }: Assessment): Fix[] {
  const rank = ({ holdsBack, requirement, state }: RequirementResult): number[] => [
    Number(!holdsBack),
    Number(state !== 'failed'),
    Number(!requirement.key),
    STATES.indexOf(state),
  ];
  return requirements
    .filter(({ holdsBack, state }) => holdsBack || state === 'failed')
    .map((result) => ({ result, order: rank(result).join('') }))
    .sort((a, b) => a.order.localeCompare(b.order))
    .map(({ result }) => fixFor(result));
}

/** The requests that no reply has taken up and no later description has replaced. */
export function unanswered({ requests, replies, order }: History): Entry<Request>[] {
  return requests.filter(({ id, body: { followUp } }) => {
    const later = replies.filter((reply) => order.buildsOn(reply.id, id));
    // A reply builds on all that its writer holds, even on a follow-up meant for someone else.
    const answered = later.some(
      ({ body }) => !followUp?.asks.length || followUp.asks.some(({ requirement }) => body.answers[requirement]),
    );
    return !answered && !requests.some((other) => !other.body.followUp && order.buildsOn(other.id, id));
  });
}

export function turnOf({ history, decision, verdict }: Assessment): Turn {
  if (history.order.sorted.length === 0) return 'owner';
  const waiting = unanswered(history).at(-1);
  if (waiting) return waiting.body.followUp?.to ?? 'integrator';
  if (decision?.status === 'standing') return 'nobody';
  return verdict === 'not-ready' || verdict === 'incomplete' ? 'integrator' : 'consultant';
}

export const LOGIN_FOR: Record<NonNullable<Description['signIn']>, NonNullable<Setup['login']>> = {
  account: 'oauth',
  key: 'api-key',
  none: 'none',
};

const CALLED_FOR_BY: Record<Tool['effect'], Use[]> = {
  write: ['draft', 'change'],
  send: ['send'],
  delete: ['delete'],
  pay: ['pay'],
};

/** The tools that can do more than the owner asked for. */
export function surplusTools({ firstUse }: Description, { tools = [] }: Setup): Tool[] {
  if (!firstUse?.length) return [];
  return tools.filter(({ effect }) => !CALLED_FOR_BY[effect].some((use) => firstUse.includes(use)));
}

/** Where the owner's description and the integrator's setup differ, as sentences. */
export function disagreements({ description, setups }: Assessment, { t }: Translator): string[] {
  const sentences = setups.flatMap(({ value: setup }) => {
    const { stage, signIn } = description;
    const found = surplusTools(description, setup).map(({ name, effect }) =>
      t('setup.disagreement.tool', { tool: name, effect: t(`setup.effect.${effect}`) }),
    );
    if (signIn && setup.login && LOGIN_FOR[signIn] !== setup.login) {
      found.unshift(
        t('setup.disagreement.login', {
          owner: t(`common.signIn.${signIn}`),
          integrator: t(`setup.login.${setup.login}`),
        }),
      );
    }
    if (stage && setup.stage && stage !== setup.stage) {
      found.unshift(
        t('setup.disagreement.stage', {
          owner: t(`common.stage.${stage}`),
          integrator: t(`common.stage.${setup.stage}`),
        }),
      );
    }
    return found;
  });
  return [...new Set(sentences)];
}
