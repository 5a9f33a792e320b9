import { TileboxError } from '../core/errors.ts';
import type { Solver, Task } from '../core/solver.ts';
import { registry } from '../games/registry.ts';
import type { Job, Order, Reply, RunOrder } from './protocol.ts';
import { tasksOf } from './tasks.ts';
import { runShare } from './timed.ts';

/** A worker that was slow to start still gets this much of its budget. */
const LEAST_SHARE = 0.5;

function failure(error: unknown): Reply {
  if (!(error instanceof TileboxError)) {
    return { type: 'failed', message: error instanceof Error ? error.message : String(error) };
  }
  const { code, reason, params, place, moveNumber } = error;
  return { type: 'refused', refusal: { code, reason, params, place, moveNumber } };
}

/** The worker's side: gives the function that takes the host's orders, one job at a time. `more` are tasks of its own. */
export function serveJobs(
  reply: (reply: Reply) => void,
  loadSolver?: (game: string) => Promise<Solver>,
  more: Readonly<Record<string, (() => Promise<Task>) | undefined>> = {},
): (order: Order) => void {
  let stopper = new AbortController();

  async function taskOf(job: Job): Promise<Task<unknown>> {
    const own = await (more[job.task] ?? (loadSolver ? undefined : registry[job.game].tasks?.[job.task]))?.();
    const task = own ?? tasksOf(await (loadSolver?.(job.game) ?? registry[job.game].solver()))[job.task];
    if (!task) throw new Error(`${job.game} has no task “${job.task}”.`);
    return task;
  }

  async function run({ job, seed, time, thread, threads }: RunOrder): Promise<Reply> {
    stopper = new AbortController();
    const { signal } = stopper;
    const task = await taskOf(job);
    const ms = time && Math.min(Math.max(time.endsAt - Date.now(), time.ms * LEAST_SHARE), time.ms);
    const answer = await runShare(
      (context) => task.run(job.input, context),
      { ms, seed, signal, onProgress: (progress) => reply({ type: 'progress', progress }) },
      { thread, threads },
    );
    if (threads > 1) return { type: 'answer', answer, settles: task.settles?.(answer, job.input) };
    return { type: 'answer', answer: task.merge ? task.merge([answer], job.input) : answer };
  }

  async function carryOut(order: Exclude<Order, { type: 'stop' }>): Promise<Reply> {
    if (order.type === 'run') return run(order);
    const task = await taskOf(order.job);
    if (order.type === 'prepare') return { type: 'answer', answer: task.merge ? order.threads : 1 };
    return { type: 'answer', answer: task.merge?.(order.answers, order.job.input) };
  }

  return (order) => {
    if (order.type === 'stop') stopper.abort();
    else carryOut(order).catch(failure).then(reply);
  };
}
