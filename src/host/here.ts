import type { Solver, Task } from '../core/solver.ts';
import type { Job } from './protocol.ts';
import { tasksOf } from './tasks.ts';
import { runTimed, type TimedOptions } from './timed.ts';

/**
 * Runs a job on the page's own thread, in slices that let the page go on. A worker cannot be started from a script on
 * another origin, and a page's Content-Security-Policy may allow none.
 */
export function runHere(solver: Solver, { task, input }: Job, options: TimedOptions<unknown>): Promise<unknown> {
  const { run } = tasksOf(solver)[task] as Task<unknown>;
  return runTimed((context) => run(input, context), options);
}
