import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { writeLink } from '../../src/exchange/link';
import { DESCRIPTION, evidence, REMOTE_OAUTH, replied, requested } from '../support/cases';
import { caseIn, saved, savedCase } from '../support/files';
import { pdfText } from '../support/pdf';
import { stage } from '../support/stage';
import * as steps from '../support/steps';

const { card, openRow, pasted } = steps;
const site = stage();
const LOGIN = 'login-required';

async function answering() {
  const who = await site.arrive();
  await who.page.goto(writeLink(requested(), site.url, 'en'));
  return who;
}

it('lets no secret reach storage or the reply: pasted, in a file, typed, or masked by hand', async () => {
  const who = await answering();
  const { t } = who;
  const SECRETS = /FAKE-address-1|FAKE-note-22|FAKE-file-333|sesamo apriti/;
  await who.press(t('integrator.setup.title'));
  await who.type(t('setup.field.server'), 'https://mcp.example.com/mcp?api_key=FAKE-address-1111');
  await who.press(t('integrator.toTasks'));
  await openRow(who, 2);
  await steps.answer(who, LOGIN, 'yes');
  await (await who.find('label', t('integrator.note'), card(LOGIN))).focus();
  await who.page.keyboard.type('Tried with Authorization: Bearer FAKE-note-2222');
  await who.sees(t('common.masked'));
  await who.upload(
    t('attach.choose'),
    saved(Buffer.from('\ufeffAPI_KEY=FAKE-file-3333\r\nsesamo apriti\r\n', 'utf16le')),
    card(LOGIN),
  );
  await who.type(t('attach.maskLabel'), 'sesamo apriti');
  await who.press(t('attach.mask'));
  await who.press(t('attach.attach'));
  await who.sees('API_KEY=[secret-', '.attached');
  expect(await who.stored()).not.toMatch(SECRETS);
  await who.press(t('integrator.toTasks'));
  await steps.prepareReply(who);
  const reply = await steps.replyAsPdf(who);
  expect(pdfText(readFileSync(reply)) + readFileSync(savedCase(await caseIn(reply)))).not.toMatch(SECRETS);
});

it('takes a screenshot from the clipboard, and says that it cannot be redacted', async () => {
  const who = await answering();
  await openRow(who, 2);
  const box = await who.find('label', who.t('attach.label'), card(LOGIN));
  await box.evaluate(
    (target, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'image.png', { type: 'image/png' }));
      target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [...readFileSync('public/icon-192.png')],
  );
  await who.sees(who.t('attach.cannotRedact'));
  await expect.poll(() => who.page.locator('img.picture').evaluate((image) => image.naturalWidth)).toBe(192);
});

it('shows a finding while pasting, with its lines, and fills the setup from what was read', async () => {
  const who = await answering();
  const { t } = who;
  const FIXES = 'advisory-fixes-active';
  await openRow(who, 10);
  await who.type(t('attach.label'), pasted('versions-pip-show.txt'), card(FIXES));
  await who.sees('GHSA-', '.preview [data-outcome=contradicts]');
  await who.sees('1.28.1', '.preview mark');
  await who.press(t('attach.attach'));
  await who.press(t('integrator.prefill.add'));
  await who.press(t('integrator.toTasks'));
  await who.press(t('integrator.setup.title'));
  expect(await who.valueOf(t('integrator.setup.version'))).toBe('1.28.1');
  await who.type(t('integrator.setup.version'), '2.2.0');
  await who.sees(t('integrator.setup.setting', { id: 'GHSA-w4fh-qvv9-3v23' }));
  await who.press(t('integrator.prefill.title'));
  await who.type(t('integrator.prefill.label'), pasted('tools-careful-jsonrpc-2026.json'));
  await who.press(t('integrator.prefill.add'), 'details');
  expect(await who.valueOf(t('integrator.setup.toolName'))).toBe('crea_bozza');
});

it('fills the check commands with the setup’s address', async () => {
  const who = await answering();
  await steps.stateSetup(who);
  await openRow(who, 2);
  await who.press(who.t('integrator.howToCheck'), card(LOGIN));
  const script = () => who.page.locator(`#script-${LOGIN}`).inputValue();
  expect(await script()).toContain(steps.SERVER);
  await who.choose(who.t('integrator.command.powershell'));
  await expect.poll(script).toContain('[IO.File]');
  await who.press(who.t('integrator.howToCheck'), card('token-audience-401'));
  expect(await who.page.locator('#script-token-audience-401').inputValue()).toContain('[IO.File]');
  expect(await who.page.locator(`${card('token-audience-401')} input[value=powershell]`).count()).toBe(0);
});

it('does not carry the note of a “no” into a later “yes”', async () => {
  const who = await site.arrive();
  await steps.openExample(who, 'not-ready');
  await who.press(`2. ${who.row(2).title}`);
  await who.sees('The CRM’s token is accepted too.', '.rows');
  await who.press(who.t('cases.asIntegrator'));
  await openRow(who, 2);
  const note = () => who.valueOf(who.t('integrator.note'), card('token-audience-401'));
  expect(await note()).toBe('The CRM’s token is accepted too.');
  await steps.answer(who, 'token-audience-401', 'yes');
  await expect.poll(note).toBe('');
});

it('withdraws evidence that was sent: the next browser to open the reply drops it', async () => {
  const leak = evidence('the office door code is 4711', 'note.txt');
  const first = savedCase(
    replied(requested(), { setup: REMOTE_OAUTH, answers: { [LOGIN]: { value: 'yes', evidence: [leak.cite] } } }, [
      leak,
    ]),
  );
  const [who, owner] = [await site.arrive(), await site.arrive()];
  const { t } = who;
  for (const one of [who, owner]) await steps.openFile(one, first);
  await who.press(t('cases.asIntegrator'));
  await who.press(t('attach.withdraw.title'));
  await who.choose(t('attach.withdraw.one', { name: 'note.txt' }));
  await steps.prepareReply(who);
  expect(await owner.stored()).toContain('4711');
  await owner.page.goto(await steps.sentLink(who));
  await who.press(t('send.copy'));
  await steps.seesVerdict(owner, 'incomplete');
  await steps.openFile(owner, first);
  await steps.seesVerdict(owner, 'incomplete');
  await expect.poll(async () => (await owner.stored()) + (await who.stored())).not.toContain('door code');
});

it('keeps markup, script addresses and direction overrides as text on every screen', async () => {
  const NASTY = '<img src=x onerror=alert(1)> javascript:alert(1) $t(common.yes) {{count}} \u202egpj.exe';
  const SHOWN = NASTY.replace('\u202e', '\ufffd');
  const page = evidence(
    '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"><script>alert(1)</script></svg>',
    `${NASTY}.svg`,
  );
  const author = { name: NASTY, firm: NASTY, contact: 'javascript:alert(1)' };
  const subject = replied(
    requested({
      author,
      description: { ...DESCRIPTION, software: NASTY, assistant: NASTY },
      questions: [{ id: 'q', row: 2, text: NASTY }],
    }),
    {
      author,
      note: NASTY,
      setup: { ...REMOTE_OAUTH, server: NASTY },
      answers: { [LOGIN]: { value: 'no', note: NASTY, fix: NASTY, evidence: [page.cite] } },
    },
    [page],
  );
  const who = await site.arrive();
  await steps.openFile(who, savedCase(subject));
  await who.sees(SHOWN, 'h1');
  for (const place of [
    'cases/#case=ID',
    'cases/',
    'review/#case=ID',
    'answer/#case=ID',
    'answer/#case=ID&step=row-2',
    'start/#case=ID&step=check',
  ]) {
    await who.visit();
    await who.visit(place.replace('ID', subject.id));
    await who.sees(SHOWN);
    expect(await who.text()).not.toContain('\u202e');
    expect(await who.page.locator('main :is(img, iframe, object, [onload], [href^="javascript" i])').count()).toBe(0);
  }
  await who.visit(`cases/#case=${subject.id}&step=send`);
  expect(await who.valueOf(who.t('send.messageLabel'))).toContain(SHOWN);
});

it('goes on, and keeps the verdict current, after a browser has translated the page', async () => {
  const who = await site.arrive();
  const { t } = who;
  // As Chrome does: each text node gives way to a copy inside <font>.
  const translate = () =>
    who.page.evaluate(() => {
      const texts = document.createNodeIterator(document.querySelector('main'), NodeFilter.SHOW_TEXT);
      const nodes = Array.from({ length: 20_000 }, () => texts.nextNode()).filter(
        (node) => node && !node.parentElement.closest('textarea, font, style, script'),
      );
      for (const node of nodes)
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    });
  const id = await steps.openExample(who, 'to-review');
  await who.press(t('cases.asConsultant'));
  await steps.openDecision(who);
  await steps.seesVerdict(who, 'to-review');
  await translate();
  await steps.mark(who, 'log-tool-usage', 'reject');
  await steps.seesVerdict(who, 'not-ready');
  expect(await who.page.locator('[data-verdict], .review-bar').allInnerTexts()).not.toContainEqual(
    expect.stringContaining(t('common.verdict.to-review')),
  );

  await who.visit(`answer/#case=${id}&step=row-9`);
  await who.sees(t('integrator.howToCheck'));
  await translate();
  await steps.answer(who, 'human-can-deny', 'no');
  await who.sees(t('common.state.failed'), card('human-can-deny'));
  await translate();
  await who.press(t('integrator.toTasks'));
  await who.press(t('integrator.check.title'));
  await steps.seesVerdict(who, 'not-ready');
});
