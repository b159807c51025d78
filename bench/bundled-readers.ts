// Redaction and reading, of today and of the first release. Both are bundled, as users get them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { build } from 'vite';

const FIRST_RELEASE = '06e721f';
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
const sources = execFileSync('git', ['archive', FIRST_RELEASE, 'src', 'content', 'bench'], { maxBuffer: Infinity });
execFileSync('tar', ['-x', '-C', FOLDER], { input: sources });

export const readThen = await bundle('then', FOLDER);
export const readNow = await bundle('now', '.');
export const firstReleaseTexts = (await import(resolve(FOLDER, 'bench/worst-text.ts'))).worstTexts;
