import { useEffect, useState } from 'preact/hooks';
import type { Progress } from '../../core/search.ts';
import type { Task } from '../../core/solver.ts';
import type { AnswerOf, InputOf } from '../../host/host.ts';
import type { Job } from '../../host/protocol.ts';
import { runJob } from './jobs.ts';

export interface JobState<Answer> {
  /** The best answer so far. */
  readonly answer?: Answer;
  readonly error?: unknown;
  readonly isDone: boolean;
  /** Runs the job again with more time. */
  thinkLonger(): void;
}

const LONGER = 4;

/** Runs a job for as long as it is asked for. Another job cancels it, and its answer is never shown for that one. */
export function useJob<T extends Task>(
  job: Job<InputOf<T>> | undefined,
  { ms, delay = 0 }: { ms: number; delay?: number },
): JobState<AnswerOf<T>> {
  const question = JSON.stringify(job);
  const [patience, setPatience] = useState({ question, factor: 1 });
  const budget = ms * (patience.question === question ? patience.factor : 1);
  const run = `${budget} ${question}`;
  const [state, setState] = useState<Omit<JobState<AnswerOf<T>>, 'thinkLonger'> & { run: string }>();
  useEffect(() => {
    if (!job) return;
    const stopper = new AbortController();
    const { signal } = stopper;
    const tell = (news: Omit<NonNullable<typeof state>, 'run'>): void =>
      void (signal.aborted || setState({ ...news, run }));
    const onProgress = ({ best }: Progress<AnswerOf<T>>): void => tell({ answer: best, isDone: false });
    const timer = setTimeout(async () => {
      try {
        tell({ answer: await runJob<T>(job, { ms: budget, signal, onProgress }), isDone: true });
      } catch (error) {
        tell({ error, isDone: true });
      }
    }, delay);
    return () => {
      clearTimeout(timer);
      stopper.abort();
    };
  }, [run]);
  return {
    ...(state?.run === run ? state : { isDone: false }),
    thinkLonger: () => setPatience({ question, factor: (budget / ms) * LONGER }),
  };
}
