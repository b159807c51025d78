export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** In milliseconds of this process's own time, which other programs on the machine hardly change. */
export function cpuTime(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export async function medianOf(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return median(values);
}

/** Prints a figure. One that is over its budget fails the run. */
export function figure(name, value, unit, budget = Infinity) {
  const over = value > budget;
  if (over) process.exitCode = 1;
  const limit = budget < Infinity ? `${over ? 'OVER' : 'within'} ${budget}` : '';
  console.log(`${name.padEnd(60)}${value.toFixed(1).padStart(9)} ${unit.padEnd(4)}${limit}`);
}
