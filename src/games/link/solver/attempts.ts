import type { TilePair } from '../table.ts';

/** The pairs that clear the board, or the proof that none do. */
export type Verdict = readonly TilePair[] | 'unsolvable';

/** A search that yields after each slice of work and goes on until it knows. */
export type Decision = Generator<undefined, Verdict, void>;

/** Tiles looked at in one slice: a millisecond or two. */
export const SLICE = 40_000;

/**
 * Luby's sequence 1 1 2 1 1 2 4 …, from `attempt` 1: how long to search before starting again.
 * Most attempts are short, as a bad opening is best abandoned, yet some grow long enough for any proof.
 */
export function attemptLength(attempt: number): number {
  const power = 2 ** (31 - Math.clz32(attempt));
  return attempt === 2 * power - 1 ? power : attemptLength(attempt - power + 1);
}
