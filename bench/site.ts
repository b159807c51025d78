import { launch } from '../tests/support/chromium';
import { person } from '../tests/support/people';
import { serve } from '../tests/support/serve';
import { openExample } from '../tests/support/steps';
import { total, weigh } from '../tests/support/weight';
import { figure, medianOf, timed } from './figures';

const [site, browser] = await Promise.all([serve(), launch()]);
console.log(`Chromium ${browser.version()}`);

async function visiting(work) {
  const who = await person(browser, site.url, { language: 'it' });
  return work(who).finally(() => who.context.close());
}

for (const [route, budget] of [
  ['', 25],
  ['guide/', 25],
  ['start/', 70],
]) {
  const files = await visiting((who) => weigh(who.page, () => who.visit(route)));
  figure(`Weight of it/${route}`, total(files) / 1000, 'kB', budget);
}

/** The first report of a new browser, key included, after `reading` milliseconds on the page. */
const firstReport = (reading) =>
  visiting(async (who) => {
    await openExample(who, 'reservations');
    await who.type(who.t('send.report.name'), 'Bench');
    await who.page.waitForTimeout(reading);
    const button = await who.find('button', who.t('send.report.download'));
    return timed(() => Promise.all([who.page.waitForEvent('download'), button.evaluate((target) => target.click())]));
  });
figure('Click to signed file, after 3 s on the page', await medianOf(5, () => firstReport(3000)), 'ms', 1500);
figure('Click to signed file, at once', await medianOf(5, () => firstReport(0)), 'ms');

await Promise.all([browser.close(), site.close()]);
