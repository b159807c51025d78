import { expect, it } from 'vitest';
import { writeLink } from '../../src/exchange/link';
import { requested } from '../support/cases';
import { example, savedCase, withoutReviews } from '../support/files';
import { stage } from '../support/stage';
import * as steps from '../support/steps';

const site = stage();
const LOGIN = steps.card('login-required');

async function answering() {
  const who = await site.arrive();
  await who.page.goto(writeLink(requested(), site.url, 'en'));
  return who;
}

it('keeps a mask and an addition that were made in another tab', async () => {
  const first = await answering();
  const { t } = first;
  await steps.openRow(first, 2);
  await first.type(t('attach.label'), 'first margherita', LOGIN);
  await expect.poll(first.stored).toContain('margherita');
  const second = await site.arrive({ context: first.context });
  await second.page.goto(first.page.url());
  await second.type(t('attach.label'), 'first margherita second', LOGIN);
  await second.sees('second', '.preview');
  await second.type(t('attach.maskLabel'), 'margherita');
  await second.press(t('attach.mask'));
  await expect.poll(() => first.valueOf(t('attach.label'), LOGIN)).toBe('first [secret-1] second');
});

it('masks what stands in the mask field when the evidence is attached, or says that it is not there', async () => {
  const who = await answering();
  const { t } = who;
  await steps.openRow(who, 2);
  await who.type(t('attach.label'), 'enter girasole then go', LOGIN);
  await who.type(t('attach.maskLabel'), 'girasoli');
  await who.press(t('attach.attach'));
  await who.sees(t('attach.maskMissed'), '.preview');
  await who.type(t('attach.maskLabel'), 'girasole');
  await who.press(t('attach.attach'));
  await who.sees('enter [secret-1] then go', '.attached');
  await expect.poll(who.stored).not.toContain('girasole');
});

it('loses no key that is typed right after adding a row', async () => {
  const who = await answering();
  await who.press(who.t('integrator.setup.title'));
  await (await who.find('button', who.t('integrator.setup.addComponent'))).press('Enter');
  await who.page.keyboard.type('mcp-remote');
  await expect.poll(who.stored).toContain('"mcp-remote"');
});

it('takes no answer from the second half of a double click on “Continue”', async () => {
  const who = await site.arrive();
  await who.visit(`start/#case=${'0'.repeat(20)}&step=stage`);
  await who.find('label', who.t('common.stage.installed'));
  // Stops the clock of clicks, so that the second comes at once however slow the machine is.
  await who.page.evaluate(() => Object.defineProperty(MouseEvent.prototype, 'timeStamp', { get: () => 0 }));
  await who.press(who.t('common.continue'));
  const send = await who.find('label', who.t('common.use.send'));
  const click = (detail) =>
    send.evaluate(
      (box, count) => box.dispatchEvent(new MouseEvent('click', { detail: count, bubbles: true, cancelable: true })),
      detail,
    );
  await click(2);
  expect(await send.isChecked()).toBe(false);
  await click(1);
  expect(await send.isChecked()).toBe(true);
});

it('stops offering a signed report once the review has changed', async () => {
  const who = await site.arrive();
  const { t } = who;
  await steps.openFile(who, savedCase(withoutReviews(await example('reservations'))));
  await who.press(t('cases.asConsultant'));
  await steps.acceptAll(who);
  await steps.signReview(who);
  const offers = () => who.page.locator('a[download$=".pdf"]').count();
  expect(await offers()).toBe(1);
  await who.choose(t('common.decision.refused'));
  await expect.poll(offers).toBe(0);
});
