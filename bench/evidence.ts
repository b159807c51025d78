import { loadAdvisories } from '../src/checklist/load';
import { readEvidence } from '../src/evidence/read';
import { redact } from '../src/evidence/redact';
import { cpuTime, figure, medianOf } from './figures';
import { worstTexts } from './worst-text';

const [LARGE, SMALL] = [2_000_000, 200_000];
const SLOWEST = 10;
const context = { setup: {}, firstUse: ['read'], advisories: await loadAdvisories() };

const readOnce = (text) => readEvidence(redact(text).text, context);
const read = (text) => medianOf(3, () => cpuTime(() => readOnce(text)));

/** The yardstick uses none of the product's code, so it moves only with the machine: it counts the words of a text. */
const words = worstTexts['different secrets'](LARGE);
const baseline = await medianOf(9, () =>
  cpuTime(() => {
    const counts = new Map();
    for (const [word] of words.matchAll(/\w+/g)) counts.set(word, (counts.get(word) ?? 0) + 1);
  }),
);

/**
 * The two sizes take turns, since a machine's speed drifts. Ten small readings are timed together, so that they too pay
 * for collecting their garbage.
 */
async function growthOf({ name }) {
  const [large, small] = [worstTexts[name](LARGE), worstTexts[name](SMALL)];
  const times = LARGE / SMALL;
  const readSmall = () => cpuTime(() => Array.from({ length: times }, () => readOnce(small))) / times;
  return { name, growth: await medianOf(5, () => cpuTime(() => readOnce(large)) / readSmall()) };
}

const results = [];
for (const [name, make] of Object.entries(worstTexts)) results.push({ name, large: await read(make(LARGE)) });
results.sort((a, b) => b.large - a.large);
// The ratio of two tiny times is noise.
const growths = [];
for (const result of results.slice(0, SLOWEST)) growths.push(await growthOf(result));
const [worst] = results;
const [steepest] = growths.toSorted((a, b) => b.growth - a.growth);

figure('Baseline: counting the words of 2 MB', baseline, 'ms');
figure(`2 MB of the worst of ${results.length} texts (${worst.name})`, worst.large, 'ms');
figure('  against the baseline', worst.large / baseline, 'x', 25);
figure('  against 200 kB of it', growths[0].growth, 'x', 15);
figure(`Steepest growth among the ${SLOWEST} slowest (${steepest.name})`, steepest.growth, 'x', 15);
