import { expect, test } from 'vitest';
import { openPdf } from '../../src/pdf/open';
import { CASE, signedPdf, unsignedPdf } from './support';

const signed = await signedPdf("Niccolò D'Amico 🏛");

test('a signed report is intact, names its signer and gives back its case', async () => {
  const { caseFile, verification } = await openPdf(signed);
  expect(caseFile).toEqual(CASE);
  expect(verification).toEqual({
    status: 'intact',
    intact: true,
    problems: [],
    signers: [{ name: "Niccolò D'Amico 🏛", fingerprint: expect.any(String), kind: 'pdf', intact: true }],
    stampedPages: [],
  });
});

test('an unsigned copy gives back its case, and is not intact', async () => {
  expect(await openPdf(await unsignedPdf())).toMatchObject({
    caseFile: CASE,
    verification: { status: 'unsigned', intact: false, signers: [] },
  });
});

test('a change to any one byte of the file reads as changed, never as a refusal', async () => {
  const missed = [];
  for (let offset = 0; offset < signed.length; offset++) {
    const copy = signed.slice();
    copy[offset] ^= 1 << (offset % 3 ? 0 : 5);
    const status = await openPdf(copy).then(({ verification }) => verification.status, String);
    if (status !== 'changed') missed.push([offset, status]);
  }
  expect(missed).toEqual([]);
});
