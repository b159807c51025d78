import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadRequirementTexts, loadRowTexts } from '../../src/checklist/load';
import { loadTranslator } from '../../src/i18n/load';
import { handsOn } from './hands';

export const scratch = () => mkdtempSync(join(tmpdir(), 'nullaosta-'));

export async function speaking(page, site, language, options = {}) {
  const { t } = await loadTranslator(language);
  return Object.assign(handsOn(page, options), {
    page,
    t,
    language,
    row: await loadRowTexts(language),
    requirement: await loadRequirementTexts(language),
    visit: (route = '') => page.goto(`${site}${language}/${route}`),
  });
}

/**
 * Someone with a browser of their own. `faults` collects what no visit may cause: a request to another origin, a
 * breach of the page's policy, an uncaught error, a dialog.
 */
export async function person(
  browser,
  site,
  { language = 'en', phone = false, keyboard = false, staysWhenWarned = false, context, ...options } = {},
) {
  const viewport = phone ? { width: 360, height: 740 } : { width: 1280, height: 900 };
  const own =
    context ??
    (await browser.newContext({ viewport, hasTouch: phone, locale: language, serviceWorkers: 'block', ...options }));
  const page = await own.newPage();
  const faults = [];
  const leaveWarnings = [];
  own.on('request', (request) => new URL(request.url()).origin === new URL(site).origin || faults.push(request.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  page.on('dialog', (dialog) => {
    if (dialog.type() === 'beforeunload') leaveWarnings.push(page.url());
    else faults.push(dialog.message());
    return staysWhenWarned ? dialog.dismiss() : dialog.accept();
  });

  const who = await speaking(page, site, language, { keyboard });
  return Object.assign(who, {
    context: own,
    faults,
    leaveWarnings,
    async download(words, within) {
      const [file] = await Promise.all([page.waitForEvent('download', { timeout: 90_000 }), who.press(words, within)]);
      const path = join(scratch(), file.suggestedFilename());
      await file.saveAs(path);
      return path;
    },
    upload: async (words, file, within) => (await who.find('label', words, within)).setInputFiles(file),
    /** Every record in the browser's database, with bytes as text. */
    stored: () =>
      page.evaluate(async () => {
        const done = (request) =>
          new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
        const database = await done(indexedDB.open('nullaosta'));
        const records = await done(database.transaction('records').objectStore('records').getAll());
        database.close();
        return JSON.stringify(records, (_, value) =>
          value instanceof Uint8Array ? new TextDecoder().decode(value) : value,
        );
      }),
  });
}
