import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { languages } from '../../src/i18n/load';
import { BUILT } from '../support/serve';
import { total, weigh } from '../support/weight';
import { brokenLinks, isApp, routesIn, useSite } from './pages';

const site = useSite();
const routes = routesIn();
const staticRoutes = routes.filter((route) => !isApp(route));

test('home and every page of the guide weigh at most 25 kB gzipped, with all that they load', async () => {
  const light = routes.filter((route) => /^\w+\/($|guide\/)/.test(route));
  expect(light).toEqual(expect.arrayContaining(['it/', 'en/guide/', 'it/guide/one-call/']));
  const page = await site.newPage();
  for (const route of light) {
    const files = await weigh(page, () => page.goto(site.url(route)));
    for (const { url } of files) expect(new URL(url).origin).toBe(new URL(site.url('')).origin);
    expect(total(files), route).toBeLessThanOrEqual(25_000);
  }
});

test('without JavaScript, at 320 px, every page has its heading and words and does not scroll sideways', async () => {
  const page = await site.newPage({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } });
  for (const route of routes) {
    await page.goto(site.url(route));
    const seen = await page.evaluate(() => {
      for (const details of document.querySelectorAll('details')) details.open = true;
      return {
        headings: document.querySelectorAll('h1').length,
        width: document.documentElement.scrollWidth,
      };
    });
    const text = await page.locator('main').innerText();
    expect(seen.headings, route).toBe(1);
    expect(text.length, route).toBeGreaterThan(150);
    expect(text, route).not.toMatch(/\b(site|common|glossary)\.[a-z]+|\{\{|\*\*/);
    expect(seen.width, route).toBe(320);
  }
});

test('no internal link, file or fragment is broken', async () => {
  expect(await brokenLinks(await site.newPage({ javaScriptEnabled: false }), site.url(''), routes)).toEqual([]);
});

test('every page has a strict content security policy, and no style attribute that it would block', () => {
  for (const route of routes) {
    const html = readFileSync(`${BUILT}/${route.endsWith('.html') ? route : `${route}index.html`}`, 'utf8');
    const policy = /<meta http-equiv="content-security-policy" content="([^"]*)"/i.exec(html)?.[1];
    for (const directive of ["default-src 'none'", "connect-src 'self'", "script-src 'self'", "base-uri 'none'"]) {
      expect(policy, route).toContain(directive);
    }
    expect(policy, route).not.toMatch(/unsafe-|https?:|\*/);
    expect(html, route).not.toMatch(/<[^>]+\sstyle=/);
  }
});

test('the static pages raise no error and no policy violation', async () => {
  const page = await site.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  for (const route of staticRoutes.filter(Boolean)) await page.goto(site.url(route));
  expect(errors).toEqual([]);
});

test.each([
  ['it-CH', 'it/'],
  ['en-US', 'en/'],
  ['de-DE', 'en/'],
])('the root leads a browser set to %s to %s', async (locale, route) => {
  const page = await site.newPage({ locale });
  await page.goto(site.url(''), { waitUntil: 'commit' });
  await expect.poll(() => page.url(), { timeout: 30_000 }).toBe(site.url(route));
});

test('switching language keeps the page and the place in it', async () => {
  const page = await site.newPage();
  await page.goto(site.url('en/checklist/#row-7'));
  await page.getByRole('link', { name: 'Italiano' }).click();
  await expect.poll(() => page.url(), { timeout: 30_000 }).toBe(site.url('it/checklist/#row-7'));
});

test.each(languages)('the home page in %s offers start, open and every example', async (language) => {
  const page = await site.newPage({ javaScriptEnabled: false });
  await page.goto(site.url(`${language}/`));
  const examples = globSync('*.json', { cwd: 'content/examples' }).map(
    (file) => `cases/#example=${file.replace('.json', '')}`,
  );
  expect(await page.$$eval('main a', (links) => links.map(({ href }) => href))).toEqual(
    expect.arrayContaining(['start/', 'open/', ...examples].map((route) => site.url(`${language}/${route}`))),
  );
});

test('every label of a diagram is readable at 320 px and stays inside its box', async () => {
  const page = await site.newPage({ viewport: { width: 320, height: 640 } });
  for (const route of languages.flatMap((language) =>
    ['what-is-mcp', 'parts', 'one-call'].map((slug) => `${language}/guide/${slug}/`),
  )) {
    await page.goto(site.url(route));
    const labels = await page.$$eval('figure text', (texts) =>
      texts.map((text) => {
        const own = text.getBoundingClientRect();
        const box = (text.closest('g')?.querySelector('rect') ?? text.ownerSVGElement).getBoundingClientRect();
        const size = Number.parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
        return { text: text.textContent, fits: own.left >= box.left && own.right <= box.right, size };
      }),
    );
    expect(labels.length, route).toBeGreaterThan(3);
    expect(labels.filter(({ fits, size }) => !fits || size < 12)).toEqual([]);
  }
});
