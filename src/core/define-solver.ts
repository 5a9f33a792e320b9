import { checkContext, checkList, checkObject, checkSolver, wrongArgument } from './arguments.ts';
import { checkLevel } from './check-level.ts';
import { solveFromKnown } from './known-lines.ts';
import type { CommonState } from './level.ts';
import type { SearchContext } from './search.ts';
import type { HintOptions, Solver } from './solver.ts';

/** Checks the arguments of a search for a solution or a hint. */
export function checkQuestion<State extends CommonState>(
  solver: Solver<State>,
  state: State,
  options: HintOptions,
  context: SearchContext,
): void {
  checkSolver(solver);
  // A game refuses a state that is not its own.
  solver.game.status(state);
  checkObject('the options', options);
  const { goal = 'clear', plan, dealt } = options;
  if (goal !== 'clear' && goal !== 'score') throw wrongArgument('the goal', '"clear" or "score"', goal);
  checkList('the plan', plan ?? []);
  checkList('the dealt line', dealt ?? []);
  checkContext(context);
}

/** Puts checks in front of a solver's searches, so that any wrong argument gives a `TileboxError`. */
export function defineSolver<State extends CommonState, Extra = unknown, Assessment = unknown>(
  solver: Solver<State, Extra, Assessment>,
): Solver<State, Extra, Assessment> {
  checkSolver(solver);
  const { game, hint, assess } = solver;
  const checked: typeof solver = {
    ...solver,
    defaultGoal(state) {
      game.status(state);
      return solver.defaultGoal(state);
    },
    solve(state, options = {}, context) {
      checkQuestion(solver, state, options, context);
      const { known = [], blind } = options;
      checkList('the known lines', known);
      for (const line of known) checkList('a known line', line);
      return known.length > 0 && !blind
        ? solveFromKnown(solver, state, options, context)
        : solver.solve(state, options, context);
    },
  };
  if (hint) {
    checked.hint = (state, options = {}, context) => {
      checkQuestion(solver, state, options, context);
      return hint.call(solver, state, options, context);
    };
  }
  if (assess) {
    checked.assess = (level, context) => {
      checkContext(context);
      return assess.call(solver, checkLevel(game.format, level), context);
    };
  }
  return checked;
}
