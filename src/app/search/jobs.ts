import { TileboxError } from '../../core/errors.ts';
import type { Task } from '../../core/solver.ts';
import { type AnswerOf, type InputOf, type JobOptions, SearchHost } from '../../host/host.ts';
import type { Job, Reply } from '../../host/protocol.ts';
import { spawnWorker } from './spawn.ts';

const KEEP_WARM_MS = 120_000;
/** WebKit often starts a worker whose imports miss the service worker, and so fail offline. A new one is then tried. */
const MOST_TRIES = 12;

const host = new SearchHost((receive) => {
  const worker = spawnWorker();
  worker.onmessage = (event: MessageEvent<Reply>) => receive(event.data);
  worker.onerror = (event) => receive({ type: 'failed', message: event.message ?? 'worker' });
  return { send: (order) => worker.postMessage(order), close: () => worker.terminate() };
});

let releaseTimer: ReturnType<typeof setTimeout> | undefined;

/**
 * Runs a game's task in a worker: `runJob<HintTask>({ game, task: 'hint', input }, { ms, signal })`.
 * A stopped job still resolves, with its best so far, so check the signal before using a stale answer.
 */
export async function runJob<T extends Task>(
  job: Job<InputOf<T>>,
  options?: JobOptions<AnswerOf<T>>,
): Promise<AnswerOf<T>> {
  try {
    for (let triesLeft = navigator.serviceWorker?.controller ? MOST_TRIES : 1; ; ) {
      try {
        return await host.run<T>(job, options);
      } catch (error) {
        if (error instanceof TileboxError || --triesLeft === 0) throw error;
      }
    }
  } finally {
    clearTimeout(releaseTimer);
    releaseTimer = setTimeout(() => host.release(), KEEP_WARM_MS);
  }
}
