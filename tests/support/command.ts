import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

/** The Node that started `npm test`, which may be as old as the command allows. */
export const HOST_NODE = process.env.HOST_NODE ?? process.execPath;
export const BIN = resolve('bin/nullaosta.mjs');

export function nullaosta(...args) {
  const { status, stdout, stderr } = spawnSync(HOST_NODE, [BIN, ...args], {
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** The address that a started server prints. */
export function addressFrom(server) {
  return new Promise((found, failed) => {
    server.stdout.on('data', (data) => found(String(data).match(/http:\S+/)?.[0]));
    server.on('exit', (status) => failed(new Error(`The server ended with ${status}`)));
  });
}
