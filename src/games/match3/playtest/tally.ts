import { type Counts, count } from './statistics.ts';

/** What some runs came to, in whole numbers, so that tallies add up to the same in any order. */
export interface Tally {
  readonly totals: { runs: number; movesPlayed: number; shuffles: number; stuck: number };
  readonly scores: Counts;
  readonly winningScores: Counts;
  /** Includes runs that were won only past the limit. */
  readonly movesNeeded: Counts;
  /** By the goal's index. */
  readonly missedRuns: Counts;
  readonly missedAmount: Counts;
  /** The number of the first run that was won, and of the first that was lost. */
  readonly firstRuns: (number | undefined)[];
}

const COUNTS = ['scores', 'winningScores', 'movesNeeded', 'missedRuns', 'missedAmount'] as const;

export const emptyTally = (): Tally => ({
  totals: { runs: 0, movesPlayed: 0, shuffles: 0, stuck: 0 },
  scores: {},
  winningScores: {},
  movesNeeded: {},
  missedRuns: {},
  missedAmount: {},
  firstRuns: [undefined, undefined],
});

export function addTally(sum: Tally, part: Tally): Tally {
  for (const key of Object.keys(sum.totals) as (keyof Tally['totals'])[]) sum.totals[key] += part.totals[key];
  for (const key of COUNTS) {
    for (const [value, times] of Object.entries(part[key])) count(sum[key], Number(value), times);
  }
  part.firstRuns.forEach((run, i) => {
    if (run !== undefined) sum.firstRuns[i] = Math.min(run, sum.firstRuns[i] ?? run);
  });
  return sum;
}
