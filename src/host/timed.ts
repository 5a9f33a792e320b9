import { checkFunction, checkNumber, checkObject, checkSeed } from '../core/arguments.ts';
import { type Progress, type Search, type SearchContext, startSearch } from '../core/search.ts';

/** A budget of time, and the ways to watch and stop a search. */
export interface TimedOptions<Answer> {
  /** Milliseconds to search for. By default there is no limit. */
  readonly ms?: number;
  /** The seed of the search's chance. */
  readonly seed?: string | number;
  /** Stops the search early; it then gives its best so far. */
  readonly signal?: AbortSignal;
  /** Called now and then with the best answer so far, and how much is done. */
  readonly onProgress?: (progress: Progress<Answer>) => void;
}

/** Which of several threads a search is. */
export type ThreadShare = Pick<SearchContext, 'thread' | 'threads'>;

/** Short, as a page's frames or other threads' next jobs may be waiting. */
const BREATH_EVERY_MS = 5;
const REPORT_EVERY_MS = 100;
/** How long a search may take to wind up before its last report is used instead. */
const GRACE_MS = 150;

interface EventLoop {
  setImmediate?(next: () => void): unknown;
  MessageChannel: new () => {
    port1: { onmessage: () => void; close(): void };
    port2: { postMessage(message: 0): void };
  };
}

/** Lets messages and signals in. A timer would do, but browsers stretch it to 4 ms. */
function breathe(): Promise<void> {
  const loop = globalThis as unknown as EventLoop;
  return new Promise((resume) => {
    if (loop.setImmediate) return void loop.setImmediate(resume);
    const { port1, port2 } = new loop.MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resume();
    };
    port2.postMessage(0);
  });
}

export async function runShare<Answer>(
  start: (context: SearchContext) => Search<Answer>,
  { ms = Number.POSITIVE_INFINITY, seed = 0, signal, onProgress }: TimedOptions<Answer>,
  share: ThreadShare,
): Promise<Answer> {
  const began = performance.now();
  const spent = (): number => (signal?.aborted || ms <= 0 ? 1 : (performance.now() - began) / ms);
  const search = startSearch(start, { ...share, seed: share.thread ? `${seed}/${share.thread}` : String(seed), spent });
  let latest: Progress<Answer> = {};
  let breathedAt = began;
  let reportedAt = began;
  let endedAt: number | undefined;
  for (;;) {
    const slice = search.next();
    if (slice.done) return slice.value;
    if (slice.value) latest = { best: slice.value.best ?? latest.best, done: slice.value.done ?? latest.done };
    const now = performance.now();
    if (now - breathedAt < BREATH_EVERY_MS) continue;
    if (spent() >= 1) endedAt ??= now;
    if (endedAt !== undefined && now - endedAt > GRACE_MS && latest.best !== undefined) return latest.best;
    if (now - reportedAt >= REPORT_EVERY_MS) {
      reportedAt = now;
      onProgress?.({
        best: latest.best,
        done: latest.done ?? (Number.isFinite(ms) ? Math.min(spent(), 1) : undefined),
      });
    }
    await breathe();
    breathedAt = performance.now();
  }
}

/** Runs a search on this thread within a budget of time, without blocking the event loop. */
export async function runTimed<Answer>(
  start: (context: SearchContext) => Search<Answer>,
  options: TimedOptions<Answer> = {},
): Promise<Answer> {
  checkObject('the options', options);
  const { ms = 0, seed = 0, signal, onProgress } = options;
  checkNumber('ms', ms);
  checkSeed(seed);
  checkObject('the signal', signal ?? {});
  if (onProgress) checkFunction('onProgress', onProgress);
  return runShare(start, options, { thread: 0, threads: 1 });
}
