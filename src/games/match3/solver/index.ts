import { defineSolver } from '../../../core/define-solver.ts';
import type { Goal, Solver } from '../../../core/solver.ts';
import { match3 } from '../index.ts';
import { boosterOf } from '../moves.ts';
import { assess, playtestTask } from '../playtest/task.ts';
import type { Match3State } from '../state.ts';
import { beamSearch } from './beam.ts';
import { findHint } from './hint.ts';

const defaultGoal = (state: Match3State): Goal => (state.goals.length > 0 ? 'clear' : 'score');

/** Solves Sweets. `solve` plays through the refills that follow from the seed; `hint` never looks at them. */
export const solver: Solver<Match3State> = defineSolver({
  game: match3,
  defaultGoal,
  solve: (state, { goal }, context) => beamSearch(state, goal ?? defaultGoal(state), context),
  hint: (state, options, context) => findHint(state, options, context),
  revives: (_state, move) => boosterOf(move) !== undefined,
  isOpenEnded: (state) => state.goals.length === 0,
  assess,
  tasks: { playtest: playtestTask },
});

export default solver;
