import type { Params, Place } from '../core/errors.ts';
import type { Progress } from '../core/search.ts';

/** A game's task with its input. */
export interface Job<Input = unknown> {
  readonly game: string;
  readonly task: string;
  readonly input: Input;
}

export interface RunOrder {
  readonly type: 'run';
  readonly job: Job;
  readonly seed?: string | number;
  /** The budget, and when it ends by the wall clock that all threads share. */
  readonly time?: { readonly ms: number; readonly endsAt: number };
  readonly thread: number;
  readonly threads: number;
}

export type Order =
  | RunOrder
  /** Asks how many of `threads` the job can use, which also loads its game. */
  | { readonly type: 'prepare'; readonly job: Job; readonly threads: number }
  | { readonly type: 'merge'; readonly job: Job; readonly answers: readonly unknown[] }
  | { readonly type: 'stop' };

/** The fields of a `TileboxError`, whose class does not cross threads. */
export interface Refusal {
  readonly code: string;
  readonly reason: string;
  readonly params: Params;
  readonly place?: Place;
  readonly moveNumber?: number;
}

export type Reply =
  | { readonly type: 'progress'; readonly progress: Progress<unknown> }
  | { readonly type: 'answer'; readonly answer: unknown; readonly settles?: boolean }
  | { readonly type: 'refused'; readonly refusal: Refusal }
  | { readonly type: 'failed'; readonly message: string };

/** The host's end of a line to one worker. */
export interface WorkerLine {
  send(order: Order): void;
  close(): void;
}

/** Starts a worker, whose replies go to `receive`. A crash is reported as a `failed` reply. */
export type Connect = (receive: (reply: Reply) => void) => WorkerLine;
