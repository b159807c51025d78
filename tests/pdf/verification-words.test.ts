import { expect, test } from 'vitest';
import { loadTranslator } from '../../src/i18n/load';
import { openPdf } from '../../src/pdf/open';
import { describeVerification } from '../../src/pdf/verification-words';
import { countersign, join, output, saved, signedPdf } from './support';

const signed = await signedPdf('Studio Bianchi');

async function wordsFor(bytes: Uint8Array, language = 'en') {
  const { say } = await loadTranslator(language, ['signature']);
  const { verification, caseFile } = await openPdf(bytes);
  const { headline, tone, details } = describeVerification(verification, caseFile !== undefined);
  return { headline: say(headline), tone, text: details.map(say).join('\n'), verification };
}

test('an intact report is told with its name, its key, and what that does not prove', async () => {
  const { headline, tone, text, verification } = await wordsFor(signed);
  expect([headline, tone]).toEqual(['Unchanged since signed', 'good']);
  for (const words of ['Studio Bianchi', verification.signers[0].fingerprint, 'does not prove who holds the key'])
    expect(text).toContain(words);
});

test('a changed report is never said to be signed, or to prove anything', async () => {
  const { headline, tone, text } = await wordsFor(join(signed, 'more'));
  expect([headline, tone]).toEqual(['Changed since signed', 'bad']);
  expect(text).toContain('Do not rely on this copy');
  expect(text).not.toMatch(/Signed under|proves/);
});

test("a later signature's stamp is pointed out", async () => {
  const { tone, text } = await wordsFor(await countersign(signed, { Rect: [10, 10, 200, 60] }));
  expect(tone).toBe('reserved');
  expect(text).toContain('stamp on page 1');
});

test('a report that went through a PDF printer is said to have lost its data, in Italian too', async () => {
  const printed = output('pdftocairo', (out) => ['-pdf', saved(signed), out]);
  expect(await wordsFor(printed)).toMatchObject({ tone: 'missing', text: expect.stringContaining('printed to PDF') });
  expect((await wordsFor(printed, 'it')).text).toContain('stampato in PDF');
});

test("a signer's name cannot add lines, colours or a direction of its own", async () => {
  const { verification } = await openPdf(await signedPdf('A\u001b[32m\nB\u202eC'));
  expect(verification.signers[0].name).toBe('A [32m B\ufffdC');
});
