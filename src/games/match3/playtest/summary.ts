import { writeGoal } from '../level.ts';
import type { PlaytestReport, PlaytestRun } from './report.ts';
import { spreadOf, wilsonInterval } from './statistics.ts';
import type { Tally } from './tally.ts';
import type { Tester } from './tester.ts';

/** The win rate for each move limit, as far as it is known and still changes. */
function winRatesOf({ movesNeeded, totals }: Tally, moveLimit: number): number[] {
  const slowest = Object.keys(movesNeeded).reduce((most, moves) => Math.max(most, Number(moves)), 0);
  let wins = 0;
  return Array.from({ length: Math.max(slowest, Math.min(moveLimit, 200)) + 1 }, (_, limit) => {
    wins += movesNeeded[limit] ?? 0;
    return wins && wins / totals.runs;
  });
}

export const examplesOf = (tester: Tester, { firstRuns }: Tally): PlaytestRun[] =>
  firstRuns.flatMap((run) => (run === undefined ? [] : tester.record(run)));

export function summarise(tester: Tester, tally: Tally, examples: readonly PlaytestRun[]): PlaytestReport {
  const { setup, moveLimit, limitedBy, bot } = tester;
  const { seed, target } = tester.options;
  const { runs, movesPlayed, shuffles, stuck } = tally.totals;
  const inLimit = Object.entries(tally.movesNeeded).filter(([moves]) => Number(moves) <= moveLimit);
  const wins = inLimit.reduce((sum, [, times]) => sum + times, 0);
  const winRateByLimit = winRatesOf(tally, moveLimit);
  const enough = winRateByLimit.findIndex((rate) => rate >= (target ?? 0));
  return {
    name: setup.name,
    bot,
    seed: String(seed),
    runs,
    wins,
    winRate: wins && wins / runs,
    interval: wilsonInterval(wins, runs),
    moveLimit,
    limitedBy,
    movesPlayed,
    movesNeeded: spreadOf(Object.fromEntries(inLimit)),
    scores: spreadOf(tally.scores),
    winningScores: spreadOf(tally.winningScores),
    shuffles,
    stuck,
    missed: setup.goals.map((goal, index) => ({
      goal: writeGoal(goal, setup.score),
      runs: tally.missedRuns[index] ?? 0,
      meanLeft: tally.missedAmount[index] / tally.missedRuns[index] || 0,
    })),
    winRateByLimit,
    recommended: target
      ? { target, moves: enough < 0 ? null : enough, winRate: winRateByLimit.at(enough) as number }
      : undefined,
    examples,
  };
}
