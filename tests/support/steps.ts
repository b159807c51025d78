// What people do on the site, in the words of its screens.
import { decodeText } from '../../src/evidence/decode';
import { pasteBytes } from './pastes';

export const SERVER = 'http://127.0.0.1:47110/mcp';
export const pasted = (name) => decodeText(pasteBytes(name));
export const card = (requirement) => `section[id="${requirement}"]`;

export async function sentLink(who) {
  return (await who.valueOf(who.t('send.messageLabel'))).match(/http\S+#\S+/)?.[0];
}

export const caseIdOf = (who) => new URLSearchParams(new URL(who.page.url()).hash.slice(1)).get('case');

/** From the first question to "check your answers". */
export async function describeConnection(who, { software = 'Gestionale Esempio', question } = {}) {
  const { t } = who;
  const answer = async (step, ...choices) => {
    await who.sees(t(`owner.question.${step}.title`), 'h1');
    for (const choice of choices) await who.choose(choice);
    await who.press(t('common.continue'));
  };
  await who.type(t('owner.softwareName'), software);
  await answer('software');
  await answer('assistant', 'Claude');
  await answer('stage', t('common.stage.installed'));
  await answer('firstUse', t('common.use.read'));
  await answer('data', t('common.data.customers'), t('common.data.accounts'));
  await answer('people', t('common.people.several'));
  await answer('supplier', t('common.unknown'));
  await answer('signIn', t('common.signIn.account'));
  await who.type(t('common.person.name'), 'Anna Esempio');
  await answer('you');
  await who.press(t('owner.rows.walk'));
  await who.sees(who.row(1).risk);
  if (question) {
    await who.press(t('owner.rows.addQuestion'));
    await who.type(t('owner.rows.yourQuestion'), question);
  }
  await who.press(t('owner.rows.skip'));
  await who.sees(t('owner.check.title'), 'h1');
}

/** Gives the question link, in the recipient's language. */
export async function ask(who, { to, ...answers } = {}) {
  await who.visit('start/');
  await describeConnection(who, answers);
  await who.press(who.t('owner.check.send'));
  if (to) await who.choose({ en: 'English', it: 'Italiano' }[to]);
  return sentLink(who);
}

export async function stateSetup(who) {
  const { t } = who;
  await who.press(t('integrator.setup.title'));
  await who.choose(t('setup.transport.remote-http'));
  await who.type(t('setup.field.server'), SERVER);
  await who.choose(t('common.no'), 'fieldset[id$="/bridge"]');
  await who.press(t('integrator.toTasks'));
}

export const openRow = (who, row) => who.press(`${row}. ${who.row(row).technical}`);

export async function attach(who, requirement, text) {
  await who.type(who.t('attach.label'), text, card(requirement));
  await who.press(who.t('attach.attach'), card(requirement));
}

export const answer = (who, requirement, value) => who.choose(who.t(`common.answer.${value}`), card(requirement));

/** From the task list to the screen that sends the reply. */
export async function prepareReply(who) {
  await who.press(who.t('integrator.check.title'));
  await who.type(who.t('common.person.name'), 'Mario Esempio');
  await who.press(who.t('integrator.check.send'));
  await who.sees(who.t('send.title.reply'), 'h1');
}

export async function replyAsPdf(who) {
  if (await sentLink(who)) await who.press(who.t('send.asFile'));
  return who.download(who.t('send.downloadPdf'));
}

export async function openFile(who, file) {
  await who.visit('open/');
  await who.upload(who.t('cases.open.choose'), file);
}

export async function openExample(who, name) {
  await who.visit(`cases/#example=${name}`);
  await who.sees(who.t('cases.verdictToday'));
  return caseIdOf(who);
}

export const seesVerdict = (who, verdict) =>
  who.sees(who.t(`common.verdict.${verdict}`), `[data-verdict="${verdict}"]`);

export async function downloadReport(who, name = 'Giulia Esempio') {
  await who.type(who.t('send.report.name'), name);
  return who.download(who.t('send.report.download'));
}

/** The main job. Gives the question link and the path of the signed report. */
export async function threeBrowsers(owner, integrator, consultant) {
  const link = await ask(owner, { to: integrator.language, question: 'Chi vede le fatture?' });

  await integrator.page.goto(link);
  await integrator.sees('Anna Esempio');
  await stateSetup(integrator);
  await openRow(integrator, 1);
  await integrator.type(
    integrator.t('integrator.ownerAsks', { text: 'Chi vede le fatture?' }),
    'Solo l’amministrazione.',
  );
  await answer(integrator, 'annotations-untrusted', 'unknown');
  await integrator.press(integrator.t('common.continue'));
  await attach(integrator, 'token-audience-401', pasted('aud-careful-pair-200-then-401.txt'));
  await integrator.press(
    integrator.t('integrator.implied', { answer: integrator.t('common.answer.yes') }),
    card('token-audience-401'),
  );
  await integrator.sees(integrator.t('common.state.shown'), card('token-audience-401'));
  await integrator.press(integrator.t('integrator.toTasks'));
  await prepareReply(integrator);

  await openFile(consultant, await replyAsPdf(integrator));
  await seesVerdict(consultant, 'incomplete');
  await consultant.sees('Solo l’amministrazione.');
  return { link, report: await downloadReport(consultant) };
}

/** Accepts every row that has something to accept, and confirms the setup. */
export async function acceptAll(who) {
  await who.choose(who.t('reviewer.setup.confirm'));
  for (let row = 1; row <= 10; row++) {
    if ((await who.page.locator(`#row-${row} > .actions`).count()) > 0)
      await who.press(who.t('reviewer.row.accept', { row }));
  }
}

export async function signReview(who, name = 'Giulia Esempio') {
  await who.type(who.t('common.person.name'), name);
  return who.download(who.t('reviewer.sign.button'));
}
