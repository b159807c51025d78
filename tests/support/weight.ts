import { gzipSync } from 'node:zlib';

/** The gzipped size of each file that a page loads during `arrive`, and until the network is quiet. */
export async function weigh(page, arrive) {
  const loaded = new Set();
  const note = (request) => loaded.add(request.url().split('#')[0]);
  page.on('request', note);
  await arrive();
  await page.waitForLoadState('networkidle');
  page.off('request', note);
  // A headless browser does not ask for these, though a real one does.
  for (const url of await page.$$eval('link[rel=icon], link[rel=manifest]', (links) => links.map(({ href }) => href)))
    loaded.add(url);
  return Promise.all(
    [...loaded].map(async (url) => ({
      url,
      bytes: gzipSync(await (await fetch(url)).arrayBuffer()).length,
    })),
  );
}

export const total = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);
