import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import advisories from '../../content/advisories.json';
import { decodeText } from '../../src/evidence/decode';
import { readEvidence } from '../../src/evidence/read';
import { redact } from '../../src/evidence/redact';
import { expected, pasteBytes } from '../support/pastes';

const textOf = (name) => decodeText(pasteBytes(name));
const pastes = Object.keys(expected).map(textOf);
const place = fc.nat({ max: 4000 });
const SPLINTERS = [
  ...'"\'`\\{}[]()<>$%*#&=;|\n\r\t…',
  ...['\ud800', '\0', '__proto__', 'null', '@{', '$(', ' \\\n', 'curl -H ', 'PS> ', '[jwt-1;exp=x]', 'http://[', '> '],
  ...['\nHTTP/1.1 302 Found\nlocation: //\n\n', '\n< HTTP/2 200\n', '\nStatusCode : 200\n', '\ndata: '],
];

const edit = fc.oneof(
  fc.tuple(place, fc.nat({ max: 200 })).map(
    ([at, length]) =>
      (text) =>
        splice(text, at, length, ''),
  ),
  fc.tuple(place, fc.constantFrom(...SPLINTERS)).map(
    ([at, added]) =>
      (text) =>
        splice(text, at, 0, added),
  ),
  fc.tuple(place, fc.constantFrom(...pastes), place).map(
    ([at, other, start]) =>
      (text) =>
        splice(text, at, 0, other.slice(start % other.length)),
  ),
  // A value of another type where a reader expects a text or a list.
  fc.tuple(place, fc.jsonValue({ maxDepth: 2 })).map(([at, value]) => (text) => {
    const start = at % (text.length + 1);
    return (
      text.slice(0, start) + text.slice(start).replace(/(?<=": ?)(?:"[^"]*"|\[[^\]]*\])/, () => JSON.stringify(value))
    );
  }),
);

function splice(text, at, length, added) {
  const start = at % (text.length + 1);
  return text.slice(0, start) + added + text.slice(start + length);
}

const setup = fc.record(
  {
    server: fc.oneof(fc.constantFrom('http://127.0.0.1:47110/mcp', 'mcp.example.com', 'http://['), fc.string()),
    transport: fc.constantFrom('remote-http', 'local-http', 'stdio'),
    login: fc.constantFrom('oauth', 'api-key', 'none'),
  },
  { requiredKeys: [] },
);

test('a mangled paste is read without a crash, and its findings point at lines that exist', async () => {
  const mangled = fc.tuple(fc.constantFrom(...pastes), fc.array(edit, { minLength: 1, maxLength: 8 }));
  await fc.assert(
    fc.property(mangled, setup, ([paste, edits], setup) => {
      const { text } = redact(edits.reduce((so, apply) => apply(so), paste));
      const { findings, warnings } = readEvidence(text, { setup, firstUse: ['read'], advisories });
      const count = text.split('\n').length;
      const places = [...findings, ...warnings].flatMap(({ lines }) => lines);
      expect(places.filter(([first, last]) => !(first >= 1 && first <= last && last <= count))).toEqual([]);
    }),
    { seed: 3, numRuns: 1500 },
  );
});

test('losing lines or the end of a paste never turns a failed test or a trap into support', async () => {
  const failing = Object.entries(expected)
    .filter(
      ([name]) =>
        /^(?:aud|origin|handle|scope|login|report)-.*(?:trap|careless|200|500|another)/.test(name) &&
        !name.includes('pair'),
    )
    .map(([name]) => ({ text: redact(textOf(name)).text }));
  const tested = ['token-audience-401', 'origin-validated-403', 'handle-bound-to-caller', 'scopes-supported-minimal'];
  await fc.assert(
    fc.property(
      fc.constantFrom(...failing),
      fc.array(fc.nat({ max: 30 }), { maxLength: 4 }),
      place,
      ({ text }, lost, end) => {
        const rest = text
          .split('\n')
          .filter((_, line) => !lost.includes(line))
          .join('\n')
          .slice(0, end);
        const { findings } = readEvidence(rest, { setup: {}, firstUse: ['read'], advisories });
        expect(
          findings.filter(({ requirement, outcome }) => outcome === 'supports' && tested.includes(requirement)),
        ).toEqual([]);
      },
    ),
    { seed: 3, numRuns: 1000 },
  );
});
