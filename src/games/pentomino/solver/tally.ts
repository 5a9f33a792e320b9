import type { Search } from '../../../core/search.ts';
import type { PentominoState } from '../state.ts';
import { symmetriesOf } from './symmetry.ts';

/** How many solutions extend a position, exactly at any size. */
export interface ExactCount {
  /** Every solution, with turned and mirrored ones apart. */
  readonly solutions: bigint;
  /** Solutions, with those that a symmetry of the outline maps onto each other counted once. Absent if not asked for. */
  readonly distinct?: bigint;
  /** For a one-sided set that holds both hands of each piece: `distinct`, with mirror images counted once too. */
  readonly upToMirroring?: bigint;
  /** False if the budget ran out, so that there may be more. */
  readonly complete: boolean;
}

export const USUAL_MEGABYTES = 600;
/** For a count that nobody asked for by name, and that may run on a phone. */
export const MODEST_MEGABYTES = 128;

/** What to count, and with how much memory. */
export interface CountOptions {
  /** `false` counts only `solutions`, which is quicker. */
  readonly distinct?: boolean;
  /** The most memory for remembering frontiers, by default 600. A count that needs more visits each solution instead. */
  readonly megabytes?: number;
}

/** How a count was made. */
export interface CountMethod {
  /** `search` visits solutions, and gives one thread's share. `frontier` gives the whole, on whichever thread. */
  readonly method: 'search' | 'frontier';
  /** Set once the frontier has outgrown its memory. */
  readonly outOfMemory?: boolean;
}

export type Tally = ExactCount & CountMethod;

/** A search may see many solutions before the one that stands for their family. No family outnumbers the symmetries. */
export function withLeastFamilies(tally: Tally, state: PentominoState): Tally {
  if (tally.complete) return tally;
  const all = symmetriesOf(state);
  const raised = (families: bigint, { length }: readonly unknown[]): bigint => {
    const least = (tally.solutions + BigInt(length - 1)) / BigInt(length);
    return families > least ? families : least;
  };
  const { distinct, upToMirroring } = tally;
  const allowed = all.filter(({ swapsHands }) => !swapsHands);
  return {
    ...tally,
    ...(distinct !== undefined && { distinct: raised(distinct, allowed) }),
    ...(upToMirroring !== undefined && { upToMirroring: raised(upToMirroring, all) }),
  };
}

/** Runs a search, and converts both its answer and its best so far. */
export function* converted<Inner, Outer>(search: Search<Inner>, convert: (answer: Inner) => Outer): Search<Outer> {
  for (;;) {
    const slice = search.next();
    if (slice.done) return convert(slice.value);
    yield slice.value && { done: slice.value.done, best: slice.value.best && convert(slice.value.best) };
  }
}

/** The nearest number, which unlike infinity can be written as JSON. */
export const nearest = (count: bigint): number => Math.min(Number(count), Number.MAX_VALUE);
