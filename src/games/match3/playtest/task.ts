import type { Level } from '../../../core/level.ts';
import type { Search, SearchContext } from '../../../core/search.ts';
import type { Task } from '../../../core/solver.ts';
import { readLevel } from '../../../core/text/read.ts';
import type { Work } from '../engine/pace.ts';
import { format } from '../format.ts';
import { start } from '../level.ts';
import { beamSearch } from '../solver/beam.ts';
import type { BotName, PlaytestReport, SkillBot } from './report.ts';
import { summarise } from './summary.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';
import { type PlaytestOptions, Tester } from './tester.ts';

/** The solver's budget on a level that the bot never wins. It is counted in slices, so that reports are repeatable. */
const SOLVER_SLICES = 1000;

/** Plays this thread's share of the runs, or as many as the budget allows. */
function* playRuns<Answer>(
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

/** Asks the solver about a level that the bot has not won. One thread does it, for the merged report to use or drop. */
function* askSolver(tester: Tester, tally: Tally, context: SearchContext): Work<PlaytestReport['solver']> {
  if (context.thread > 0 || context.spent() >= 1 || tally.examples[0] || tester.goals.length === 0) return undefined;
  let slices = 0;
  const spent = (): number => Math.max(context.spent(), slices / SOLVER_SLICES);
  const state = { ...start(tester.level), movesLeft: tester.moveLimit };
  for (const search = beamSearch(state, 'clear', { ...context, seed: '0', spent }); ; slices++) {
    const slice = search.next();
    if (slice.done) return { result: slice.value.result, moves: slice.value.moves };
    yield;
  }
}

/** The whole playtest on one thread. */
export function* reportOn(
  tester: Tester,
  context: SearchContext,
  soFar?: (tally: Tally) => PlaytestReport | undefined,
): Search<PlaytestReport> {
  const tally = yield* playRuns(tester, context, soFar);
  return summarise(tester, tally, yield* askSolver(tester, tally, context));
}

export type PlaytestTask = Task<
  PlaytestOptions & { readonly board: string; readonly bot?: BotName | SkillBot },
  { readonly tally: Tally; readonly solver?: PlaytestReport['solver']; readonly report?: PlaytestReport }
>;

/** Each thread gives a tally; merging them adds the report. */
export const playtestTask: PlaytestTask = {
  *run({ board, ...options }, context) {
    const tester = new Tester(readLevel(format, board), options);
    const tally = yield* playRuns<never>(tester, context);
    return { tally, solver: yield* askSolver(tester, tally, context) };
  },
  merge(answers, { board, ...options }) {
    const tester = new Tester(readLevel(format, board), options);
    const tally = answers.map((answer) => answer.tally).reduce(addTally, emptyTally());
    return { tally, report: summarise(tester, tally, answers.find(({ solver }) => solver)?.solver) };
  },
};

const ASSESSMENT = { bot: 'greedy', runs: 1000, target: 0.6, cap: 80 } as const;
const RUNS_BETWEEN_REPORTS = 50;

/** Rates a level for the editor, with a report that sharpens as the runs come in. */
export function assess(level: Level, context: SearchContext): Search<PlaytestReport> {
  const tester = new Tester(level, ASSESSMENT);
  return reportOn(tester, context, (tally) =>
    tally.totals.runs % RUNS_BETWEEN_REPORTS === 0 ? summarise(tester, tally) : undefined,
  );
}
