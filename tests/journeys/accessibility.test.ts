import AxeBuilder from '@axe-core/playwright';
import { expect, it } from 'vitest';
import { isApp, routesIn } from '../site/pages';
import { layOutAll, SCREENS } from '../support/screens';
import { stage } from '../support/stage';

const site = stage();
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

function staticPages(language) {
  const own = routesIn().filter((route) => !isApp(route) && (route.startsWith(`${language}/`) || route === '404.html'));
  return own.map((route) => [route, (who) => who.page.goto(site.url + route)]);
}

async function violations(page) {
  await layOutAll(page);
  const axe = () => new AxeBuilder({ page }).setLegacyMode();
  await page.emulateMedia({ colorScheme: 'light' });
  const light = await axe()
    .withTags([...WCAG_22_AA, 'best-practice'])
    .analyze();
  // The dark theme changes colours and nothing else.
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await axe().withRules(['color-contrast', 'link-in-text-block']).analyze();
  return [...light.violations, ...dark.violations].map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`);
}

it.each([
  ['it', 320],
  ['en', 1280],
])(
  'finds no violation and no sideways scroll on any screen in %s, light and dark, at %i px',
  { timeout: 900_000 },
  async (language, width) => {
    const who = await site.arrive({ language, viewport: { width, height: 900 } });
    for (const [name, reach] of [...staticPages(language), ...Object.entries(SCREENS)]) {
      await reach(who);
      expect.soft(await violations(who.page), name).toEqual([]);
      expect.soft(await who.page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(width);
    }
  },
);
