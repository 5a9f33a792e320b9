import { defineSolver } from '../../../core/define-solver.ts';
import type { Solver } from '../../../core/solver.ts';
import { pentomino } from '../index.ts';
import { apply } from '../rules.ts';
import type { PentominoState } from '../state.ts';
import { drills } from './drills.ts';
import { type HintExtra, hint } from './hint.ts';
import { judge } from './judge.ts';
import { solve } from './solve.ts';
import { MODEST_MEGABYTES } from './tally.ts';
import { countAndExplain, countTask, type ExplainedCount, outlookTask } from './tasks.ts';

export { type Count, countExactly, countSolutions } from './count.ts';
export { distinctSolutions, solutions } from './enumerate.ts';
export type { HintExtra } from './hint.ts';
export type { Reason } from './reasons.ts';
export type { PentominoSolution } from './solve.ts';
export type { CountMethod, CountOptions, ExactCount } from './tally.ts';
export type { Counts, ExplainedCount } from './tasks.ts';

/** The searches of Pentominoes. `solve` leaves the placed pieces where they are; a hint may lift one. */
export const solver: Solver<PentominoState, HintExtra, ExplainedCount> = defineSolver({
  game: pentomino,
  defaultGoal: () => 'clear',
  solve: (state, _options, context) => solve(state, context),
  hint,
  judge,
  drills,
  assess: (level, context) => countAndExplain(pentomino.start(level), context, { megabytes: MODEST_MEGABYTES }),
  revives: (state, move) => apply(state, move).events[0].type === 'lifted',
  tasks: { count: countTask, outlook: outlookTask },
});

export default solver;
