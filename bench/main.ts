// `npm run bench` runs every part; `npm run bench -- steps` one.
import { cpus } from 'node:os';

const PARTS = {
  site: () => import('./site'),
  steps: () => import('./steps'),
  evidence: () => import('./evidence'),
  scale: () => import('./scale'),
};

const wanted = process.argv.slice(3);
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
for (const name of wanted.length > 0 ? wanted : Object.keys(PARTS)) await PARTS[name]();
