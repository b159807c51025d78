import type { Key } from '../../i18n/keys';

/** A look at the computer that runs the server. A program that is not installed there is passed over. */
export interface LocalCheck {
  need: Key;
  posix: string[];
  powershell: string[];
  expect: Key;
}

const packages = (npm: string): string[] => [`${npm} ls --all`, 'pip list', 'uv pip list'];

const versions: LocalCheck = {
  need: 'commands.needs.folder',
  posix: packages('npm'),
  // Plain `npm` is a script there, which Windows by default refuses to run.
  powershell: packages('npm.cmd'),
  expect: 'commands.expect.versions',
};

/** By requirement. */
export const LOCAL_CHECKS = new Map<string, LocalCheck>([
  [
    'bind-localhost',
    {
      need: 'commands.needs.host',
      posix: ['ss -ltnp', 'lsof -nP -iTCP -sTCP:LISTEN', 'docker ps'],
      powershell: ['netstat -ano', 'docker ps'],
      expect: 'commands.expect.listening',
    },
  ],
  ['versions-pinned', { ...versions, expect: 'commands.expect.pinned' }],
  ['advisory-fixes-active', versions],
]);
