import type { Level } from '../../../core/level.ts';
import type { Search, SearchContext } from '../../../core/search.ts';
import type { Task } from '../../../core/solver.ts';
import { readLevel } from '../../../core/text/read.ts';
import { format } from '../format.ts';
import type { BotName, PlaytestReport } from './report.ts';
import { examplesOf, summarise } from './summary.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';
import { type PlaytestOptions, Tester } from './tester.ts';

/** Plays this thread's share of the runs, or as many as the budget allows. */
export function* playRuns<Answer>(
  tester: Tester,
  context: SearchContext,
  soFar?: (tally: Tally) => Answer | undefined,
): Generator<{ done: number; best?: Answer } | undefined, Tally, void> {
  const tally = emptyTally();
  const { runs } = tester.options;
  for (let run = context.thread; run < runs; run += context.threads) {
    for (const _slice of tester.play(run, tally)) {
      yield { done: run / runs };
      if (context.spent() >= 1) return tally;
    }
    const best = soFar?.(tally);
    if (best === undefined && tally.totals.runs % 64 > 0) continue;
    yield { done: run / runs, best };
    if (context.spent() >= 1) break;
  }
  return tally;
}

export type PlaytestTask = Task<
  PlaytestOptions & { readonly board: string; readonly bot?: BotName },
  { readonly tally: Tally; readonly report?: PlaytestReport }
>;

/** Each thread gives a tally; merging them adds the report. */
export const playtestTask: PlaytestTask = {
  *run({ board, ...options }, context) {
    return { tally: yield* playRuns<never>(new Tester(readLevel(format, board), options), context) };
  },
  merge(answers, { board, ...options }) {
    const tester = new Tester(readLevel(format, board), options);
    const tally = answers.map((answer) => answer.tally).reduce(addTally, emptyTally());
    return { tally, report: summarise(tester, tally, examplesOf(tester, tally)) };
  },
};

const ASSESSMENT = { bot: 'greedy', runs: 1000, target: 0.6, cap: 80 } as const;
const RUNS_BETWEEN_REPORTS = 50;

/** Rates a level for the editor, with a report that sharpens as the runs come in. */
export function* assess(level: Level, context: SearchContext): Search<PlaytestReport> {
  const tester = new Tester(level, ASSESSMENT);
  const soFar = (tally: Tally): PlaytestReport | undefined =>
    tally.totals.runs % RUNS_BETWEEN_REPORTS === 0 ? summarise(tester, tally, []) : undefined;
  return summarise(tester, yield* playRuns(tester, context, soFar), []);
}
