import type { Task } from '../../core/solver.ts';
import type { AnswerOf, InputOf, JobOptions } from '../../host/host.ts';
import { createNodeHost } from '../../host/node/host.ts';
import type { Job } from '../../host/protocol.ts';
import { interruptible, wasInterrupted } from './interrupt.ts';
import { progressBar } from './progress.ts';

export interface Run<Answer> extends Pick<JobOptions<Answer>, 'ms' | 'seed' | 'threads' | 'headStart'> {
  /** Stands beside the progress bar. */
  readonly label: string;
  /** Words one thread's best answer so far, for the progress bar. */
  readonly describe?: (best: Answer, thread: number) => string | undefined;
}

const host = createNodeHost();

/** Why a search has no answer. */
export const whyUnknown = (): string =>
  wasInterrupted() ? 'the search was stopped.' : 'time ran out; try a longer --time.';

/** Runs a game's task with a progress bar. On Ctrl-C it gives its best so far, and `wasInterrupted()` is true. */
export async function runJob<T extends Task>(job: Job<InputOf<T>>, run: Run<AnswerOf<T>>): Promise<AnswerOf<T>> {
  const { label, describe, ms, seed, headStart, threads = 1 } = run;
  const bar = await progressBar(label);
  try {
    return await interruptible((signal) =>
      host.run<T>(job, {
        ms,
        seed,
        threads,
        headStart,
        signal,
        onProgress: ({ best, done }, thread) =>
          bar.update(done, best === undefined ? undefined : describe?.(best, thread)),
      }),
    );
  } finally {
    bar.stop();
  }
}
