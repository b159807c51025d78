// `npm run bench` runs every part; `npm run bench -- steps` one.
import { cpus } from 'node:os';

const PARTS = {
  // First, while the heap holds nothing of the browser tools for the collector to go through.
  evidence: () => import('./evidence'),
  'slow-patterns': () => import('./slow-patterns'),
  'tool-text': () => import('./tool-text'),
  report: () => import('./report'),
  site: () => import('./site'),
  steps: () => import('./steps'),
  list: () => import('./list'),
  owner: () => import('./owner'),
  integrator: () => import('./integrator'),
  check: () => import('./check'),
  scale: () => import('./scale'),
};

const wanted = process.argv.slice(3);
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS)) await PARTS[name]();
