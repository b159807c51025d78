import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';

export const BUILT = process.env.OUT_DIR ?? 'dist';

/** Serves a built site as a static host would. `url` ends in the base path, and so in a slash. */
export async function serve(folder = BUILT, base = '/') {
  if (!existsSync(`${folder}/index.html`)) throw new Error(`There is no built site in ${folder}: run npm run build`);
  const prefix = base.replace(/\/?$/, '/');
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(prefix)) return response.writeHead(404).end();
    request.url = request.url.slice(prefix.length - 1);
    return files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    close: () =>
      new Promise((resolve) => {
        server.close(resolve);
        server.closeAllConnections();
      }),
  };
}
