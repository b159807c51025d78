import { loadAdvisories } from '../src/checklist/load';
import { readEvidence } from '../src/evidence/read';
import { redact } from '../src/evidence/redact';
import { figure, medianOf, timed } from './figures';
import { worstTexts } from './worst-text';

const context = { setup: {}, firstUse: ['read'], advisories: await loadAdvisories() };
const read = (text) => medianOf(3, () => timed(() => readEvidence(redact(text).text, context)));

const results = [];
for (const [name, make] of Object.entries(worstTexts))
  results.push({ name, large: await read(make(2_000_000)), small: await read(make(200_000)) });
const [worst] = results.toSorted((a, b) => b.large - a.large);
figure(`2 MB of the worst of ${results.length} texts (${worst.name})`, worst.large, 'ms', 2000);
figure('  against 200 kB of it', worst.large / worst.small, 'x', 15);
// Below that, the ratio of two tiny times is noise.
const [steepest] = results.filter(({ large }) => large > 200).toSorted((a, b) => b.large / b.small - a.large / a.small);
if (steepest) figure(`Steepest growth among the slow ones (${steepest.name})`, steepest.large / steepest.small, 'x');
