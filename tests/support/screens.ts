import { readFileSync } from 'node:fs';
import { example, saved, savedCase, withoutReviews } from './files';
import { makeReport } from './report';
import * as steps from './steps';

const { card } = steps;
const press = (key) => (who) => who.press(who.t(key));
const all =
  (...actions) =>
  async (who) => {
    for (const action of actions) await action(who);
  };
const sees = (key, within) => (who) => who.sees(who.t(key), within);
const visit = (route) => (who) => who.visit(route);
const step = (page, name) => (who) => who.visit(`${page}/#case=${steps.caseIdOf(who)}&step=${name}`);
const inExample = (name) => (who) => steps.openExample(who, name);
const unfold = (who) =>
  who.page.evaluate(() => [...document.querySelectorAll('main details')].map((fold) => fold.setAttribute('open', '')));

/** A card that is out of sight is not laid out: a picture would show it blank, and axe would take it to overlap the next. */
export const layOutAll = (page) =>
  page.$$eval('.card, .leaving', (cards) =>
    cards.map(({ style }) => style.setProperty('content-visibility', 'visible')),
  );

/**
 * Every screen and state of the app, each reached from the one before it. The accessibility test adds the static
 * pages, and `npm run pictures` takes its pictures from here.
 */
export const SCREENS = {
  'no cases': all(visit('cases/'), sees('cases.empty.cases')),
  'nothing to answer': all(visit('answer/'), sees('cases.empty.answer')),
  'nothing to review': all(visit('review/'), sees('cases.empty.review')),
  'unknown case': all(visit(`cases/#case=${'0'.repeat(20)}`), sees('common.noCase.title')),
  'broken link': all(visit('open/#NOS1x300xabc'), sees('errors.link.incomplete')),
  'first question': all(visit('start/'), sees('owner.softwareName')),
  'check answers': (who) => steps.describeConnection(who, { question: '?' }),
  assistant: all(step('start', 'assistant'), sees('owner.otherAssistant')),
  'first use': all(step('start', 'firstUse'), sees('owner.chooseAll')),
  'who is asking': all(step('start', 'you'), sees('common.person.name')),
  'ten rows': all(step('start', 'rows'), sees('owner.rows.walk')),
  'a row': all(step('start', 'row-2'), sees('owner.rows.good')),
  'a row, unfolded': unfold,
  send: all(step('start', 'check'), press('owner.check.send'), press('send.qr'), press('send.asFile')),
  waiting: all(press('common.toCase'), sees('cases.next.openReply')),
  tasks: all(press('cases.asIntegrator'), sees('integrator.first')),
  setup: all(
    press('integrator.setup.title'),
    press('integrator.setup.addComponent'),
    press('integrator.setup.addTool'),
  ),
  answering: async (who) => {
    await step('answer', 'row-2')(who);
    await who.press(who.t('integrator.howToCheck'), card('token-audience-401'));
    await steps.answer(who, 'login-required', 'no');
    await who.upload(who.t('attach.choose'), 'public/icon-192.png', card('login-required'));
    await who.type(
      who.t('attach.label'),
      steps.pasted('aud-careless-foreign-token-200.txt'),
      card('token-audience-401'),
    );
    await sees('attach.preview')(who);
  },
  'reply with faults': all(step('answer', 'check'), press('integrator.check.send'), sees('common.faults')),
  'not ready': inExample('not-ready'),
  'follow-up': all(press('cases.next.followUp'), sees('cases.followUp.asks')),
  'open questions': all(
    press('owner.check.send'),
    sees('send.title.followUp'),
    step('answer', 'follow-up'),
    sees('integrator.howToCheck'),
  ),
  'review of failures': all(step('review', ''), sees('reviewer.first')),
  'decision with faults': all(
    (who) => who.choose(who.t('common.decision.approved-with-conditions')),
    press('reviewer.sign.button'),
    sees('common.faults'),
  ),
  'whose review': async (who) => {
    await steps.openFile(who, saved(await makeReport(await example('reservations'))));
    await sees('cases.trust.title')(who);
  },
  decided: all(press('cases.trust.yes'), (who) => who.sees('', '[data-decision]')),
  'report made': all((who) => steps.downloadReport(who), unfold),
  'pass on': async (who) => {
    await steps.openFile(who, savedCase(withoutReviews(await example('to-review'))));
    await all(press('cases.next.pass'), sees('send.title.case'))(who);
  },
  cases: all(visit('cases/'), sees('cases.backupTitle')),
  restore: async (who) => {
    await steps.openFile(who, await who.download(who.t('common.storage.backupAll')));
    await sees('cases.open.restore')(who);
  },
  unchanged: async (who) => {
    who.report = await makeReport(await example('incomplete'));
    await who.visit('verify/');
    await who.upload(who.t('cases.verify.choose'), saved(who.report, 'report.pdf'));
    await who.sees('', '[data-signature=intact]');
  },
  changed: async (who) => {
    await who.upload(
      who.t('cases.verify.choose'),
      saved(Buffer.concat([who.report, readFileSync('LICENSE')]), 'report.pdf'),
    );
    await who.sees('', '[data-signature=changed]');
  },
  'storage blocked': async (who) => {
    await who.page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
    await all(visit('start/'), sees('common.storage.backupAll'))(who);
  },
  'could not load': async (who) => {
    await who.page.route('**/VerifyView*', (route) => route.abort());
    await all(visit('verify/'), sees('common.failed'))(who);
  },
  loading: async (who) => {
    await who.page.route('**/ReviewView*', () => {});
    await all(visit('review/'), sees('common.loading'))(who);
  },
};
