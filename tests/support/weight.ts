import { gzipSync } from 'node:zlib';

/** The gzipped size of each file that a route loads until it shows some words and the network is quiet. */
export async function weigh(who, route, words = '') {
  const loaded = new Set();
  const note = (request) => loaded.add(request.url().split('#')[0]);
  who.page.on('request', note);
  await who.visit(route);
  await who.sees(words);
  await who.page.waitForLoadState('networkidle');
  who.page.off('request', note);
  // A headless browser does not ask for these, though a real one does.
  for (const url of await who.page.$$eval('link[rel=icon], link[rel=manifest]', (links) =>
    links.map(({ href }) => href),
  ))
    loaded.add(url);
  return Promise.all(
    [...loaded].map(async (url) => ({
      name: new URL(url).pathname,
      bytes: gzipSync(await (await fetch(url)).arrayBuffer()).length,
    })),
  );
}
