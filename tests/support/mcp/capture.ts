import { spawn } from 'node:child_process';
import { text } from 'node:stream/consumers';
import { checkCommands } from '../../../src/evidence/commands/checks';
import { type ServerOptions, startServer } from './server';

export type Revision = Parameters<typeof checkCommands>[1]['revision'];

/** What a script prints. It sees these variables and the PATH, and so none of the machine's proxies. */
export function runScript(script: string, variables: Record<string, string>, shell = ['sh'], cwd?: string) {
  const [program, ...options] = shell;
  const env = { PATH: process.env.PATH, ...variables };
  // Detached, an interactive shell cannot take over the terminal that runs the tests.
  const child = spawn(program, options, { env, cwd, detached: true, stdio: ['pipe', 'pipe', 'ignore'] });
  child.stdin.end(script);
  return text(child.stdout);
}

export function posixScript(requirement: string, server: string | undefined, revision: Revision = '2025-11-25') {
  const commands = checkCommands(requirement, { server, shell: 'posix', revision });
  if (!commands) throw new Error(`No command checks ${requirement}`);
  return commands.script;
}

/** Starts a server, runs the POSIX script that the site shows for a requirement, and gives the unredacted output. */
export async function captureEvidence(requirement: string, options: ServerOptions & { revision?: Revision }) {
  const { url, variables, stop } = await startServer(options);
  try {
    const output = await runScript(posixScript(requirement, url, options.revision), variables);
    return { server: url, output, variables };
  } finally {
    await stop();
  }
}
