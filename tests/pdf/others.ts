import { execFileSync } from 'node:child_process';
import { PDFHexString, PDFName, PDFString } from 'pdf-lib';
import { join, output, saved, updated } from './support';

interface Holder {
  key: string;
  certificate: string;
}

const KEYS = {
  rsa: ['rsa:2048'],
  p256: ['ec', '-pkeyopt', 'ec_paramgen_curve:P-256'],
  p384: ['ec', '-pkeyopt', 'ec_paramgen_curve:P-384'],
  brainpool: ['ec', '-pkeyopt', 'ec_paramgen_curve:brainpoolP256r1'],
};

/** A key and a certificate made by OpenSSL. */
export function holder(name: string, kind: keyof typeof KEYS, more: string[] = []): Holder {
  const [key, certificate] = [saved(), saved()];
  const request = ['req', '-x509', '-utf8', '-nodes', '-subj', `/C=IT/CN=${name}`, '-newkey', ...KEYS[kind]];
  execFileSync('openssl', [...request, '-keyout', key, '-out', certificate, ...more], { stdio: 'pipe' });
  return { key, certificate };
}

export function pyhanko(pdf: Uint8Array, { key, certificate }: Holder, field = 'Other', more: string[] = []) {
  const sign = ['sign', 'addsig', '--field', field, ...more];
  return output('pyhanko', (out) => [
    ...sign,
    'pemder',
    '--no-pass',
    '--key',
    key,
    '--cert',
    certificate,
    saved(pdf),
    out,
  ]);
}

export function envelope(content: Uint8Array, { key, certificate }: Holder, more = ['-nodetach', '-cades']) {
  const sign = ['cms', '-sign', '-binary', '-outform', 'DER', '-signer', certificate, '-inkey', key];
  return output('openssl', (out) => [...sign, '-in', saved(content), '-out', out, ...more]);
}

export function qpdf(pdf: Uint8Array, ...options: string[]) {
  return output('qpdf', (out) => ['--warning-exit-0', ...options, saved(pdf), out]);
}

/** Adds a document time stamp, with OpenSSL as the authority. */
export async function timestamp(pdf: Uint8Array) {
  const room = '0'.repeat(6000);
  const wide = 1_111_111_111;
  const draft = await updated(pdf, ({ context, catalog }) => {
    const V = {
      Type: 'DocTimeStamp',
      SubFilter: 'ETSI.RFC3161',
      ByteRange: [0, wide, wide, wide],
      Contents: PDFHexString.of(room),
    };
    const field = context.register(context.obj({ FT: 'Sig', T: PDFString.of('Clock1'), V }));
    catalog.set(
      PDFName.of('AcroForm'),
      context.obj({ Fields: [...catalog.AcroForm().lookup(PDFName.of('Fields')).asArray(), field] }),
    );
  });
  const [head, tail] = Buffer.from(draft).toString('latin1').split(`<${room}>`);
  const range = [head.length, head.length + room.length + 2, tail.length];
  const ranged = head.replaceAll(String(wide), () => String(range.shift()).padEnd(10));
  const { key, certificate } = holder('Clock', 'p256', ['-addext', 'extendedKeyUsage=critical,timeStamping']);
  const settings = `[clock]\nserial=${saved('01')}\nsigner_digest=sha256\ndigests=sha256\ndefault_policy=1.2.3\n`;
  const query = output('openssl', (out) => [
    'ts',
    '-query',
    '-sha256',
    '-cert',
    '-data',
    saved(join(ranged, tail)),
    '-out',
    out,
  ]);
  const reply = [
    'ts',
    '-reply',
    '-config',
    saved(settings),
    '-section',
    'clock',
    '-signer',
    certificate,
    '-inkey',
    key,
  ];
  const token = output('openssl', (out) => [...reply, '-queryfile', saved(query), '-token_out', '-out', out]);
  return join(ranged, `<${Buffer.from(token).toString('hex').padEnd(room.length, '0')}>`, tail);
}
