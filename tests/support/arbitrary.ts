import * as fc from 'fast-check';
import { assess } from '../../src/assessment/assess';
import { merge, NO_TRUST, trustAll } from '../../src/case/case';
import { ANSWERS, FLAGS, LOGINS, TRANSPORTS } from '../../src/case/reply';
import { MARKS } from '../../src/case/review';
import { answerAll, checklist, evidence, marksOn, replied, requested, reviewed, TODAY } from './cases';

export const SEEDED = { seed: 20261225, numRuns: 200 };
export const POOL = ['a', 'b', 'c', 'd'].map((text) => evidence(text));

const mostly = (usual, other) => fc.oneof({ weight: 5, arbitrary: fc.constant(usual) }, other);
const maybe = (...values) => fc.constantFrom(...values, undefined);

// A few requirements of every sort, so that the random answers, findings and marks meet on the same ones.
export const requirementId = fc.constantFrom(
  ...['login-required', 'token-audience-401', 'auth-url-no-shell', 'bind-localhost', 'human-can-deny'],
  ...['local-http-login', 'rate-limit-tool-calls', 'secure-token-storage', 'tool-call-timeouts'],
);

const setup = fc.record({
  stage: mostly('installed', maybe('planned')),
  transport: maybe(...TRANSPORTS),
  login: mostly('oauth', maybe(...LOGINS)),
  ...Object.fromEntries(FLAGS.map((flag) => [flag, maybe(true, false)])),
});
const answer = fc.record({
  value: fc.constantFrom(...ANSWERS),
  evidence: fc.subarray(
    POOL.map(({ cite }) => cite),
    { maxLength: 2 },
  ),
});
const answers = fc.dictionary(requirementId, answer, { maxKeys: 2 });
const finding = fc.record({
  requirement: requirementId,
  outcome: fc.constantFrom('supports', 'supports', 'contradicts', 'inconclusive'),
  evidence: fc.constantFrom(...POOL.map(({ id }) => id)),
  past: fc.constant(false),
});

/** The makings of a case that is mostly in order, so that every verdict comes up. */
export const story = fc.record({
  setup,
  answers,
  second: fc.option(fc.record({ beside: fc.boolean(), setup: fc.option(setup, { nil: undefined }), answers }), {
    nil: undefined,
    freq: 2,
  }),
  findings: fc.array(finding, { maxLength: 3 }),
  marks: fc.dictionary(requirementId, maybe(...MARKS), { maxKeys: 2 }),
  confirmed: mostly(true, fc.boolean()),
});

export const assessed = (subject, findings, trust = trustAll(subject)) =>
  assess({ subject, trust, checklist, findings, today: TODAY });

/** The replies of a story. `answers` may blank a requirement with `undefined`. */
export function repliesOf({ setup, answers, second }) {
  const all = { ...answerAll({ value: 'yes', evidence: [POOL[0].cite] }), ...answers };
  const first = replied(requested(), { setup, answers: all }, POOL);
  if (!second) return first;
  const { beside, ...fields } = second;
  return beside ? merge(first, replied(requested(), fields, POOL), NO_TRUST) : replied(first, fields, POOL);
}

/** The whole story: the reviewer accepts whatever `marks` does not mention. */
export function caseOf(tale) {
  const subject = repliesOf(tale);
  const seen = assessed(subject, tale.findings);
  const wanted = Object.entries({ ...answerAll('accept'), ...tale.marks }).map(([id, value]) => [
    id,
    value && { value, note: 'because' },
  ]);
  return reviewed(subject, {
    marks: marksOn(seen, Object.fromEntries(wanted)),
    confirmed: tale.confirmed ? seen.history.facts : undefined,
  });
}
