import type { Search, SearchContext } from '../../../core/search.ts';
import type { Solution, SolveOptions, Solver } from '../../../core/solver.ts';
import { samegame } from '../index.ts';
import type { SameGameState } from '../state.ts';
import { Puzzle } from './puzzle.ts';
import { search } from './search.ts';

function* solve(state: SameGameState, { goal = 'score' }: SolveOptions, context: SearchContext): Search<Solution> {
  const status = samegame.status(state);
  if (status !== 'playing') {
    const result = goal === 'score' ? 'best' : status === 'won' ? 'solved' : 'unsolvable';
    return { result, moves: [], score: state.score, optimal: result !== 'unsolvable' };
  }
  const puzzle = new Puzzle(state, goal);
  yield* search(puzzle, context);
  return puzzle.solution();
}

/** Searches for the best score or, with the goal `clear`, for any line that empties the board. */
export const solver: Solver<SameGameState> = { game: samegame, defaultGoal: () => 'score', solve };

export default solver;
