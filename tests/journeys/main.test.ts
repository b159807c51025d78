import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { nullaosta } from '../support/command';
import { caseIn } from '../support/files';
import { pdfsig, pdfText } from '../support/pdf';
import { stage } from '../support/stage';
import { downloadReport, openExample, openFile, pasted, seesVerdict, threeBrowsers } from '../support/steps';

const site = stage();

it.each([
  ['it', 'en'],
  ['en', 'it'],
])('takes a case from an owner in %s, through an integrator in %s, to a signed report', async (own, other) => {
  const owner = await site.arrive({ language: own, phone: true });
  const integrator = await site.arrive({ language: other });
  const consultant = await site.arrive({ language: own });
  const { link, report } = await threeBrowsers(owner, integrator, consultant);
  expect(link).toContain(`/${other}/open/#`);
  expect(link.length).toBeLessThanOrEqual(900);

  const bytes = readFileSync(report);
  expect(pdfsig(bytes)).toMatch(/Total document signed[\s\S]*Signature is Valid/);
  expect(nullaosta('verify', report, '--json').json()).toMatchObject({
    intact: true,
    signers: [{ name: 'Giulia Esempio' }],
  });
  expect(nullaosta('status', report, '--json').json()).toMatchObject({
    verdict: 'incomplete',
    requirements: { 'token-audience-401': 'shown' },
  });

  const changed = Buffer.from(bytes);
  changed[changed.indexOf('stream\n') + 20] ^= 1;
  writeFileSync(`${report}.changed.pdf`, changed);
  expect(pdfsig(changed)).toContain('Digest Mismatch');
  expect(nullaosta('verify', `${report}.changed.pdf`).status).toBe(1);

  const stranger = await site.arrive({ language: other });
  await openFile(stranger, report);
  await stranger.press(stranger.t('cases.tools.export'));
  const exported = await stranger.download(stranger.t('send.downloadFile'));
  const subject = await caseIn(exported);
  expect(subject).toEqual(await caseIn(report));
  expect(subject.entries.map(({ id }) => id)).toEqual(
    JSON.parse(await integrator.stored()).flatMap(({ key }) => (key[1] === 'entry' ? [key[2]] : [])),
  );

  const [signature] = pasted('aud-careful-pair-200-then-401.txt').match(/(?<=eyJ[\w-]+\.eyJ[\w-]+\.)[\w-]{20}/);
  for (const kept of [
    await integrator.stored(),
    await consultant.stored(),
    readFileSync(exported, 'utf8'),
    pdfText(bytes),
  ]) {
    expect(kept).toContain('[jwt-1');
    expect(kept).not.toContain(signature);
  }
});

it('takes a newcomer from the home page to the report of an example', async () => {
  const who = await site.arrive({ language: 'it', phone: true });
  await who.page.goto(site.url);
  await who.page.locator('a[href$="#example=not-ready"]').first().click();
  await seesVerdict(who, 'not-ready');
  expect(pdfText(readFileSync(await downloadReport(who)))).toContain(who.t('common.verdict.not-ready'));
});

it.each(['it', 'en'])('gives each example the verdict of its name, in %s', async (language) => {
  const who = await site.arrive({ language });
  for (const name of ['not-ready', 'incomplete', 'to-review', 'reservations']) {
    await openExample(who, name);
    expect(await who.page.locator('[data-verdict]').getAttribute('data-verdict')).toBe(name);
    expect(await who.text()).toContain(who.t('cases.example'));
  }
});
