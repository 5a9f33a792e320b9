import { setMaxListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { EXIT, exitWith, reportFailure, warn } from './failure.ts';

const stopper = new AbortController();
// Each thread's job listens.
setMaxListeners(0, stopper.signal);
/** npm and some terminals deliver one Ctrl-C twice. */
const ECHO_MS = 500;
let firstAt: number | undefined;

function interrupt(): void {
  firstAt ??= performance.now();
  if (performance.now() - firstAt > ECHO_MS) process.exit(EXIT.interrupted);
  stopper.abort();
}

export const wasInterrupted = (): boolean => stopper.signal.aborted;

/** Like `wasInterrupted`, but first lets in a Ctrl-C that is waiting. Work that never waits would not hear of it. */
export async function hearsInterrupt(): Promise<boolean> {
  // The first turn may end before the event loop has looked for signals.
  await nextTurn();
  await nextTurn();
  return wasInterrupted();
}

/**
 * Runs work that can stop early. Ctrl-C aborts its signal, so that it can give its best so far; a second one exits.
 * Before the first such work, Ctrl-C ends the process as usual.
 */
export function interruptible<Value>(work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
  // The listener stays: taking it away would drop a Ctrl-C that has come and is not yet heard.
  if (process.listenerCount('SIGINT', interrupt) === 0) process.on('SIGINT', interrupt);
  return work(stopper.signal);
}

/** Works through items in order. One that fails is reported under its label and the rest are still done, until Ctrl-C. */
export async function inTurn<Item>(
  items: readonly Item[],
  plural: string,
  labelOf: (item: Item, index: number) => string,
  work: (item: Item, index: number) => void | Promise<void>,
): Promise<void> {
  for (const [index, item] of items.entries()) {
    if (index > 0 ? await hearsInterrupt() : wasInterrupted()) {
      warn(`Stopped with ${items.length - index} of ${items.length} ${plural} not done.`);
      return exitWith(EXIT.interrupted);
    }
    try {
      await work(item, index);
    } catch (error) {
      reportFailure(error, labelOf(item, index));
    }
  }
}
