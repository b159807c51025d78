import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { merge, NO_TRUST } from '../../src/case/case';
import { readLinks } from '../../src/exchange/read-link';
import { evidence, replied } from '../support/cases';
import { nullaosta } from '../support/command';
import { caseIn, example, saved, savedCase, withoutReviews } from '../support/files';
import { pdfPages, pdfsig } from '../support/pdf';
import { makeReport, reportContent } from '../support/report';
import { stage } from '../support/stage';
import * as steps from '../support/steps';

const { card, openFile, seesVerdict } = steps;
const site = stage();
const approved = await example('reservations');
const clean = withoutReviews(approved);

async function reviewing(subject, traits) {
  const who = await site.arrive(traits);
  await openFile(who, savedCase(subject));
  await who.press(who.t('cases.asConsultant'));
  return who;
}

it('plays two rounds: a failed row, a follow-up, a fix, approval with conditions, and the owner opening the report', async () => {
  const LOG = 'log-tool-usage';
  const failing = replied(clean, { answers: { [LOG]: { value: 'no', fix: 'Add a log' } } });
  const consultant = await reviewing(failing);
  const { t } = consultant;
  await seesVerdict(consultant, 'not-ready');
  expect(await consultant.page.locator('section.card').first().getAttribute('id')).toBe(LOG);
  await consultant.choose(t('reviewer.mark.reject'), card(LOG));
  await consultant.type(t('reviewer.note.whyReject'), 'Show me the log once it is there.', card(LOG));
  await steps.acceptAll(consultant);
  await consultant.type(t('common.person.name'), 'Giulia Esempio');
  await consultant.type(t('common.person.firm'), 'Studio Esempio');
  await consultant.upload(t('reviewer.logo.choose'), 'public/icon-192.png');
  await consultant.press(t('reviewer.ask.button'));
  await consultant.press(t('owner.check.send'));
  const followUp = await steps.sentLink(consultant);

  const integrator = await site.arrive();
  await openFile(integrator, savedCase(failing));
  await seesVerdict(integrator, 'not-ready');
  await integrator.page.goto(followUp);
  await integrator.press(t('integrator.followUp'));
  await integrator.sees('Show me the log once it is there.');
  expect(await integrator.page.locator('section.card').count()).toBe(1);
  await steps.answer(integrator, LOG, 'yes');
  await steps.attach(integrator, LOG, '2026-12-25 anna invia_fattura approved_by=mario');
  await integrator.press(t('integrator.toTasks'));
  await steps.prepareReply(integrator);

  await consultant.page.goto(await steps.sentLink(integrator));
  await seesVerdict(consultant, 'to-review');
  await consultant.sees(
    `${consultant.requirement(LOG).title}: ${t('reviewer.changes.answer')}; ${t('reviewer.changes.lapsed')}`,
  );
  await consultant.sees('approved_by=mario', card(LOG));
  await consultant.choose(t('reviewer.mark.accept'), card(LOG));
  await consultant.choose(t('reviewer.setup.confirm'));
  await consultant.choose(t('common.decision.approved-with-conditions'));
  await consultant.press(t('reviewer.decision.addCondition'));
  await consultant.type(t('reviewer.decision.what'), 'Read the log every month');
  await consultant.type(t('reviewer.decision.who'), 'Anna');
  await consultant.type(t('integrator.fixBy'), '2099-01-31');
  expect(await consultant.valueOf(t('common.person.firm'))).toBe('Studio Esempio');
  const report = await consultant.download(t('reviewer.sign.button'));
  const [front] = pdfPages(readFileSync(report));
  for (const words of [
    t('common.verdict.reservations'),
    'approved with conditions',
    'Read the log every month',
    'Studio Esempio',
  ]) {
    expect(front).toContain(words);
  }
  expect(pdfsig(readFileSync(report))).toMatch(/Total document signed[\s\S]*Signature is Valid/);

  const [code] = (await consultant.valueOf(t('send.messageLabel'))).match(/(\w{4}-){4}\w{4}/);
  expect(front.replaceAll('- ', '-')).toContain(code);

  const owner = await site.arrive({ language: 'it', phone: true });
  await openFile(owner, report);
  await owner.sees(code, '.notice');
  await seesVerdict(owner, 'to-review');
  expect(await owner.page.locator('[data-decision]').count()).toBe(0);
  await owner.press(owner.t('cases.trust.yes'));
  await seesVerdict(owner, 'reservations');
  await owner.sees('Read the log every month', '.todo');
  expect(readFileSync(await owner.download(owner.t('cases.decision.calendar')), 'utf8')).toMatch(
    /DTSTART;VALUE=DATE:\d{8}\r\n/,
  );
  await openFile(owner, report);
  await seesVerdict(owner, 'reservations');
  expect(await owner.text()).not.toContain(owner.t('cases.trust.title'));

  await openFile(
    owner,
    savedCase(replied(await caseIn(report), { answers: { [LOG]: { value: 'yes', note: 'Moved the log' } } })),
  );
  await owner.sees(owner.t('common.decisionStatus.lapsed'), '[data-decision="lapsed"]');
  await seesVerdict(owner, 'incomplete');
});

it('approves a clean case by keyboard alone, in under 15 actions', async () => {
  const who = await reviewing(clean, { keyboard: true });
  who.actions = 0;
  await steps.acceptAll(who);
  await who.choose(who.t('common.decision.approved'));
  const report = await steps.signReview(who);
  expect(who.actions).toBeLessThan(15);
  expect(nullaosta('status', report, '--trust-reviews').stdout).toMatch(
    /\(reservations\)[\s\S]*Giulia Esempio.*: Approved\n/,
  );
});

it('lets a failing case be approved only with each blocking requirement accepted as a risk', async () => {
  const who = await reviewing(replied(clean, { answers: { 'log-tool-usage': { value: 'no' } } }));
  const { t } = who;
  await steps.acceptAll(who);
  await who.type(t('common.person.name'), 'Giulia Esempio');
  await who.choose(t('common.decision.approved'));
  await who.press(t('reviewer.sign.button'));
  await who.sees(t('reviewer.fault.cannotApprove'), '.error-summary:focus');
  await who.choose(t('common.decision.approved-with-conditions'));
  await who.type(t('reviewer.decision.risk'), 'Test data only until the log exists');
  const [front] = pdfPages(readFileSync(await steps.signReview(who)));
  expect(front).toContain(t('common.verdict.not-ready'));
  expect(front).toContain('Test data only until the log exists');
});

it('links to what still waits for a mark, and follows up with the consultant’s question alone', async () => {
  const who = await reviewing(await example('to-review'));
  const { t } = who;
  const RATE = 'rate-limit-tool-calls';
  await who.press(who.requirement(RATE).title, '#decision');
  await who.sees('', `${card(RATE)}:focus`);
  await who.choose(t('reviewer.mark.ask'), card(RATE));
  await who.type(t('reviewer.note.question'), 'Is there a limit?', card(RATE));
  await who.type(t('common.person.name'), 'Giulia Esempio');
  await who.press(t('reviewer.ask.button'));
  await who.press(t('owner.check.send'));
  const [{ body }] = readLinks(await steps.sentLink(who)).entries;
  expect(body.followUp.asks).toEqual([{ requirement: RATE, text: 'Is there a limit?' }]);
});

it('counts the consultant’s own evidence against an answer', async () => {
  const who = await reviewing(clean);
  const HANDLE = 'handle-bound-to-caller';
  await who.press(who.t('reviewer.ownTest'), card(HANDLE));
  await steps.attach(
    who,
    HANDLE,
    steps.pasted('handle-careless-two-users.txt').replace(/http:\/\/127\.0\.0\.1:\d+/g, 'https://mcp.example.com'),
  );
  await who.choose(who.t('reviewer.mark.ask'), card(HANDLE));
  await who.sees(who.t('common.outcome.contradicts'), card(HANDLE));
  await seesVerdict(who, 'not-ready');
});

it('gives a review that was smuggled into a reply no effect', async () => {
  const who = await site.arrive();
  await openFile(who, savedCase(approved));
  await who.press(who.t('cases.trust.no'));
  await who.sees(who.t('cases.gap.reviews', { count: 1 }));
  await seesVerdict(who, 'to-review');
  const [front] = pdfPages(readFileSync(await steps.downloadReport(who)));
  expect(front).toContain(who.t('common.verdict.to-review'));
  expect(front).not.toMatch(/approved with conditions/i);
  await who.press(who.t('cases.trust.again'));
  await who.sees(who.t('cases.trust.title'));
});

it('sends the vendor its questions and nothing else, and combines its reply with the integrator’s', async () => {
  const owner = await site.arrive();
  const { t } = owner;
  await steps.openExample(owner, 'incomplete');
  await owner.press(t('cases.next.followUp'));
  await owner.choose(t('common.role.vendor'));
  await owner.press(t('owner.check.send'));
  const vendor = await site.arrive();
  await vendor.page.goto(await steps.sentLink(owner));
  await vendor.press(t('integrator.followUp'));
  expect(await vendor.stored()).not.toMatch(/Mario|purchase prices|mcp\.example/);
  await steps.answer(vendor, 'log-tool-usage', 'no');
  await vendor.press(t('integrator.toTasks'));
  await steps.prepareReply(vendor);
  await owner.page.goto(await steps.sentLink(vendor));
  await seesVerdict(owner, 'not-ready');
  await owner.sees('I have written to them');
});

it('shows both of two answers side by side, and counts the worse', async () => {
  const proof = evidence('a log');
  const [one, other] = [
    { value: 'yes', note: 'First word', evidence: [proof.cite] },
    { value: 'no', note: 'Second word' },
  ].map((answer) => replied(clean, { answers: { 'log-tool-usage': answer } }, [proof]));
  const who = await reviewing(merge(one, other, NO_TRUST));
  await seesVerdict(who, 'not-ready');
  expect(await who.page.locator(card('log-tool-usage')).innerText()).toMatch(
    /(?=[\s\S]*First word)(?=[\s\S]*Second word)/,
  );
});

it('shows a reopened report’s verdict beside today’s, with a later advisory and the expiry', async () => {
  const components = [{ ecosystem: 'npm', name: 'mcp-remote', version: '0.1.15' }];
  const subject = replied(clean, { setup: { ...clean.entries.find(({ body }) => body.setup).body.setup, components } });
  const content = await reportContent();
  const earlier = await makeReport(subject, {
    content: { ...content, advisories: { date: '2025-01-01', advisories: [] } },
  });
  const who = await site.arrive();
  await openFile(who, saved(earlier));
  await seesVerdict(who, 'not-ready');
  await who.sees(who.t('common.verdict.to-review'), 'dd');
  await who.sees(`${who.t('cases.issued.since')} GHSA-6xpm-ggf7-wc3p`);

  const later = await site.arrive();
  await later.page.clock.setFixedTime('2028-01-01');
  await steps.openExample(later, 'reservations');
  await later.sees(later.t('common.decisionStatus.expired'));
  await later.sees('The list of security advisories is old');
});

it('starts a new case from an old one, which stays as it is', async () => {
  const who = await site.arrive();
  const { t } = who;
  const id = await steps.openExample(who, 'reservations');
  await who.press(t('cases.tools.again'));
  await who.press(t('cases.tools.assessAgain'));
  await who.sees('Example Invoicing', 'dd');
  expect(steps.caseIdOf(who)).not.toBe(id);
  await who.visit(`cases/#case=${id}`);
  await seesVerdict(who, 'reservations');
  await who.press(t('cases.tools.again'));
  await who.press(t('cases.tools.anotherServer'));
  expect(await who.valueOf(t('owner.softwareName'))).toBe('');
  await who.press(t('common.continue'));
  expect(await who.page.getByLabel('Claude', { exact: true }).isChecked()).toBe(true);
});

it('says on verify/ what the command says, for a sound, a changed, an extended and an unsigned report', async () => {
  const sound = await makeReport(clean);
  const changed = sound.slice();
  changed[Buffer.from(sound).indexOf('stream\n') + 20] ^= 1;
  const who = await site.arrive();
  await who.visit('verify/');
  for (const [bytes, status] of [
    [sound, 'intact'],
    [changed, 'changed'],
    [await makeReport(clean, { signer: undefined }), 'unsigned'],
    [Buffer.concat([sound, Buffer.from('\n% more\n')]), 'changed'],
  ]) {
    const file = saved(bytes);
    const { stdout, status: exit } = nullaosta('verify', file);
    await who.upload(who.t('cases.verify.choose'), file);
    for (const line of stdout.trim().split('\n')) await who.sees(line, `[data-signature="${status}"]`);
    expect(exit).toBe(status === 'intact' ? 0 : 1);
  }
});
