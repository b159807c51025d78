import { describe, expect, test } from 'vitest';
import advisories from '../../content/advisories.json';
import facts from '../../content/checklist/facts.json';
import { decodeText } from '../../src/evidence/decode';
import { readEvidence } from '../../src/evidence/read';
import { redact } from '../../src/evidence/redact';
import { expected, pasteBytes } from '../support/pastes';

const key = new Set(facts.requirements.filter((one) => one.key).map(({ id }) => id));
const utf8 = (text) => new TextEncoder().encode(text);
const eachLine = (text, prefix) => prefix + text.replaceAll('\n', `\n${prefix}`);

const RESAVED = {
  'with a byte order mark': (text) => utf8(`\ufeff${text}`),
  'as UTF-16': (text) => new Uint8Array(Buffer.from(`\ufeff${text}`, 'utf16le')),
  'with CRLF': (text) => utf8(text.replace(/\r?\n/g, '\r\n')),
  'quoted in an e-mail': (text) => utf8(`Il 25 dicembre il tecnico ha scritto:\n${eachLine(text, '> ')}\n\nGrazie.`),
  'quoted twice': (text) => utf8(eachLine(text, '>> ')),
  fenced: (text) => utf8(`Here is the output:\n\n\`\`\`text\n${text}\n\`\`\`\n\nIs that enough?`),
  indented: (text) => utf8(eachLine(text, '    ')),
};

function read(bytes, server) {
  const { text } = redact(decodeText(bytes));
  return { text, ...readEvidence(text, { setup: { server }, firstUse: ['read'], advisories }) };
}

const withOutcome = ({ findings }, wanted) =>
  findings.filter(({ outcome }) => outcome === wanted).map(({ requirement }) => requirement);
const gist = ({ findings, warnings }) => [
  findings.map(({ requirement, outcome, reason }) => [requirement, outcome, reason.key]),
  warnings.map(({ message }) => message.key),
];

test('the whole set is here', () => {
  expect(Object.keys(expected)).toHaveLength(59);
});

describe.each(Object.entries(expected))('%s', (name, right) => {
  const reading = read(pasteBytes(name), right.server);

  test('gives the findings that it must, and settles no other key requirement', () => {
    for (const [outcome, may] of [
      ['supports', right.maySupport],
      ['contradicts', right.mayContradict],
    ]) {
      const found = withOutcome(reading, outcome);
      const allowed = [...(right[outcome] ?? []), ...(may ?? [])];
      expect(found).toEqual(expect.arrayContaining(right[outcome] ?? []));
      expect(found.filter((id) => key.has(id) && !allowed.includes(id))).toEqual([]);
    }
    expect(reading.warnings.length).toBeGreaterThanOrEqual(right.warnings?.length ?? 0);
  });

  test('loses its secrets and keeps the rest', () => {
    expect((right.secrets ?? []).filter((secret) => reading.text.includes(secret))).toEqual([]);
    expect((right.keep ?? []).filter((kept) => !reading.text.includes(kept))).toEqual([]);
  });

  test.each(Object.entries(RESAVED))('reads the same %s', (_, resave) => {
    expect(gist(read(resave(decodeText(pasteBytes(name))), right.server))).toEqual(gist(reading));
  });
});
