import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { writeLink } from '../../src/exchange/link';
import { open } from '../../src/exchange/open';
import { requested } from '../support/cases';
import { caseIn, example, saved, savedCase } from '../support/files';
import { pdfText } from '../support/pdf';
import { stage } from '../support/stage';
import * as steps from '../support/steps';

const { card, openFile, openRow, seesVerdict } = steps;
const site = stage();
const LOGIN = 'login-required';

async function answering(traits) {
  const who = await site.arrive(traits);
  await who.page.goto(writeLink(requested({ questions: [{ id: 'q', row: 2, text: 'Why?' }] }), site.url, who.language));
  await who.sees(who.t('integrator.title'), 'h1');
  return who;
}

async function restore(backup) {
  const who = await site.arrive();
  await openFile(who, backup);
  await who.press(who.t('cases.open.restore'));
  await who.press(who.t('common.myCases'), 'main .card');
  await who.sees(who.t('common.myCases'), 'h1');
  return who;
}

async function backUp(who) {
  await who.press(who.t('common.myCases'), 'header');
  return who.download(who.t('common.storage.backupAll'));
}

it('a reply with every field filled opens as the same case in a clean browser, and twice adds nothing', async () => {
  const who = await answering();
  const { t } = who;
  const typed = [];
  async function fillAll(within) {
    for (const field of await who.page
      .locator(`${within} :is(input[type=text], textarea):not([readonly], .code)`)
      .all()) {
      typed.push(`marker${typed.length}x`);
      await field.fill(typed.at(-1));
    }
  }
  await who.press(t('integrator.setup.title'));
  await who.press(t('integrator.setup.addComponent'));
  await who.press(t('integrator.setup.addTool'));
  await fillAll('main');
  await who.press(t('integrator.toTasks'));
  await openRow(who, 2);
  await steps.answer(who, LOGIN, 'partly');
  await who.type(t('integrator.fixBy'), '2027-03-01', card(LOGIN));
  await fillAll(card(LOGIN));
  await fillAll('.screen > .field');
  await who.upload(t('attach.choose'), 'public/icon-192.png', card(LOGIN));
  await who.sees(t('attach.cannotRedact'));
  await who.press(t('integrator.toTasks'));
  await who.press(t('integrator.check.title'));
  await fillAll('main');
  await who.press(t('integrator.check.send'));
  const reply = await steps.replyAsPdf(who);
  expect(typed).toHaveLength(12);
  const subject = await caseIn(reply);
  for (const marker of typed)
    expect([JSON.stringify(subject.entries), pdfText(readFileSync(reply))]).toEqual(
      Array(2).fill(expect.stringContaining(marker)),
    );

  const other = await site.arrive();
  await openFile(other, reply);
  await seesVerdict(other, 'not-ready');
  await openFile(other, reply);
  await other.sees(t('cases.arrived.nothingNew'));
  expect(await caseIn(await backUp(other))).toEqual(subject);
  expect(subject.evidence.size).toBe(1);
});

it('a backup made before any row, or half-way through one, misses nothing', async () => {
  const who = await answering();
  const { t } = who;
  const early = await caseIn(await backUp(who));
  expect(early.entries).toHaveLength(1);
  await who.visit(`answer/#case=${early.id}&step=row-2`);
  await who.type(t('integrator.note'), 'Half a thought', card(LOGIN));
  await steps.attach(who, LOGIN, 'attached already');
  await who.type(t('attach.label'), 'pasted, not attached', card(LOGIN));
  const other = await restore(await backUp(who));
  await other.visit(`answer/#case=${early.id}&step=row-2`);
  expect(await other.valueOf(t('integrator.note'), card(LOGIN))).toBe('Half a thought');
  await other.sees('attached already', '.attached');
  await other.sees('pasted, not attached', '.preview');
});

it('what is typed is there after a reload, without leaving the field', async () => {
  const who = await site.arrive();
  await who.visit('start/');
  await (await who.find('label', who.t('owner.softwareName'))).focus();
  // The first key waits for the masking rules. `masking.test.ts` has a reload that comes before them.
  await who.page.keyboard.type('Erp');
  await expect.poll(() => who.stored()).toContain('Erp');
  await who.page.keyboard.type(' Gestionale');
  await who.page.reload();
  expect(await who.valueOf(who.t('owner.softwareName'))).toBe('Erp Gestionale');
  expect(who.leaveWarnings).toEqual([]);
});

it('a paste is there after a reload that comes before the next frame', async () => {
  const who = await answering();
  await openRow(who, 2);
  const box = await who.find('label', who.t('attach.label'), card(LOGIN));
  const reloaded = who.page.waitForEvent('load');
  await box.evaluate((input) => {
    window.requestAnimationFrame = window.setTimeout = () => 0;
    input.value = 'pasted a moment ago';
    input.dispatchEvent(new Event('input', { bubbles: true }));
    location.reload();
  });
  await reloaded;
  await who.sees('pasted a moment ago', '.preview');
});

it('leads back to a description that was left half-way', async () => {
  const who = await site.arrive();
  const { t } = who;
  await who.visit('start/');
  await who.type(t('owner.softwareName'), 'Gestionale');
  await who.press(t('common.continue'));
  await who.choose('Gemini');
  await who.visit();
  await who.visit('start/');
  await who.press(t('owner.resume', { title: 'Gestionale with Gemini' }));
  await who.sees(t('owner.question.assistant.title'), 'h1');
});

it('a bad file or link gets a plain message, and present work is untouched', async () => {
  const who = await answering({ language: 'it' });
  const before = await who.stored();
  const whole = readFileSync('content/examples/not-ready.json');
  for (const [content, key] of [
    ['', 'empty'],
    [whole.subarray(0, 900), 'cut'],
    ['Gentile cliente', 'foreign'],
  ]) {
    await openFile(who, saved(content));
    await who.sees(who.t(`errors.file.${key}`), '[role=alert]');
  }
  await who.page.goto(writeLink(requested(), site.url, 'it').slice(0, -9));
  await who.sees(who.t('errors.link.incomplete'), '[role=alert]');
  expect(await who.stored()).toBe(before);
});

it('opening the link of another case leaves the first unchanged', async () => {
  const who = await answering();
  await openRow(who, 2);
  await steps.answer(who, LOGIN, 'no');
  const before = JSON.parse(await who.stored());
  await who.page.goto(writeLink(requested({ description: { software: 'Second' } }, 'f'.repeat(20)), site.url, 'en'));
  await who.sees('Second');
  expect(JSON.parse(await who.stored())).toEqual(expect.arrayContaining(before));
});

it('edits to different rows in two tabs both survive', async () => {
  const first = await answering();
  const second = await site.arrive({ context: first.context });
  await second.page.goto(first.page.url());
  await Promise.all([openRow(first, 2), openRow(second, 9)]);
  await Promise.all([
    first.type(first.t('integrator.note'), 'From one', card(LOGIN)),
    second.type(first.t('integrator.note'), 'From two', card('human-can-deny')),
  ]);
  await second.page.close();
  await first.visit(`answer/#case=${steps.caseIdOf(first)}&step=check`);
  await first.page.reload();
  await first.sees('From one');
  await first.sees('From two');
});

it('after storage is wiped, the reply alone gives back the whole case', async () => {
  const owner = await site.arrive();
  const integrator = await site.arrive();
  await integrator.page.goto(await steps.ask(owner, { question: 'Who pays?' }));
  await steps.stateSetup(integrator);
  await steps.prepareReply(integrator);
  await owner.visit();
  await (await owner.context.newCDPSession(owner.page)).send('Storage.clearDataForOrigin', {
    origin: new URL(site.url).origin,
    storageTypes: 'all',
  });
  await owner.visit('cases/');
  await owner.sees(owner.t('cases.empty.cases'));
  await owner.page.goto(await steps.sentLink(integrator));
  await seesVerdict(owner, 'incomplete');
  await owner.sees('Gestionale Esempio', 'h1');
  await owner.sees('Who pays?');
});

it('says at once that storage is blocked, goes on in memory, and offers a backup', async () => {
  const who = await site.arrive();
  await who.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('', 'SecurityError');
    };
  });
  await who.visit('start/');
  await who.sees(who.t('common.storage.blocked'), '[role=alert]');
  await steps.describeConnection(who);
  await who.press(who.t('owner.check.send'));
  expect(await steps.sentLink(who)).toContain('#NOS');
  const other = await restore(await who.download(who.t('common.storage.backupAll')));
  await other.sees('Gestionale Esempio');
});

it('says that storage is full, and the backup holds what could not be saved', async () => {
  const who = await site.arrive();
  const origin = new URL(site.url).origin;
  await (await who.context.newCDPSession(who.page)).send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await who.visit('start/');
  await who.type(who.t('owner.softwareName'), 'Unsaved');
  await who.sees(who.t('common.storage.full'), '[role=alert]');
  const backup = await who.download(who.t('common.storage.backupAll'));
  expect((await open(readFileSync(backup))).cases[0].draft).toMatchObject({ 'owner/software': 'Unsaved' });
});

it('asks for persistent storage once there is a case to keep', async () => {
  const who = await site.arrive();
  await who.page.addInitScript(() => {
    navigator.storage.persist = async () => void sessionStorage.setItem('asked', 'yes');
  });
  await openFile(who, savedCase(requested()));
  await who.sees(who.t('integrator.title'), 'h1');
  expect(await who.page.evaluate(() => sessionStorage.asked)).toBe('yes');
});

it('deletes a case with its evidence, and can undo that for a moment, even after a change of language', async () => {
  const who = await site.arrive();
  const { t } = who;
  const id = await steps.openExample(who, 'not-ready');
  await who.page.clock.install();
  async function remove() {
    await who.press(t('cases.tools.delete'));
    await who.press(t('cases.tools.deleteNow'));
    await who.sees(t('cases.empty.cases'));
  }
  await remove();
  await who.press('Italiano', 'header');
  await who.press('English', 'header');
  await who.press(t('cases.undo'));
  await who.sees(t('cases.turn.integrator'));
  expect(await caseIn(await who.download(t('common.storage.backupAll')))).toEqual(await example('not-ready'));
  await who.press('Example Invoicing');
  await remove();
  await who.page.clock.fastForward(31_000);
  await expect.poll(who.text).not.toContain(t('cases.undo'));
  await expect.poll(who.stored).not.toContain(id);
});
