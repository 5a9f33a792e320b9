import type { Progress } from '../core/search.ts';
import type { Task } from '../core/solver.ts';
import { WorkerPool } from './pool.ts';
import type { Connect, Job } from './protocol.ts';
import type { TimedOptions } from './timed.ts';

export type InputOf<T> = T extends Task<infer Input, infer _Answer> ? Input : never;
export type AnswerOf<T> = T extends Task<infer _Input, infer Answer> ? Answer : never;

export interface JobOptions<Answer> extends Omit<TimedOptions<Answer>, 'onProgress'> {
  /** How many threads to use, if the task can use several. By default 1. */
  readonly threads?: number;
  /**
   * The first thread has so many milliseconds to itself, so that a quick job starts no others. Only for a task in which
   * each thread looks for the whole answer.
   */
  readonly headStart?: number;
  /** `best` is one thread's own; `done` is the mean over all threads. */
  readonly onProgress?: (progress: Progress<Answer>, thread: number) => void;
}

async function endsWithin(work: Promise<unknown>, ms: number): Promise<boolean> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const late = new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, ms, false);
  });
  return Promise.race([work.then(() => true), late]).finally(() => clearTimeout(timer));
}

/** Runs any game's tasks in workers, and owns their deadlines, threads and cancelling. */
export class SearchHost {
  readonly #pool: WorkerPool;

  constructor(connect: Connect) {
    this.#pool = new WorkerPool(connect);
  }

  /** Runs a job, typed by its task: `run<SolveTask>({ game, task: 'solve', input })`. Once stopped it gives its best. */
  async run<T extends Task>(job: Job<InputOf<T>>, options: JobOptions<AnswerOf<T>> = {}): Promise<AnswerOf<T>> {
    const { ms, seed, signal, onProgress, headStart, threads: wanted = 1 } = options;
    const time = ms === undefined ? undefined : { ms, endsAt: Date.now() + ms };
    const threads = wanted > 1 ? Number((await this.#pool.ask({ type: 'prepare', job, threads: wanted })).answer) : 1;

    const shares = Array.from({ length: threads }, () => ({ done: 0, stopper: new AbortController() }));
    const stopAll = (): void => {
      for (const { stopper } of shares) stopper.abort();
    };
    const runShare = async (share: (typeof shares)[number], thread: number): Promise<unknown> => {
      const order = { type: 'run', job, seed, time, thread, threads } as const;
      const reply = await this.#pool.ask(order, share.stopper.signal, ({ best, done }) => {
        share.done = done ?? 0;
        const mean = shares.reduce((sum, each) => sum + each.done, 0) / threads;
        onProgress?.({ best: best as AnswerOf<T> | undefined, done: done === undefined ? undefined : mean }, thread);
      });
      share.done = 1;
      if (reply.settles) stopAll();
      return reply.answer;
    };

    if (signal?.aborted) stopAll();
    signal?.addEventListener('abort', stopAll);
    try {
      const first = runShare(shares[0], 0);
      const isAlone = threads > 1 && headStart !== undefined && (await endsWithin(first, headStart));
      const answers = await Promise.all([
        first,
        ...(isAlone ? [] : shares.slice(1).map((share, i) => runShare(share, i + 1))),
      ]);
      return (threads > 1 ? (await this.#pool.ask({ type: 'merge', job, answers })).answer : answers[0]) as AnswerOf<T>;
    } finally {
      signal?.removeEventListener('abort', stopAll);
      stopAll();
    }
  }

  /** Ends the idle workers. Later jobs start new ones. */
  release(): void {
    this.#pool.release();
  }
}
