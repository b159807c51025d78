import { expect, test } from 'vitest';
import { looksLikePdf } from '../../src/pdf/sniff';
import { CASE, join, unsignedPdf } from './support';

const pdf = await unsignedPdf();

test.each([
  ['a PDF', pdf],
  ['the start of one', pdf.subarray(0, 20)],
  ['one whose first line is damaged', join('x', pdf.subarray(1))],
])('%s looks like a PDF', (_, bytes) => {
  expect(looksLikePdf(bytes)).toBe(true);
});

test.each([
  ['nothing', join()],
  ['a case file', CASE],
  ['a case file that quotes a PDF', join(JSON.stringify({ note: Buffer.from(pdf).toString('latin1') }))],
  ['a message that mentions one', join('The file starts with\n%PDF-1.7\nand will not open. Here is the link.')],
  ['a message that starts by mentioning one', join('%PDF-1.7 is all I see. Here is the link.')],
  ['a long word', join('a'.repeat(500))],
  ['a certificate', join('-----BEGIN CERTIFICATE-----\nMIIBszCCAVmgAwIBAgIUAAAAAAAA\n')],
])('%s does not', (_, bytes) => {
  expect(looksLikePdf(bytes)).toBe(false);
});
