import { type Remote, wrap } from 'comlink';
import { Refusal } from '../../i18n/refusal';
import type { Result, Tasks } from './worker';

let running: { tasks: Remote<Tasks>; failed: Promise<never> } | undefined;

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      // The next task starts another, which may find the network back.
      running = undefined;
      worker.terminate();
      reject(new Refusal('common.failed'));
    });
  });
  return { tasks: wrap<Tasks>(worker), failed };
}

/** Runs PDF work off the page's thread, so the page keeps answering. The code for it loads on first use. */
export async function inBackground<T>(task: (tasks: Remote<Tasks>) => Promise<Result<T>>): Promise<T> {
  running ??= start();
  const result = await Promise.race([task(running.tasks), running.failed]);
  if ('problem' in result) throw new Refusal(result.problem.key, result.problem.params);
  return result.value;
}
