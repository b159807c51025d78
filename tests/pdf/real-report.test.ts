import { expect, test } from 'vitest';
import { open } from '../../src/exchange/open';
import { answerAll, replied, requested } from '../support/cases';
import { makeReport } from '../support/report';
import { envelope, holder, pyhanko } from './others';
import { pdfsig } from './support';

const subject = replied(requested(), { answers: answerAll({ value: 'yes' }) });
const signed = await makeReport(subject);
const unsigned = await makeReport(subject, { signer: undefined });
const other = holder('Studio Verdi', 'rsa');

test('pdfsig accepts a whole report', () => {
  expect(pdfsig(signed)).toMatch(/Total document signed[\s\S]*Signature is Valid/);
});

test.each([
  ['as issued', () => signed, ['Consulente Esempio']],
  [
    'with a visible countersignature',
    () => pyhanko(signed, other, '1/380,20,560,60/Other'),
    ['Consulente Esempio', 'Studio Verdi'],
  ],
  ['unsigned, then signed elsewhere', () => pyhanko(unsigned, other), ['Studio Verdi']],
  ['unsigned, then put in a .p7m', () => envelope(unsigned, other), ['Studio Verdi']],
])('a whole report %s verifies and opens', async (_, make, names) => {
  const { verification } = await open(make());
  expect(verification).toMatchObject({ status: 'intact', signers: names.map((name) => ({ name })) });
});
