import { SELF_CHECK_ITEMS } from '../../../src/case/self-check';
import { LOG, RATE } from '../../drafts/review-support';
import { add, REMOTE_OAUTH, replied, requested } from '../cases';
import { savedCase } from '../files';
import * as steps from '../steps';
import { clientCase, holdCases, manyCases } from '../steps/consultant-clients';
import { all, press, sees, step } from './actions';

const choose = (key) => (who) => who.choose(who.t(key));

function selfChecked() {
  const values = ['yes', 'no', 'yes', 'unknown'];
  const items = Object.fromEntries(SELF_CHECK_ITEMS.map((item, index) => [item, { value: values[index % 4] }]));
  const body = { kind: 'self-check', author: { name: 'Titolare Esempio' }, items, address: REMOTE_OAUTH.server };
  return add(requested({}, '5e1fc4ec000000000000'), body);
}

function changedAfterApproval() {
  const approved = clientCase('Esempio Srl', { decision: {} });
  const reply = { setup: { ...REMOTE_OAUTH, login: 'api-key' }, answers: { [RATE]: { value: 'no', note: 'Removed' } } };
  return { ...approved, subject: replied(approved.subject, reply) };
}

/** They begin in the example that is not ready. */
export const CONSULTANT_SCREENS = {
  'review of failures': all(step('review', ''), sees('reviewer.first')),
  'review with a row open': all(
    (who) => steps.mark(who, LOG, 'reject', 'Show me the log.'),
    (who) => who.press(who.t('reviewer.jump.rows'), '.review-bar'),
    (who) => who.press('2.', '#rows'),
    (who) => who.press(who.t('reviewer.row.accept', { row: 2 })),
    choose('reviewer.reservation.take'),
  ),
  'decision with faults': all(
    steps.openDecision,
    choose('common.decision.approved-with-conditions'),
    press('reviewer.decision.separate'),
    press('reviewer.decision.addCondition'),
    press('reviewer.opinion.title'),
    press('reviewer.privacy.title'),
    press('reviewer.sign.button'),
    sees('common.faults'),
  ),
  'review of a self-check': (who) => steps.openForReview(who, savedCase(selfChecked())),
  'review signed': all(steps.approve, sees('send.title.review')),
  'review after a change': async (who) => {
    const changed = changedAfterApproval();
    await holdCases(who, [changed]);
    await who.visit(`review/#case=${changed.subject.id}`);
    await sees('reviewer.changes.title')(who);
  },
  'cases by client': async (who) => {
    await holdCases(who, manyCases(21));
    await sees('list.export.title')(who);
  },
};
