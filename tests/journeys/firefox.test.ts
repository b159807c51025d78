import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { which } from '../../scripts/machine.mjs';
import { nullaosta } from '../support/command';
import { until } from '../support/hands';
import { pdfsig } from '../support/pdf';
import { scratch, speaking } from '../support/people';
import { serve } from '../support/serve';
import { threeBrowsers } from '../support/steps';

it('takes the main journey in Firefox, signing included', { timeout: 300_000 }, async () => {
  const downloads = scratch();
  const site = await serve();
  onTestFinished(site.close);

  const errors = [];
  async function arrive(language) {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: process.env.FIREFOX || which('firefox-esr') || which('firefox'),
      extraPrefsFirefox: {
        'browser.download.folderList': 2,
        'browser.download.dir': downloads,
        'pdfjs.disabled': true,
      },
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.on('pageerror', (error) => errors.push(error.message));
    const who = await speaking(page, site.url, language);
    return Object.assign(who, {
      upload: async (words, file) => (await who.find('label', words)).uploadFile(file),
      async download(words) {
        const before = readdirSync(downloads);
        await who.press(words);
        const isWhole = (name) =>
          name.endsWith('.pdf') && readFileSync(join(downloads, name), 'latin1').trimEnd().endsWith('%%EOF');
        return join(
          downloads,
          await until(() => readdirSync(downloads).find((name) => !before.includes(name) && isWhole(name)), who.text),
        );
      },
    });
  }

  const { report } = await threeBrowsers(await arrive('it'), await arrive('en'), await arrive('it'));
  expect(pdfsig(readFileSync(report))).toMatch(/Total document signed[\s\S]*Signature is Valid/);
  expect(nullaosta('verify', report).status).toBe(0);
  expect(errors).toEqual([]);
});
