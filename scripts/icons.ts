// Redraws the app icons and the link preview in public/ from icon.svg and the `site` dictionaries.
import { readFile } from 'node:fs/promises';
import { loadTranslator } from '../src/i18n/load';
import { launch } from '../tests/support/chromium';

const embed = async (path: string, type: string): Promise<string> =>
  `data:${type};base64,${await readFile(path, 'base64')}`;
const mark = await embed('public/icon.svg', 'image/svg+xml');
// A bundled font, so that the picture is the same on every machine.
const font = await embed('node_modules/source-sans/WOFF/TTF/SourceSans3-Semibold.ttf.woff', 'font/woff');
const italian = await loadTranslator('it', ['site']);
const english = await loadTranslator('en', ['site']);

const STYLE = `
  @font-face { font-family: Text; src: url(${font}) }
  body { display: grid; place-content: center; height: 100vh; margin: 0; background: #17497a; color: #fff }
  main { width: 1000px; font: 58px/1.12 Text }
  header { display: flex; align-items: center; gap: 12px; margin-left: -12px; font-size: 64px }
  p { margin: 36px 0 0 }
  p + p { padding-top: 32px; border-top: 2px solid #5c83ab; color: #c9ddf2; font-size: 36px }`;
// A launcher may crop an icon to a circle of 80 per cent of its side; the seal stays inside that.
const icon = `<img src="${mark}" style="width: 90vw">`;
// One picture serves both languages, since the root address has none.
const preview = `<main>
  <header><img src="${mark}" width="112">${english.t('site.name')}</header>
  <p>${italian.t('site.welcome.title')}</p>
  <p>${english.t('site.welcome.title')}</p>
</main>`;

const browser = await launch();
for (const [name, width, height, body] of [
  ['icon-192.png', 192, 192, icon],
  ['icon-512.png', 512, 512, icon],
  ['preview.png', 1200, 630, preview],
] as const) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<!doctype html><style>${STYLE}</style>${body}`);
  await page.screenshot({ path: `public/${name}` });
}
await browser.close();
