import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { PDFDocument } from 'pdf-lib';
import { describe, expect, test } from 'vitest';
import { loadChecklist, loadRequirementTexts, loadRows } from '../../src/checklist/load';
import { languages, loadTranslator } from '../../src/i18n/load';
import { BUILT } from '../support/serve';
import { routesIn, useSite } from './pages';

const site = useSite();
const { requirements, rows } = await loadChecklist();

describe.each(languages)('the checklist in %s', (language) => {
  async function open() {
    const page = await site.newPage({ javaScriptEnabled: false, colorScheme: 'dark' });
    await page.goto(site.url(`${language}/checklist/`));
    return page;
  }

  test('shows every requirement under its row, with its level and sources', async () => {
    const { t } = await loadTranslator(language, []);
    const words = await loadRequirementTexts(language);
    const shown = await (await open()).$$eval('.requirements > li', (items) =>
      items.map((item) => ({
        id: item.id,
        row: item.closest('section').id,
        text: item.textContent,
        tags: [...item.querySelectorAll('.tags > *')].map((tag) => tag.textContent),
        links: [...item.querySelectorAll('a')].map(({ href }) => href),
      })),
    );
    expect(shown).toHaveLength(requirements.length);
    for (const { id, row, level, sources } of requirements) {
      const item = shown.find((each) => each.id === id);
      expect(item).toMatchObject({ row: `row-${row}`, links: sources.map(({ url }) => url) });
      expect(item.text).toContain(words(id).question);
      expect(item.tags).toContain(t(`common.level.${level}`));
    }
  });

  test('leads from each row to the control that explains it', async () => {
    const { controls } = JSON.parse(readFileSync('content/guide/outline.json', 'utf8'));
    const page = await open();
    for (const { row, control } of rows) {
      const links = await page.$$eval(`#row-${row} a[href*="/guide/"]`, (all) => all.map(({ href }) => href));
      expect(links).toEqual(control ? [site.url(`${language}/guide/${controls[control - 1]}/`)] : []);
    }
  });

  test('prints on one A4 page, as the ten rows alone', async () => {
    const pdf = await (await open()).pdf({ preferCSSPageSize: true });
    const pages = (await PDFDocument.load(pdf)).getPages();
    expect(pages).toHaveLength(1);
    expect(pages[0].getWidth()).toBeCloseTo(595, -1);
    expect(pages[0].getHeight()).toBeCloseTo(842, -1);
    const text = execFileSync('pdftotext', ['-', '-'], { input: pdf, encoding: 'utf8' })
      .normalize('NFKC')
      .replace(/\s+/g, ' ');
    for (const { title } of await loadRows(language)) expect(text).toContain(title);
    const words = await loadRequirementTexts(language);
    for (const { id } of requirements) expect(text).not.toContain(words(id).question);
  });

  test('is the one page that credits the checklist it follows', () => {
    const crediting = routesIn()
      .filter((route) => route.startsWith(`${language}/`))
      .filter((route) => readFileSync(`${BUILT}/${route}index.html`, 'utf8').includes('Gianluca Mazza'));
    expect(crediting).toEqual([`${language}/checklist/`]);
  });
});
