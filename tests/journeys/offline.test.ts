import { appendFileSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { until } from '../support/hands';
import { pdfsig } from '../support/pdf';
import { person, scratch } from '../support/people';
import { BUILT, serve } from '../support/serve';
import { stage } from '../support/stage';
import { threeBrowsers } from '../support/steps';

const site = stage();

async function visitOnce(url, language) {
  const who = await person(site.browser, url, { language, serviceWorkers: 'allow' });
  onTestFinished(() => who.context.close());
  await who.visit();
  await until(
    () => who.page.evaluate(() => navigator.serviceWorker.controller !== null),
    () => 'the service worker',
  );
  return who;
}

it('does the whole job with the server gone, after one visit to the home page', async () => {
  const server = await serve();
  const people = [];
  for (const language of ['it', 'en', 'it']) people.push(await visitOnce(server.url, language));
  await server.close();
  const { report } = await threeBrowsers(...people);
  expect(pdfsig(readFileSync(report))).toContain('Signature is Valid');
  const [{ t, ...owner }] = people;
  await owner.visit('verify/');
  await owner.upload(t('cases.verify.choose'), report);
  await owner.sees('Giulia Esempio', '[data-signature=intact]');
  expect(people.flatMap(({ faults }) => faults)).toEqual([]);
});

it('is installable, and lets an update wait without touching a draft', async () => {
  const folder = scratch();
  cpSync(BUILT, folder, { recursive: true });
  const server = await serve(folder);
  onTestFinished(server.close);
  const who = await visitOnce(server.url, 'en');
  const { installabilityErrors } = await (await who.context.newCDPSession(who.page)).send(
    'Page.getInstallabilityErrors',
  );
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await who.visit('start/');
  await who.type(who.t('owner.softwareName'), 'Half typed');
  appendFileSync(join(folder, 'sw.js'), '\n// another release');
  await who.page.evaluate(async () => {
    window.samePage = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await until(
    () => who.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null),
    () => 'the update',
  );
  expect(await who.page.evaluate(() => window.samePage)).toBe(true);
  await who.page.reload();
  expect(await who.valueOf(who.t('owner.softwareName'))).toBe('Half typed');
});
