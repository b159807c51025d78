// Hostile text in today's code and in the first release, side by side. Both are bundled, as users get them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { build } from 'vite';
import { cpuTime, figure, median } from './figures';
import { worstTexts } from './worst-text';

const FIRST_RELEASE = '06e721f';
const [SIZE, RUNS] = [2_000_000, 3];
/** Within the checkout, so that the release finds today's packages. */
const FOLDER = resolve('.cache/first-release');

/** Gives a function that redacts and reads a text with the code under `root`. */
async function bundle(name, root) {
  const [entry, outDir] = [resolve(FOLDER, `${name}.ts`), resolve(FOLDER, name)];
  const modules = ['evidence/redact', 'evidence/read', 'checklist/load'].map((path) => resolve(root, 'src', path));
  writeFileSync(entry, modules.map((path) => `export * from ${JSON.stringify(path)};`).join('\n'));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr: entry, outDir, rolldownOptions: { output: { entryFileNames: 'index.mjs', codeSplitting: false } } },
  });
  const { redact, readEvidence, loadAdvisories } = createRequire(import.meta.url)(resolve(outDir, 'index.mjs'));
  const context = { setup: {}, firstUse: ['read'], advisories: await loadAdvisories() };
  return (text) => readEvidence(redact(text).text, context);
}

mkdirSync(FOLDER, { recursive: true });
const sources = execFileSync('git', ['archive', FIRST_RELEASE, 'src', 'content'], { maxBuffer: Infinity });
execFileSync('tar', ['-x', '-C', FOLDER], { input: sources });
const [readThen, readNow] = [await bundle('then', FOLDER), await bundle('now', '.')];

// The two take turns, since a machine's speed drifts.
const results = Object.entries(worstTexts).map(([name, make]) => {
  const text = make(SIZE);
  const runs = Array.from({ length: RUNS }, () => [readThen, readNow].map((read) => cpuTime(() => read(text))));
  return { name, before: median(runs.map(([time]) => time)), now: median(runs.map(([, time]) => time)) };
});

const slowestFirst = (side) => results.toSorted((a, b) => b[side] - a[side]);
const ratioOf = (some) => some.reduce((sum, { now }) => sum + now, 0) / some.reduce((sum, one) => sum + one.before, 0);
const [[worstBefore], [worstNow]] = [slowestFirst('before'), slowestFirst('now')];

figure(`The first release's worst (${worstBefore.name})`, worstBefore.before, 'ms');
figure(`Today's worst (${worstNow.name})`, worstNow.now, 'ms');
figure('  against that', worstNow.now / worstBefore.before, 'x', 1);
figure("That release's ten slowest texts, today against then", ratioOf(slowestFirst('before').slice(0, 10)), 'x', 1);
figure(`All ${results.length} texts, today against then`, ratioOf(results), 'x');
