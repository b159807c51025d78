// Takes the README's pictures from the built site. Given a folder, it takes every screen instead.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { launch } from '../tests/support/chromium';
import { person } from '../tests/support/people';
import { layOutAll, SCREENS } from '../tests/support/screens';
import { serve } from '../tests/support/serve';
import { downloadReport, openExample } from '../tests/support/steps';

const [folder] = process.argv.slice(3);
const [site, browser] = await Promise.all([serve(), launch()]);

async function everyScreen(language, phone, colorScheme) {
  const who = await person(browser, site.url, { language, phone, colorScheme });
  for (const [name, reach] of Object.entries(SCREENS)) {
    await reach(who);
    await layOutAll(who.page);
    await who.page.screenshot({ path: `${folder}/${language}-${name.replace(/\W+/g, '-')}.png`, fullPage: true });
  }
}

async function forReadme(language) {
  const who = await person(browser, site.url, {
    language,
    viewport: { width: 390, height: 760 },
    deviceScaleFactor: 1.5,
  });
  await who.visit(`start/#case=${'0'.repeat(20)}&step=firstUse`);
  await who.choose(who.t('common.use.read'));
  await who.page.screenshot({ path: `docs/pictures/wizard-${language}.png` });
  await openExample(who, 'not-ready');
  execFileSync('pdftoppm', [
    '-png',
    '-r',
    '98',
    '-singlefile',
    await downloadReport(who),
    `docs/pictures/report-${language}`,
  ]);
}

mkdirSync(folder ?? 'docs/pictures', { recursive: true });
try {
  await Promise.all(
    folder ? [everyScreen('it', true, 'light'), everyScreen('en', false, 'dark')] : ['it', 'en'].map(forReadme),
  );
} finally {
  await Promise.all([browser.close(), site.close()]);
}
