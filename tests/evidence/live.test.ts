import { describe, expect, test } from 'vitest';
import advisories from '../../content/advisories.json';
import { readEvidence } from '../../src/evidence/read';
import { redact } from '../../src/evidence/redact';
import { captureEvidence } from '../support/mcp/capture';

async function check(requirement, options, transport = 'remote-http') {
  const { server, output, variables } = await captureEvidence(requirement, options);
  const { text } = redact(output);
  for (const [name, value] of Object.entries(variables))
    if (name.startsWith('TOKEN')) expect(text).not.toContain(value);
  // The setup claims a login even where there is none, so that a contradiction can come only from the evidence.
  const setup = { server, transport, login: options.login === 'api-key' ? 'api-key' : 'oauth' };
  const reading = readEvidence(text, { setup, firstUse: ['read'], advisories });
  const settled = reading.findings.filter(({ outcome }) => outcome !== 'inconclusive');
  const outcomes = settled.filter((finding) => finding.requirement === requirement).map(({ outcome }) => outcome);
  return { ...reading, settled, text, outcomes: [...new Set(outcomes)] };
}

const CHECKS = [
  { requirement: 'login-required', careless: { login: 'none' } },
  { requirement: 'local-http-login', careless: { login: 'none' }, transport: 'local-http' },
  { requirement: 'token-audience-401' },
  { requirement: 'scopes-supported-minimal' },
  { requirement: 'origin-validated-403', transport: 'local-http' },
  { requirement: 'handle-bound-to-caller' },
];

describe.each([
  { sdk: '1.x', revision: '2025-11-25' },
  { sdk: '2.x', revision: '2025-11-25' },
  { sdk: '2.x', revision: '2026-07-28' },
])('the commands of revision $revision against SDK $sdk', (peer) => {
  describe.each(CHECKS)('$requirement', ({ requirement, careless, transport }) => {
    test('is supported by a careful server, and nothing is contradicted', async () => {
      const { outcomes, settled, text } = await check(requirement, { ...peer, careful: true }, transport);
      expect(outcomes, text).toEqual(['supports']);
      expect(settled.filter(({ outcome }) => outcome === 'contradicts')).toEqual([]);
    });

    test('is contradicted by a careless server', async () => {
      const { outcomes, text } = await check(requirement, { ...peer, careful: false, ...careless }, transport);
      expect(outcomes, text).toEqual(['contradicts']);
    });
  });

  test('Origin is settled on a server with no login', async () => {
    const origin = (careful) => check('origin-validated-403', { ...peer, careful, login: 'none' }, 'local-http');
    expect((await origin(true)).outcomes).toEqual(['supports']);
    expect((await origin(false)).outcomes).toEqual(['contradicts']);
  });

  test('a key in a header of its own settles the login', async () => {
    const { outcomes, text } = await check('login-required', { ...peer, careful: true, login: 'api-key' });
    expect(outcomes, text).toEqual(['supports']);
  });

  test('the key check is supported only by a server that refuses a wrong key', async () => {
    const key = (careful) => check('api-key-checked', { ...peer, careful, login: 'api-key' });
    expect((await key(true)).outcomes).toEqual(['supports']);
    expect((await key(false)).outcomes).not.toContain('supports');
  });

  test('the tool list prefills the tools that write, and warns of false labels', async () => {
    const careful = await check('annotations-untrusted', { ...peer, careful: true });
    const careless = await check('annotations-untrusted', { ...peer, careful: false });
    expect(careful.tools.map(({ name }) => name)).toEqual(['create_draft', 'send_reminder']);
    expect(careful.warnings).toEqual([]);
    expect(careless.warnings).not.toEqual([]);
  });
});

test('the wrong revision for a server supports nothing', async () => {
  for (const requirement of ['token-audience-401', 'origin-validated-403', 'handle-bound-to-caller']) {
    const { outcomes, text } = await check(requirement, { sdk: '1.x', revision: '2026-07-28', careful: false });
    expect(outcomes, text).not.toContain('supports');
  }
});
