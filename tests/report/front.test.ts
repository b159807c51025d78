import { expect, it } from 'vitest';
import { DATA_KINDS, USES } from '../../src/case/choices';
import { answerAll, DESCRIPTION, REMOTE_OAUTH, replied, requested } from '../support/cases';
import { pdfPages } from '../support/pdf';
import { makeReport, reportContent } from '../support/report';
import { acceptedRisks, decided } from './cases';
import { png } from './images';

const pageOne = async (subject, options = {}) => pdfPages(await makeReport(subject, options))[0];

const failing = replied(requested(), {
  setup: { ...REMOTE_OAUTH, tools: [{ name: 'send_invoice', effect: 'send' }] },
  answers: { 'token-audience-401': { value: 'no', fix: 'Check aud', fixBy: '2027-01-15' } },
});

it('tells the owner all that they need on page one', async () => {
  const page = await pageOne(failing, { issuer: { name: 'Consulente Esempio', firm: 'Studio Esempio' } });
  const { rowTexts, checklist } = await reportContent();
  const expected = [
    'Studio Esempio',
    'Do not connect yet',
    'Not yet reviewed',
    'https://mcp.example.com/mcp',
    'Asked for Read and search',
    'Sends, not asked for (send_invoice) Not every one has a stated limit',
    `Row 2. ${rowTexts(2).remedy} Planned fix: Check aud Integrator 15 January 2027`,
    ...checklist.rows.map(({ row }) => rowTexts(row).title),
    'Answered Tecnico Esempio',
    'A new tool',
    'no certification, penetration test or legal opinion',
    'To reopen it',
    'Page 1 of',
  ];
  for (const words of expected) expect(page).toContain(words);
  expect(page).not.toContain('This is an example');
});

it("puts the consultant's own names and dates beside the fixes", async () => {
  const conditions = acceptedRisks(failing, { who: 'Ufficio IT', by: '2027-01-05' });
  const page = await pageOne(
    decided(failing, { outcome: 'approved-with-conditions', conditions, expires: '2027-06-30' }),
  );
  expect(page).toContain('Decision: approved with conditions');
  expect(page).toContain('Valid until 30 June 2027');
  expect(page).toContain('Ufficio IT 5 January 2027');
});

it('does not let an approval that has lapsed or expired look like one', async () => {
  const decision = { outcome: 'approved-with-conditions', conditions: acceptedRisks(failing) };
  const lapsed = await pageOne(replied(decided(failing, decision), { note: 'One more thing' }));
  const expired = await pageOne(decided(failing, { ...decision, expires: '2026-12-24' }));
  expect(lapsed).toContain('This decision no longer holds');
  expect(expired).toContain('This approval has expired');
  expect(lapsed + expired).not.toMatch(/Decision: approved|Accepted risk/);
});

it.each(['en', 'it'])('keeps to one page with every risk accepted and every field too long (%s)', async (language) => {
  const long = 'AMMINISTRAZIONE COMMERCIALE\n'.repeat(12);
  const author = { name: long, firm: long };
  const description = { ...DESCRIPTION, software: long, assistant: long, firstUse: USES, data: DATA_KINDS };
  const tools = ['write', 'send', 'delete', 'pay'].map((effect) => ({ name: long, effect }));
  const answers = answerAll({ value: 'no', fix: long, evidence: [{ id: '0'.repeat(64), name: 'lost' }] });
  const subject = replied(requested({ author, description }), { author, setup: { server: long, tools }, answers });
  const conditions = acceptedRisks(subject, { who: long });
  const decision = { outcome: 'approved-with-conditions', note: long, conditions, expires: '2027-09-30' };
  const options = { language, issuer: { ...author, logo: png({}) }, site: 'https://example.com/nullaosta/' };
  const page = await pageOne(decided(subject, decision, {}, { author }), options);
  const { requirementTexts } = await reportContent(language);
  expect(conditions.length).toBeGreaterThan(30);
  for (const { risk } of conditions) expect(page).toContain(requirementTexts(risk).title);
  expect(page).toContain(`https://example.com/nullaosta/${language}/open/`);
});

it('sends nobody to an address that only its own computer can reach', async () => {
  const page = await pageOne(requested(), { site: 'http://127.0.0.1:4321/' });
  expect(page).toContain('choose “Open what I received” in Nullaosta');
  expect(page).not.toContain('127.0.0.1');
});

it('says on every page that an example is one', async () => {
  const pages = pdfPages(await makeReport(requested({ example: true })));
  expect(pages[0]).toContain('This is an example');
  for (const page of pages) expect(page).toContain('Example · Gestionale Esempio with Claude');
});
