import { defineSolver } from '../../../core/define-solver.ts';
import { type Search, type SearchContext, silently } from '../../../core/search.ts';
import type { Goal, Solution, Solver } from '../../../core/solver.ts';
import { match3 } from '../index.ts';
import { boosterOf } from '../moves.ts';
import { assess, playtestTask } from '../playtest/task.ts';
import type { Match3State } from '../state.ts';
import { beamSearch } from './beam.ts';
import { drills } from './drills.ts';
import { findHint } from './hint.ts';
import { judge } from './judge.ts';
import { hasChance, whatItSurelyDoes } from './sure.ts';

const defaultGoal = (state: Match3State): Goal => (state.goals.length > 0 ? 'clear' : 'score');

/** The best move by what can be seen, with what it surely does. */
function* nextMove(state: Match3State, goal: Goal, context: SearchContext): Search<Solution> {
  const { moves } = yield* silently(findHint(state, { goal }, context));
  return { result: 'next', moves, score: state.score, optimal: false, reason: whatItSurelyDoes(state, moves[0]) };
}

/** Solves Sweets. `solve` plays through the refills that follow from the seed unless it is `blind`; `hint` never does. */
export const solver: Solver<Match3State> = defineSolver({
  game: match3,
  defaultGoal,
  solve: (state, { goal = defaultGoal(state), blind }, context) =>
    blind && match3.status(state) === 'playing' && hasChance(state)
      ? nextMove(state, goal, context)
      : beamSearch(state, goal, context),
  hint: (state, options, context) => findHint(state, options, context),
  judge,
  drills,
  revives: (_state, move) => boosterOf(move) !== undefined,
  isOpenEnded: (state) => state.goals.length === 0,
  assess,
  tasks: { playtest: playtestTask },
});

export default solver;
