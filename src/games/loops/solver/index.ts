import { defineSolver } from '../../../core/define-solver.ts';
import { hintFrom } from '../../../core/hint.ts';
import { type Search, type SearchContext, shareOf, within } from '../../../core/search.ts';
import type { Hint, HintOptions, Solution, SolveOptions, Solver } from '../../../core/solver.ts';
import { obstacles } from '../errors.ts';
import { loops } from '../index.ts';
import { hasWin, type LoopsState } from '../state.ts';
import { arcadeHint, bestScore } from './arcade.ts';
import { findClosings } from './closing.ts';
import { drills } from './drills.ts';
import { judge } from './judge.ts';
import { packPlan, rejoinPlan } from './plan.ts';
import { puzzleOf } from './puzzle.ts';
import { type Outcome, shortestWin } from './shortest.ts';

function* solveToWin(state: LoopsState, context: SearchContext, known: SolveOptions['known'] = []): Search<Solution> {
  const puzzle = puzzleOf(state);
  const answer = ({ line, optimal = false, obstacle }: Outcome): Solution => {
    const common = { moves: puzzle.spell(line ?? []), score: state.score, optimal };
    if (obstacle) return { result: 'unsolvable', ...common, reason: { code: obstacle, text: obstacles[obstacle] } };
    return { result: line ? 'solved' : 'unknown', ...common };
  };
  const lines = known.map((line) => packPlan(puzzle, line));
  return answer(yield* within(shortestWin(puzzle, context, lines), answer));
}

/** Free play has no win, so its best line closes every shape or, failing that, the largest one. */
function* solveFree(state: LoopsState, context: SearchContext): Search<Solution> {
  const asBest = ({ moves, score }: Pick<Solution, 'moves' | 'score'>): Solution => ({
    result: 'best',
    moves,
    score,
    optimal: false,
  });
  const closedAll = yield* within(solveToWin(state, shareOf(context, 0.9)), asBest);
  if (closedAll.result === 'solved') return asBest(closedAll);
  const puzzle = puzzleOf(state);
  const beam = { width: Math.ceil(5000 / puzzle.area), depth: state.width + state.height };
  const closings = yield* findClosings(puzzle, beam, context);
  return asBest({ moves: puzzle.spell(closings.at(-1)?.line ?? []), score: state.score });
}

function solve(state: LoopsState, { known }: SolveOptions, context: SearchContext): Search<Solution> {
  if (state.mode === 'arcade') return bestScore(state, context);
  return state.mode === 'free' ? solveFree(state, context) : solveToWin(state, context, known);
}

/** Follows the plan. A player who has left it by one shift is led back, unless a new line is no longer. */
function* hint(state: LoopsState, { plan = [] }: HintOptions, context: SearchContext): Search<Hint> {
  if (loops.status(state) !== 'playing') return { kind: state.mode === 'arcade' ? 'guess' : 'winning', moves: [] };
  if (state.mode === 'arcade') return yield* arcadeHint(state, plan, context);
  const puzzle = puzzleOf(state);
  const kind = state.mode === 'free' ? 'guess' : 'winning';
  const onPlan = yield* rejoinPlan(puzzle, plan, [[]]);
  if (onPlan && !puzzle.wins(puzzle.start)) return { kind, moves: puzzle.spell(onPlan) };

  const detours = puzzle.wins(puzzle.start) ? [] : [...puzzle.followers[0]].map((move) => [move]);
  const back = detours.length ? yield* rejoinPlan(puzzle, plan, detours) : undefined;
  const shorter = (solution: Solution): Hint => {
    const fresh = hintFrom(solution);
    const isBetter = back === undefined || (fresh.moves.length > 0 && fresh.moves.length <= back.length);
    return isBetter ? fresh : { kind, moves: puzzle.spell(back) };
  };
  return shorter(yield* within(solve(state, {}, context), shorter));
}

/** Finds the fewest shifts that win a puzzle or Netslide, or proves that none do; in arcade, the most points. */
export const solver: Solver<LoopsState> = defineSolver({
  game: loops,
  defaultGoal: (state) => (hasWin(state) ? 'clear' : 'score'),
  isOpenEnded: (state) => !hasWin(state),
  solve,
  shortens: true,
  hint,
  judge,
  drills,
});

export default solver;
