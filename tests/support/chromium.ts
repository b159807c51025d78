import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** Starts the machine's own Chromium: the one named by CHROMIUM, or `chromium` on the PATH. */
export function launch({ args = [] } = {}) {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const executablePath = process.env.CHROMIUM || onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Install chromium, or set CHROMIUM to the path of a Chrome or Chromium');
  return chromium.launch({ executablePath, args: ['--disable-gpu', ...args] });
}
