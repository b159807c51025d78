import { constants, deflateRawSync, deflateSync } from 'node:zlib';
import { join } from './support';

const MB = 1_000_000;

/** A thousandfold: one megabyte deflated once, and repeated. */
function bomb(megabytes: number) {
  const block = deflateRawSync(Buffer.alloc(MB, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  return join('\x78\x9c', ...Array(megabytes).fill(block), '\x03\x00\0\0\0\0');
}

function stream(entries: string, data: Uint8Array) {
  return join(`<< ${entries} /Filter /FlateDecode /Length ${data.length} >>\nstream\n`, data, '\nendstream');
}

/** Objects from 1, the first being the catalogue. A number stands for a member of that object stream. */
function pdf(objects: (string | Uint8Array | number)[], trailer = (_xref: number) => '') {
  const parts = [join('%PDF-1.7\n')];
  const size = () => parts.reduce((total, part) => total + part.length, 0);
  const table = Buffer.alloc(objects.length * 5);
  for (const [index, object] of objects.entries()) {
    table[index * 5] = typeof object === 'number' ? 2 : 1;
    table.writeUInt32BE(typeof object === 'number' ? object : size(), index * 5 + 1);
    if (typeof object !== 'number') parts.push(join(`${index + 1} 0 obj\n`, object, '\nendobj\n'));
  }
  const entries = `/Type /XRef /Root 1 0 R /W [1 4 0] /Index [1 ${objects.length}] ${trailer(size())}`;
  return join(...parts, '999 0 obj\n', stream(entries, deflateSync(table)), `\nendobj\nstartxref\n${size()}\n%%EOF`);
}

function withCrossReferences(entries: string, data: Uint8Array) {
  return join('%PDF-1.7\n1 0 obj\n', stream(`/Type /XRef ${entries}`, data), '\nendobj\nstartxref\n9\n%%EOF');
}

const WITH_CASE = '<< /AF [<< /F (nullaosta-case.json) /EF << /F 2 0 R >> >>] >>';
const fields = (count: number) =>
  `<< /AcroForm << /Fields [${Array.from({ length: count }, (_, index) => `${index + 2} 0 R`).join(' ')}] >> >>`;

/** Each with how it must end: the last word of a refusal's key, or a status. */
export const HOSTILE: Record<string, [() => Uint8Array, string]> = {
  'a case that inflates to 5 GB': [() => pdf([WITH_CASE, stream('', bomb(5000))]), 'inflated'],
  'an object stream that inflates to 5 GB': [
    () => pdf([2, stream('/Type /ObjStm /N 1 /First 4', bomb(5000))]),
    'inflated',
  ],
  'a cross-reference stream that inflates to 5 GB': [
    () => withCrossReferences('/W [1 1 1] /Size 9', bomb(5000)),
    'inflated',
  ],
  'a bomb that nothing needs': [() => pdf(['<< /Metadata 2 0 R >>', stream('/Type /ObjStm', bomb(5000))]), 'unsigned'],
  'a short case followed by filler': [
    () => pdf([WITH_CASE, stream('', join(deflateSync('{}'), Buffer.alloc(50 * MB)))]),
    'unsigned',
  ],
  'a billion cross-references of no width': [
    () => withCrossReferences('/W [0 0 0] /Size 1000000000', deflateSync('')),
    'parts',
  ],
  'cross-references in a loop': [() => pdf(['<< >>'], (xref) => `/Prev ${xref}`), 'damaged'],
  'references in a loop': [() => pdf(['2 0 R', '1 0 R']), 'damaged'],
  'an object stream inside itself': [() => pdf([1]), 'damaged'],
  'a stream that is its own length': [() => pdf([WITH_CASE, '<< /Length 2 0 R >>\nstream\n{}\nendstream']), 'damaged'],
  'trees in a loop': [
    () => pdf(['<< /Names << /EmbeddedFiles 2 0 R >> /AcroForm << /Fields [2 0 R] >> >>', '<< /Kids [2 0 R 2 0 R] >>']),
    'unsigned',
  ],
  'arrays a million deep': [() => pdf(['['.repeat(MB)]), 'jsonDepth'],
  'a string of 50 MB': [() => pdf([`<< /Title (${'a'.repeat(50 * MB)}) >>`]), 'damaged'],
  'long strings by the dozen': [
    () => pdf([fields(12), ...Array(12).fill(`<< /T (${'a'.repeat(1.9 * MB)}) >>`)]),
    'syntax',
  ],
  'millions of dictionaries': [() => pdf([fields(9), ...Array(9).fill(`[${'<<>>'.repeat(400_000)}]`)]), 'parts'],
  'a million different names': [
    () =>
      pdf([
        fields(5),
        ...Array.from(
          { length: 5 },
          (_, list) => `[${Array.from({ length: 200_000 }, (_, index) => `/${list}n${index}`).join('')}]`,
        ),
      ]),
    'parts',
  ],
  'millions of objects': [
    () => join('%PDF-1.7\n', Array.from({ length: 2 * MB }, (_, index) => `${index} 0 obj\n`).join('')),
    'parts',
  ],
  'a hundred signatures': [() => pdf([fields(100), ...Array(100).fill('<< /FT /Sig /V << >> >>')]), 'signatures'],
  'an envelope nested a million deep': [
    () => join('\x30\x80\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02', '\x30\x80'.repeat(MB)),
    'changed',
  ],
  'an envelope of millions of pieces': [
    () => join('\x30\x80\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07\x02', '\x04\x00'.repeat(50 * MB)),
    'changed',
  ],
  'base64 in millions of lines': [() => join('MIAGCSqGSIb3DQEHAqCAMIAC', 'A\n'.repeat(20 * MB)), 'changed'],
};
