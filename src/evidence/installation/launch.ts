import type { PackageFact } from './facts';
import { npmSpec, pythonSpec, type Spec } from './specs';

/** What a launch command fetches before it runs. */
export interface Launch {
  packages: Pick<PackageFact, 'ecosystem' | 'name' | 'version'>[];
  /** Images and repositories that are named without a fixed version. */
  moving: string[];
  /** The remote address, when the program only relays to one. */
  bridgeTo?: string;
}

interface Runner {
  ecosystem: 'npm' | 'PyPI';
  /** Options that name the package in place of the first argument. */
  from: string[];
  /** Other options that take a value. */
  valued: string[];
  /** Its first argument is a program of the project's, and only `--with` fetches. */
  local?: boolean;
}

const NPX: Runner = {
  ecosystem: 'npm',
  from: ['-p', '--package'],
  valued: [
    '-c',
    '--call',
    '--registry',
    '--cache',
    '--prefix',
    '--node-options',
    '--loglevel',
    '--userconfig',
    '-w',
    '--workspace',
  ],
};
const UVX: Runner = {
  ecosystem: 'PyPI',
  from: ['--from', '--spec'],
  valued: (
    '-p --python -w --with --with-editable --with-requirements -i --index --index-url --default-index --extra-index-url ' +
    '-f --find-links -c --constraints --overrides --env-file --directory --project --cache-dir --exclude-newer ' +
    '--prerelease --refresh-package --index-strategy --python-preference --config-file --pip-args --link-mode'
  ).split(' '),
};
const RUNNERS = new Map([
  ...['npx', 'bunx', 'pnpx', 'npm exec', 'npm x', 'bun x', 'pnpm dlx', 'yarn dlx'].map((name) => [name, NPX] as const),
  ...['uvx', 'uv tool run', 'pipx run'].map((name) => [name, UVX] as const),
  ['uv run', { ...UVX, local: true }],
]);
const STARTERS = new Set([...RUNNERS.keys()].map((name) => name.split(' ')[0]));

/** These run a script of the project's own, and come from its own dependencies. */
const SCRIPT_RUNNERS = ['tsx', 'ts-node', 'dotenv', 'dotenv-cli', 'cross-env'];
const DOCKER_SWITCH =
  /^(?:-[ditPq]+|--(?:rm|init|interactive|tty|detach|read-only|privileged|publish-all|quiet|no-healthcheck|sig-proxy|replace|oom-kill-disable|use-api-socket)|-[a-z].+|.*=.*)$/;
const BRIDGE = /(?:^|[\\/])(?:mcp-remote|mcp-proxy|supergateway|mcp-remote-client)(?:$|[@=\\/.])/i;
const LONGEST_WORD = 2000;
const MOST_WORDS = 200;

const programOf = (word = ''): string =>
  (word.split(/[\\/]/).at(-1) ?? '').toLowerCase().replace(/\.(?:exe|cmd|bat|ps1)$/, '');

const wordsIn = (line: string): string[] =>
  [...line.matchAll(/"([^"]*)"|'([^']*)'|\S+/g)].map((match) => match[1] ?? match[2] ?? match[0]);

/** Spells out a whole command line that stands in `command`, or after a shell's `/c` or `-c`. */
function wordsOf(command: string[]): string[] {
  const words = command.slice(0, MOST_WORDS).map((word) => word.slice(0, LONGEST_WORD));
  return words
    .flatMap((word, at) => {
      const isLine =
        at === 0
          ? !/^(?:[a-z]:)?[\\/].*\.(?:exe|cmd)$/i.test(word)
          : /^(?:\/[ck]|-[il]*c|-command)$/i.test(words[at - 1] ?? '');
      return isLine ? wordsIn(word) : [word];
    })
    .slice(0, MOST_WORDS);
}

function specOf(word: string, { ecosystem }: Runner): Spec | undefined {
  if (ecosystem === 'npm') return npmSpec(word);
  const [, name, version] = /^([\w.-]+)(?:\[[\w,-]*\])?@(\w[\w.]*)$/.exec(word) ?? [];
  return name ? { name, version } : pythonSpec(word);
}

function fetchedBy(runner: Runner, words: string[]): Launch {
  const named: string[] = [];
  const added: string[] = [];
  let at = 0;
  for (; words[at]?.startsWith('-'); at++) {
    const [option = '', ...attached] = (words[at] ?? '').split('=');
    // Told not to download, npx runs what the project has installed.
    if (['--no-install', '--no'].includes(option)) return { packages: [], moving: [] };
    if (![...runner.from, ...runner.valued].includes(option)) continue;
    const value = attached.length > 0 ? attached.join('=') : (words[++at] ?? '');
    if (runner.from.includes(option)) named.push(value);
    if (option === '--with') added.push(value);
  }
  const wanted = [...(named.length > 0 || runner.local ? named : words.slice(at, at + 1)), ...added];
  const repositories = wanted.filter((word) => /^(?:git\+|github:)/.test(word));
  return {
    packages: wanted
      .flatMap((word) => specOf(word, runner) ?? [])
      .filter(({ name }) => !SCRIPT_RUNNERS.includes(name) && !/\.(?:[cm]?[jt]s|py|whl|tgz)$/.test(name))
      .map((spec) => ({ ...spec, ecosystem: runner.ecosystem })),
    moving: repositories.filter((word) => !/[@#](?:[\da-f]{7,40}|v?\d+\.\d+\.\d+)(?:$|[#&])/.test(word)),
  };
}

function imageIn(words: string[]): Launch {
  let at = 0;
  while (words[at]?.startsWith('-')) at += DOCKER_SWITCH.test(words[at] ?? '') ? 1 : 2;
  const image = words[at] ?? '';
  const [, name, tag = '', digest] =
    /^((?:[\w.-]+(?::\d+)?\/)*[\w.-]+)(?::([\w.-]+))?(?:@(sha256:\S+))?$/.exec(image) ?? [];
  if (!name) return { packages: [], moving: [] };
  // `2` and `2.1` follow new releases; a full version, a date or a commit is meant to stay.
  const fixed = digest ?? (/\d+\.\d+\.\d|\d{4}|[\da-f]{7}/.test(tag) ? tag : undefined);
  return fixed
    ? { packages: [{ ecosystem: 'app', name, version: fixed }], moving: [] }
    : { packages: [], moving: [image] };
}

/** Looks past `cmd /c`, `wsl`, `env` and the like for the first program that downloads what it runs. */
function fetchedIn(words: string[]): Launch {
  for (const [at, word] of words.entries()) {
    const program = programOf(word);
    if (['docker', 'podman', 'nerdctl'].includes(program) && !words.includes('compose')) {
      const run = words.indexOf('run', at);
      // `docker mcp gateway run` starts no image.
      return run < 0 || words[at + 1] === 'mcp' ? { packages: [], moving: [] } : imageIn(words.slice(run + 1));
    }
    for (const length of STARTERS.has(program) ? [1, 2, 3] : []) {
      const runner = RUNNERS.get([program, ...words.slice(at + 1, at + length)].join(' '));
      if (runner) return fetchedBy(runner, words.slice(at + length));
    }
  }
  return { packages: [], moving: [] };
}

export function readLaunch(command: string[]): Launch {
  const words = wordsOf(command);
  const bridge = words.findIndex((word) => BRIDGE.test(word));
  const bridgeTo = bridge < 0 ? undefined : words.slice(bridge).find((word) => /^https?:\/\//i.test(word));
  return { ...fetchedIn(words), bridgeTo };
}
