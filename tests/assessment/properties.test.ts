import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { NO_TRUST } from '../../src/case/case';
import { FLAGS } from '../../src/case/reply';
import { VERDICTS } from '../../src/case/verdicts';
import { assessed, caseOf, POOL, repliesOf, requirementId, SEEDED, story } from '../support/arbitrary';
import { reviewed } from '../support/cases';

const of = (tale) => assessed(caseOf(tale), tale.findings);
const rank = (tale) => VERDICTS.indexOf(of(tale).verdict);
const holds = (...parts) => fc.assert(fc.property(...parts), SEEDED);

it('the generated cases reach every verdict', async () => {
  const reached = new Set((await Array.fromAsync(await fc.sample(story, SEEDED))).map((tale) => of(tale).verdict));
  expect([...reached].sort()).toEqual([...VERDICTS].sort());
});

it('1. a rejection or a failing setup gives failed, and a contradiction that nobody accepted never passes', async () => {
  await holds(story, (tale) => {
    for (const { requirement, state, failedBySetup, findings, mark } of of(tale).requirements) {
      if (tale.marks[requirement.id] === 'reject' || failedBySetup) expect(state).toBe('failed');
      if (findings.some(({ outcome }) => outcome === 'contradicts') && mark?.value.value !== 'accept') {
        expect(['shown', 'on-trust', 'not-applicable']).not.toContain(state);
      }
    }
  });
});

it('2. on an unmarked requirement, accept never lowers the verdict, and reject and ask never raise it', async () => {
  await holds(story, requirementId, (tale, id) => {
    const marked = (value) => rank({ ...tale, marks: { ...tale.marks, [id]: value } });
    const before = marked(undefined);
    expect(marked('accept')).toBeGreaterThanOrEqual(before);
    expect(marked('reject')).toBeLessThanOrEqual(before);
    expect(marked('ask')).toBeLessThanOrEqual(before);
  });
});

it('3. blanking a setup field never raises the verdict, unless it hides "no login"', async () => {
  await holds(story, fc.constantFrom('stage', 'transport', 'login', ...FLAGS), (tale, field) => {
    fc.pre(!(field === 'login' && tale.setup.login === 'none'));
    expect(rank({ ...tale, setup: { ...tale.setup, [field]: undefined } })).toBeLessThanOrEqual(rank(tale));
  });
});

it('3. blanking an answer never raises the verdict, unless it hides a no, a partly or a contradiction', async () => {
  await holds(story, requirementId, (tale, id) => {
    const { value = 'yes', evidence = [] } = tale.answers[id] ?? {};
    const contradicts = tale.findings.some(
      (f) => f.outcome === 'contradicts' && evidence.some((cited) => cited.id === f.evidence),
    );
    fc.pre(value !== 'no' && value !== 'partly' && !contradicts);
    // Beside another answer, the blank one is "unknown": leaving it out altogether would be a case with one voice.
    const blank = tale.second?.beside && tale.second.answers[id] ? { value: 'unknown' } : undefined;
    expect(rank({ ...tale, answers: { ...tale.answers, [id]: blank } })).toBeLessThanOrEqual(rank(tale));
  });
});

it('3. leaving out evidence never raises the verdict, unless it hides a contradiction', async () => {
  await holds(story, fc.constantFrom(...POOL), (tale, { id }) => {
    fc.pre(!tale.findings.some(({ outcome, evidence }) => outcome === 'contradicts' && evidence === id));
    const whole = caseOf(tale);
    const without = { ...whole, evidence: new Map([...whole.evidence].filter(([key]) => key !== id)) };
    expect(VERDICTS.indexOf(assessed(without, tale.findings).verdict)).toBeLessThanOrEqual(rank(tale));
  });
});

it('4. a disputed key or MUST requirement without a mark holds the verdict at to-review or below', async () => {
  await holds(story, requirementId, (tale, id) => {
    const { verdict, requirements } = of({ ...tale, marks: { ...tale.marks, [id]: undefined } });
    const held = requirements.some(
      ({ requirement, disputed, mark }) => disputed && !mark && (requirement.key || /MUST/.test(requirement.level)),
    );
    expect(held && ['reservations', 'ready'].includes(verdict)).toBe(false);
  });
});

it('5. nothing reaches reservations or ready without a trusted review', async () => {
  await holds(story, (tale) => {
    expect(['reservations', 'ready']).not.toContain(assessed(caseOf(tale), tale.findings, NO_TRUST).verdict);
  });
});

it('a review smuggled into a reply changes no state and no verdict, even one that withdraws evidence', async () => {
  const outcome = ({ verdict, requirements, decision }) => [verdict, decision, requirements.map(({ state }) => state)];
  await holds(story, (tale) => {
    const withdraws = POOL.map(({ id }) => ({ id, requirements: [] }));
    const smuggled = reviewed(caseOf(tale), {
      withdraws,
      decision: { outcome: 'approved', conditions: [], saw: of(tale).history.facts },
    });
    expect(outcome(assessed(smuggled, tale.findings, NO_TRUST))).toEqual(
      outcome(assessed(repliesOf(tale), tale.findings)),
    );
  });
});
