import { dealDrill, type Ruling, ruleOn, type Trap, type Try } from '../core/drills.ts';
import { explainHint } from '../core/explain.ts';
import { type Deal, type DealRequest, readBoard, writeBoard } from '../core/game.ts';
import { type GradeOptions, type Grading, gradeGame } from '../core/grading.ts';
import { findHint } from '../core/hint.ts';
import { compareSolutions } from '../core/known-lines.ts';
import type { PlayedGame } from '../core/played.ts';
import { replay } from '../core/replay.ts';
import { type Review, reviewGame } from '../core/review.ts';
import { within } from '../core/search.ts';
import type { Hint, HintOptions, Solution, SolveOptions, Solver, Task } from '../core/solver.ts';
import { readLevel } from '../core/text/read.ts';
import { type BestLines, findBestLines } from './best-lines.ts';

/** A solution that was checked through the rules, with the board text after its moves. */
export type CheckedSolution = Solution & { readonly board: string };

export type SolveTask = Task<SolveOptions & { readonly board: string }, CheckedSolution>;

export type HintTask = Task<HintOptions & { readonly board: string }, Hint>;
export type DealTask = Task<DealRequest, Deal>;
export type ReviewTask = Task<PlayedGame & GradeOptions, Review>;
export type GradeTask = Task<PlayedGame & GradeOptions, Grading>;
export type DrillTask = Task<{ readonly level: number }, Trap | undefined>;
export type RulingTask = Task<Try, Ruling>;
export type BestLinesTask = Task<{ readonly board: string }, BestLines>;
/** Answers with whatever the solver's own `assess` gives, or else with a `BestLines`. */
export type AssessTask = Task<{ readonly board: string }, unknown>;

function solveTask(solver: Solver): SolveTask {
  const { game } = solver;
  return {
    *run({ board, ...options }, context) {
      // Only the line that wins the merge is replayed, which fills in its board.
      const unchecked = (solution: Solution): CheckedSolution => ({ ...solution, board });
      return unchecked(yield* within(solver.solve(readBoard(game, board), options, context), unchecked));
    },
    merge(answers, { board }) {
      const solution = answers.reduce((best, each) => (compareSolutions(each, best) > 0 ? each : best));
      // What the board and the score will be after a `next` move is not known.
      if (solution.result === 'next') return solution;
      const end = replay(game, readBoard(game, board), solution.moves);
      if (solution.result === 'solved' && game.status(end) !== 'won') {
        throw new Error(`The ${game.id} solver gave a line that does not win.`);
      }
      const others = solution.others && answers.flatMap((each) => [each.moves, ...(each.others ?? [])]);
      return { ...solution, score: end.score, board: writeBoard(game, end), ...(others && { others }) };
    },
    settles: ({ result, optimal }) => optimal || result === 'solved' || result === 'unsolvable',
  };
}

/** The jobs that every game has, with the game's own on top. */
export function tasksOf(solver: Solver): Readonly<Record<string, Task>> {
  const { game } = solver;
  const solve = solveTask(solver);
  const hint: HintTask = {
    run: ({ board, ...options }, context) => findHint(solver, readBoard(game, board), options, context),
  };
  const explain: HintTask = {
    run: ({ board, ...options }, context) => explainHint(solver, readBoard(game, board), options, context),
  };
  const deal: DealTask = {
    *run(request) {
      yield;
      return game.deal(request);
    },
  };
  const bestLines: BestLinesTask = {
    run: ({ board }, context) => findBestLines(solver, readBoard(game, board), context),
  };
  const assessLevel = solver.assess?.bind(solver);
  const assess: AssessTask = assessLevel
    ? { run: ({ board }, context) => assessLevel(readLevel(game.format, board), context) }
    : bestLines;
  const review: ReviewTask = { run: (played, context) => reviewGame(solver, played, context) };
  const grade: GradeTask = { run: (played, context) => gradeGame(solver, played, context) };
  const drill: DrillTask = { run: ({ level }, context) => dealDrill(solver, level, context) };
  const ruling: RulingTask = { run: (tried, context) => ruleOn(solver, tried, context) };
  return { solve, hint, explain, deal, assess, review, grade, drill, ruling, bestLines, ...solver.tasks };
}
