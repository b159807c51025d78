import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { pdfsig } from '../support/pdf';
import { serve } from '../support/serve';
import { stage } from '../support/stage';
import { threeBrowsers } from '../support/steps';

const BASE_PATH = '/studio/nullaosta';
const OUT_DIR = '.cache/dist-base-path';

const site = stage(async () => {
  // Without the test runner's variables, some of which Vite would take for the build's own.
  const { PATH, HOME } = process.env;
  await promisify(execFile)('astro', ['build'], {
    env: { PATH, HOME, BASE_PATH, OUT_DIR, ASTRO_TELEMETRY_DISABLED: '1' },
  });
  return serve(OUT_DIR, BASE_PATH);
});

it('takes the main journey under a base path', async () => {
  const people = await Promise.all(['it', 'en', 'it'].map((language) => site.arrive({ language })));
  const missing = [];
  for (const { context } of people)
    context.on('response', (response) => response.status() >= 400 && missing.push(response.url()));
  const { link, report } = await threeBrowsers(...people);
  expect(link).toContain(`${BASE_PATH}/en/open/#`);
  expect(pdfsig(readFileSync(report))).toContain('Signature is Valid');
  expect(missing).toEqual([]);
});
