import type { Goal, Solver } from '../../../core/solver.ts';
import { match3 } from '../index.ts';
import { assess, playtestTask } from '../playtest/task.ts';
import type { Match3State } from '../state.ts';
import { beamSearch } from './beam.ts';
import { findHint } from './hint.ts';

const defaultGoal = (state: Match3State): Goal => (state.goals.length > 0 ? 'clear' : 'score');

/** Solves Sweets. `solve` plays through the refills that follow from the seed; `hint` never looks at them. */
export const solver: Solver<Match3State> = {
  game: match3,
  defaultGoal,
  solve: (state, { goal }, context) => beamSearch(state, goal ?? defaultGoal(state), context),
  hint: (state, _options, context) => findHint(state, context),
  isOpenEnded: (state) => state.goals.length === 0,
  assess,
  tasks: { playtest: playtestTask },
};

export default solver;
