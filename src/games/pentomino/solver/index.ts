import type { Solver } from '../../../core/solver.ts';
import { pentomino } from '../index.ts';
import { apply } from '../rules.ts';
import type { PentominoState } from '../state.ts';
import { hint } from './hint.ts';
import { solve } from './solve.ts';
import { count, countAndExplain, outlook } from './tasks.ts';

export { type Count, countSolutions } from './count.ts';
export { solutions } from './enumerate.ts';

/** The searches of Pentominoes. `solve` leaves the placed pieces where they are; a hint may lift one. */
export const solver: Solver<PentominoState> = {
  game: pentomino,
  defaultGoal: () => 'clear',
  solve: (state, _options, context) => solve(state, context),
  hint,
  assess: (level, context) => countAndExplain(pentomino.start(level), context),
  revives: (state, move) => apply(state, move).events[0].type === 'lifted',
  tasks: { count, outlook },
};

export default solver;
