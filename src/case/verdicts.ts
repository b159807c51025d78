/** From worst to best. */
export const VERDICTS = ['not-ready', 'incomplete', 'to-review', 'reservations', 'ready'] as const;

/** From worst to best: of two answers side by side, the earlier here counts. */
export const STATES = ['failed', 'open', 'stated', 'attached', 'on-trust', 'shown', 'not-applicable'] as const;

export type Verdict = (typeof VERDICTS)[number];
export type State = (typeof STATES)[number];
