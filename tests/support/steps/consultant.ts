import { until } from '../hands';
import { card, caseIdOf, sentLink } from './page';

const isThere = async (who, selector) => (await who.page.locator(selector).count()) > 0;

/** From a file that was received to its review screen. */
export async function openForReview(who, file) {
  await who.visit('open/');
  await who.upload(who.t('cases.open.choose'), file);
  await who.sees('', '[data-headline], .review-bar');
  if (!(await isThere(who, '.review-bar'))) await who.visit(`review/#case=${caseIdOf(who)}`);
  await who.sees('', '.review-bar');
}

/** Unfolds the setup and the decision, unless they have unfolded by themselves. */
export async function openDecision(who) {
  await who.sees('', '.review-bar');
  if (!(await isThere(who, '#decision'))) await who.press(who.t('reviewer.jump.decision'), '.review-bar');
  await who.sees('', '#decision');
}

/** The verdict with the marks so far. */
export const seesMarkedVerdict = (who, verdict) =>
  who.sees(who.t(`common.verdict.${verdict}`), `.review-bar, [data-verdict="${verdict}"]`);

/** Brings a requirement's card on screen, out of whatever fold it is in. */
export async function openCard(who, requirement) {
  await who.sees('', '#rows');
  const closed = who.page.locator(`details[data-holds~="${requirement}"]:not([open]) > summary`);
  async function unfold() {
    if (await who.page.locator(card(requirement)).isVisible()) return true;
    if ((await closed.count()) > 0) await who.use(closed.first(), 'Enter');
  }
  await until(unfold, () => `the card of ${requirement}`);
}

/** `value` is accept, reject or ask. */
export async function mark(who, requirement, value, note) {
  await openCard(who, requirement);
  await who.choose(who.t(`reviewer.mark.${value}`), card(requirement));
  if (note) await who.page.locator(`#${requirement}-note`).fill(note);
}

/** Accepts all that is answered and has not failed, and confirms the setup or the self-check. */
export async function acceptAll(who) {
  await who.sees('', '.review-bar');
  const acceptable = '#first section.card:not([data-state="failed"], [data-state="open"], :has(:checked))';
  async function acceptDrawn() {
    for (const requirement of await who.page.$$eval(acceptable, (cards) => cards.map(({ id }) => id))) {
      await who.choose(who.t('reviewer.mark.accept'), card(requirement));
      await who.sees(who.t('reviewer.clearMark'), card(requirement));
    }
  }
  await acceptDrawn();
  if (await isThere(who, '#next')) {
    if (await isThere(who, '#next > details:not([open])'))
      await who.use(who.page.locator('#next summary').first(), 'Enter');
    await who.sees('', '#next section.card');
    await acceptDrawn();
  }
  if (await isThere(who, '#routine')) await who.press(who.t('reviewer.routine.accept'));
  await openDecision(who);
  if (await isThere(who, '#confirm:not(:checked)')) await who.use(who.page.locator('#confirm').first(), 'Space');
}

export async function signReview(who, name = 'Giulia Esempio') {
  await who.type(who.t('common.person.name'), name);
  return who.download(who.t('reviewer.sign.button'));
}

/** From the review screen to a signed approval, with one reason for whatever still blocks. Gives the report's path. */
export async function approve(who, { name, reason = 'Test data only, until it is mended' } = {}) {
  await acceptAll(who);
  await who.choose(who.t('common.decision.approved-with-conditions'));
  await who.sees(who.t('reviewer.decision.addCondition'));
  const reasons = await who.page.locator('textarea[id^="risk-"]').all();
  for (const box of reasons) await box.fill(reason);
  if (reasons.length === 0) await who.choose(who.t('common.decision.approved'));
  return signReview(who, name);
}

/** From the review screen to the link with the consultant's questions, which has then left. */
export async function sendQuestions(who, name = 'Giulia Esempio') {
  await openDecision(who);
  await who.type(who.t('common.person.name'), name);
  await who.press(who.t('reviewer.ask.button'));
  await who.press(who.t('cases.followUp.prepare'));
  await who.press(who.t('send.copy'));
  return sentLink(who);
}
