import type { Laid, Remainder } from './layout.ts';

/** Why a kernel came back: it has a packing, its steps are used up, or nothing is left to try. */
export type Stop = 'found' | 'paused' | 'finished';

/** A depth-first search that always fills the first open slot, and can be left and taken up again. */
export interface Kernel {
  /** The placements it may still try. `run` counts this down, and pauses at 0. */
  steps: number;
  /** Starts on a remainder that has at least one open slot. */
  start(remainder: Remainder): void;
  /** Goes on to the next packing. */
  run(): Stop;
  /** The pieces of the packing just found. */
  packing(): Laid[];
}
