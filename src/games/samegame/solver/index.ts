import { defineSolver } from '../../../core/define-solver.ts';
import { hintFrom } from '../../../core/hint.ts';
import { type Search, type SearchContext, within } from '../../../core/search.ts';
import type { Hint, HintOptions, Solution, SolveOptions, Solver } from '../../../core/solver.ts';
import { samegame } from '../index.ts';
import type { SameGameState } from '../state.ts';
import { drills } from './drills.ts';
import { judge } from './judge.ts';
import { offerLine } from './playout.ts';
import { NO_LINE, Puzzle } from './puzzle.ts';
import { Planner } from './search.ts';

function* solve(
  state: SameGameState,
  { goal = 'score', known }: SolveOptions,
  context: SearchContext,
): Search<Solution> {
  const status = samegame.status(state);
  if (status !== 'playing') {
    const result = goal === 'score' ? 'best' : status === 'won' ? 'solved' : 'unsolvable';
    return { result, moves: [], score: state.score, optimal: result !== 'unsolvable' };
  }
  const puzzle = new Puzzle(state, goal);
  const grid = puzzle.newGrid();
  for (const line of known ?? []) {
    puzzle.current = NO_LINE;
    offerLine(puzzle, grid, line);
    puzzle.kept.push(puzzle.current);
  }
  puzzle.current = puzzle.best;
  yield* new Planner(puzzle, context).run();
  const others = puzzle.finalists.filter((line) => line !== puzzle.best).map(({ moves }) => puzzle.writeMoves(moves));
  return { ...puzzle.solution(), ...(known && { others }) };
}

/** A player who strays from a line for a few moves, or plays them in another order, may be back on it. */
const TAILS = 8;

/** Starts from the lines that are known, so that advice never gets worse than it was. */
function* hint(state: SameGameState, options: HintOptions, context: SearchContext): Search<Hint> {
  const { goal = 'score', plan = [], dealt = [] } = options;
  if (samegame.status(state) !== 'playing') return hintFrom(yield* within(solve(state, { goal }, context)));
  const puzzle = new Puzzle(state, goal);
  const grid = puzzle.newGrid();
  for (const line of [plan, dealt]) for (let skip = 0; skip < TAILS; skip++) offerLine(puzzle, grid, line.slice(skip));

  const advice = (): Hint => {
    const { best, exhausted } = puzzle;
    const kind = best.ballsLeft === 0 ? 'winning' : 'guess';
    const moves = puzzle.writeMoves(best.moves);
    if (goal === 'clear') return exhausted && kind === 'guess' ? { kind: 'lost', moves: [] } : { kind, moves };
    return { kind, moves, note: { code: 'samegame.final-score', params: { score: state.score + best.points } } };
  };
  if (puzzle.settled) return advice();
  for (const progress of new Planner(puzzle, context).run()) yield progress && { best: advice() };
  return advice();
}

/** Searches for the best score or, with the goal `clear`, for any line that empties the board. */
export const solver: Solver<SameGameState> = defineSolver({
  game: samegame,
  defaultGoal: () => 'score',
  solve,
  hint,
  judge,
  drills,
});

export default solver;
