import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/case/limits';
import { Refusal } from '../../src/i18n/refusal';
import { openPdf } from '../../src/pdf/open';
import { HOSTILE } from './hostile-files';
import { envelope, holder, qpdf } from './others';
import { CASE, countersign, join, saved, signedPdf, unsignedPdf } from './support';

const signed = await signedPdf();
const unsigned = await unsignedPdf();

describe('in a process with 256 MB of heap', async () => {
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: { ssr: 'src/pdf/open.ts', write: false, rollupOptions: { output: { format: 'cjs' } } },
  });
  const script = saved(`${output[0].code}
    exports.openPdf(require('node:fs').readFileSync(process.argv[2]))
      .then(({ verification }) => verification.status, (error) => error.key.split('.').pop())
      .then(console.log);`);

  test.each(Object.entries(HOSTILE))('%s ends as it should', (_, [make, expected]) => {
    const said = execFileSync(process.execPath, ['--max-old-space-size=256', script, saved(make())]);
    expect(String(said).trim()).toBe(expected);
  });
});

test.each([
  ['an empty file', () => new Uint8Array(), 'errors.file.empty'],
  ['a file over the limit', () => new Uint8Array(LIMITS.pdfFile + 1), 'errors.limit.file'],
  ['a text', () => join('Dear Sir'), 'signature.refused.foreign'],
  ['half a PDF', () => unsigned.subarray(0, unsigned.length / 2), 'signature.refused.cut'],
  ['an encrypted report', () => qpdf(signed, '--encrypt', 'user', 'owner', '256', '--'), 'signature.refused.encrypted'],
  [
    'an encrypted report in object streams',
    () => qpdf(unsigned, '--object-streams=generate', '--encrypt', '', 'owner', '256', '--'),
    'signature.refused.encrypted',
  ],
])('%s is refused by name', async (_, make, key) => {
  await expect(openPdf(make())).rejects.toMatchObject({ key });
});

test("someone else's PDF opens as unsigned and without a case, even with a signed one attached", async () => {
  const carrier = qpdf(await unsignedPdf(null), '--compress-streams=n', '--add-attachment', saved(signed), '--');
  expect(Buffer.from(carrier).includes('/ByteRange')).toBe(true);
  expect(await openPdf(carrier)).toMatchObject({ caseFile: undefined, verification: { status: 'unsigned' } });
});

describe('a file with pieces replaced at random', () => {
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 4 }),
    fc
      .constantFrom('<<', '>>', '[', '(', ' 1 0 R ', '-1', '9999999999', ' null ', '\n1 0 obj', '%%EOF')
      .map((text) => join(text)),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.boolean(), piece), { minLength: 1, maxLength: 3 });
  const mutate = (bytes: Uint8Array, [position, overwrite, text]) => {
    const at = position % bytes.length;
    return join(bytes.subarray(0, at), text, bytes.subarray(at + (overwrite ? text.length : 1)));
  };

  test.each([
    ['signed', () => signed, true],
    ['countersigned', () => countersign(signed), true],
    ['packed in object streams', () => qpdf(unsigned, '--object-streams=generate'), false],
    ['in an envelope', () => envelope(unsigned, holder('Other', 'p256')), false],
  ])('ends in a result or a refusal, and is never intact with another case: %s', async (_, make, everyByteSigned) => {
    const original = await make();
    await fc.assert(
      fc.asyncProperty(edits, async (list) => {
        const bytes = list.reduce(mutate, original);
        const opened = await openPdf(bytes).catch((error) => void expect(error).toBeInstanceOf(Refusal));
        if (!opened?.verification.intact) return;
        expect(opened.caseFile).toEqual(CASE);
        if (everyByteSigned) expect(bytes).toEqual(original);
      }),
      { seed: 6, numRuns: 300 },
    );
  });
});
