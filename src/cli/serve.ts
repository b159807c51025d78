import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { Refusal } from '../i18n/refusal';
import { systemCode } from './input';
import { type Call, EXIT, print } from './terminal';

const HOST = '127.0.0.1';
/** Fixed, because a browser keeps its cases by address: on another port they would seem lost. */
const PORT = 4321;
export const LOCAL_SITE = `http://${HOST}:${PORT}/`;

export async function run({ t, options: { port = String(PORT) }, built }: Call): Promise<number> {
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) throw new Refusal('cli.badPort', { port });
  const notFound = await readFile(join(built, '404.html')).catch(() => {
    throw new Refusal('cli.notBuilt');
  });
  const files = sirv(built, { dev: true, etag: true });
  const server = createServer((request, response) => {
    response.setHeader('Content-Security-Policy', "frame-ancestors 'none'");
    response.setHeader('X-Content-Type-Options', 'nosniff');
    files(
      request,
      response,
      () => void response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(notFound),
    );
  });
  try {
    await once(server.listen(Number(port), HOST), 'listening');
  } catch (error) {
    throw new Refusal('cli.portTaken', { port, code: systemCode(error) });
  }
  print(t('cli.serving', { address: `http://${HOST}:${(server.address() as AddressInfo).port}/` }));
  return EXIT.done;
}
