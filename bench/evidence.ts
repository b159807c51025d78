import { firstReleaseTexts, readNow, readThen } from './bundled-readers';
import { cpuTime, figure, median, medianOf } from './figures';
import { worstTexts } from './worst-text';

const [LARGE, SMALL] = [2_000_000, 200_000];
const [RUNS, SLOWEST] = [3, 10];

/** The two releases take turns, since a machine's speed drifts. */
function sideBySide(name) {
  const text = worstTexts[name](LARGE);
  const runs = Array.from({ length: RUNS }, () => [readThen, readNow].map((read) => cpuTime(() => read(text))));
  return { name, before: median(runs.map(([time]) => time)), now: median(runs.map(([, time]) => time)) };
}

/** The two sizes take turns too. Ten small readings are timed together, so that they too pay for collecting their garbage. */
async function growthOf({ name }) {
  const [large, small] = [worstTexts[name](LARGE), worstTexts[name](SMALL)];
  const times = LARGE / SMALL;
  const readSmall = () => cpuTime(() => Array.from({ length: times }, () => readNow(small))) / times;
  return { name, growth: await medianOf(5, () => cpuTime(() => readNow(large)) / readSmall()) };
}

const slowestFirst = (results, key) => results.toSorted((a, b) => b[key] - a[key]);
const total = (results, key) => results.reduce((sum, result) => sum + result[key], 0);

function compare(title, results) {
  const [[before], [now]] = [slowestFirst(results, 'before'), slowestFirst(results, 'now')];
  console.log(`${title}: ${results.length} of 2 MB each`);
  figure(`  the first release's worst (${before.name})`, before.before, 'ms');
  figure(`  today's worst (${now.name})`, now.now, 'ms');
  figure('  against that', (100 * now.now) / before.before, '%', 100);
  figure('  all of them, today against then', total(results, 'now') / total(results, 'before'), 'x');
}

const results = Object.keys(worstTexts).map(sideBySide);
compare('All texts', results);
compare(
  "The texts of the first release's own benchmark",
  results.filter(({ name }) => name in firstReleaseTexts),
);

// The ratio of two tiny times is noise.
const growths = [];
for (const result of slowestFirst(results, 'now').slice(0, SLOWEST)) growths.push(await growthOf(result));
const [steepest] = slowestFirst(growths, 'growth');
figure(`Steepest growth among the ${SLOWEST} slowest (${steepest.name})`, steepest.growth, 'x', 15);
