import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { emptyCase, excerpt, merge, NO_TRUST, trustAll } from '../../src/case/case';
import { localInstant } from '../../src/case/clock';
import { shortCode } from '../../src/case/hash';
import { current, historyOf } from '../../src/case/history';
import { seal } from '../../src/case/seal';
import { caseOf, POOL, SEEDED, story } from '../support/arbitrary';
import { evidence, replied, requested, reviewed } from '../support/cases';

it('merging in any order, any number of times, gives the same case', async () => {
  const openings = fc.tuple(story, fc.boolean()).chain(([tale, withdraw]) => {
    const before = caseOf(tale);
    const whole = excerpt(withdraw ? replied(before, { withdraws: [{ id: POOL[0].id, requirements: [] }] }) : before);
    const parts = [...whole.entries.map((entry) => excerpt(before, [entry])), excerpt(before), whole];
    const repeats = fc.array(fc.constantFrom(...parts), { maxLength: 4 });
    return fc.tuple(fc.constant(whole), fc.shuffledSubarray(parts, { minLength: parts.length }), repeats);
  });
  await fc.assert(
    fc.property(openings, ([whole, shuffled, repeats]) => {
      const merged = [...repeats, ...shuffled, ...repeats].reduce(
        (sum, part) => merge(sum, part, NO_TRUST),
        emptyCase(whole.id),
      );
      expect(merged.entries).toEqual(whole.entries);
      expect([...merged.evidence]).toEqual([...whole.evidence]);
    }),
    SEEDED,
  );
});

it('withdrawn evidence is never taken in again, but only a trusted review can withdraw it', () => {
  const leak = evidence('leaked');
  const before = replied(requested(), { answers: { 'pkce-s256': { value: 'yes', evidence: [leak.cite] } } }, [leak]);
  const withdraws = [{ id: leak.id, requirements: [] }];
  const byReview = reviewed(before, { withdraws });
  expect(merge(replied(before, { withdraws }), before, NO_TRUST).evidence.size).toBe(0);
  expect(merge(byReview, before, NO_TRUST).evidence.size).toBe(1);
  expect(merge(byReview, before, trustAll(byReview)).evidence.size).toBe(0);
});

it('a later answer replaces the one it builds on, whatever the clocks say', () => {
  const first = replied(requested(), { answers: { 'pkce-s256': { value: 'no' } } });
  const content = { kind: 'reply', role: 'integrator', author: {}, answers: { 'pkce-s256': { value: 'yes' } } };
  const later = seal(first, NO_TRUST, content, '1999-01-01T00:00:00Z');
  const answers = historyOf({ ...first, entries: [later, ...first.entries] }, NO_TRUST).answers('pkce-s256');
  expect(answers.map(({ value }) => value.value)).toEqual(['no', 'yes']);
  expect(current(answers)).toMatchObject([{ entry: later }]);
});

it('refuses an over-long field by name, and takes half an emoji', () => {
  expect(() => replied(requested(), { note: 'x'.repeat(20_001) })).toThrow('errors.limit.field');
  expect(replied(requested(), { note: 'cut \ud83d' }).entries).toHaveLength(2);
});

it('gives an entry a code of 80 bits and an instant that means the same everywhere', () => {
  const now = new Date('2026-12-25T23:30:00Z');
  expect(shortCode(requested().entries[0].id)).toMatch(/^([0-9A-F]{4}-){4}[0-9A-F]{4}$/);
  expect(new Date(localInstant(now))).toEqual(now);
});
