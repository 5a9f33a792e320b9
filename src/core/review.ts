import { turnsOf } from './clock.ts';
import { type Finding, findingOf, UNKNOWN } from './finding.ts';
import { advance } from './game.ts';
import { type GradeOptions, type Grading, graderOf, reporting } from './grading.ts';
import type { CommonState } from './level.ts';
import type { PlayedGame } from './played.ts';
import { type Search, type SearchContext, shareOf, silently } from './search.ts';
import type { Solver } from './solver.ts';
import { survey } from './survey.ts';

/** What a solver makes of a played game. */
export interface Review extends Finding, Grading {
  /** Whether the game is one that nobody wins, being played for points or for its own sake. */
  readonly openEnded: boolean;
  /** Whether chance is still to come. The grades never look at it, but the verdict and the par know all of it. */
  readonly hasChance: boolean;
  /** The player's score. */
  readonly score: number;
  /** In a game played for score, the solver's own game from the same start. An endless one gets as many turns. */
  readonly par: { readonly score: number; readonly moves: readonly string[] } | null;
}

/** In a game with chance the grades come first, and may use this much of the budget. */
const ESTIMATES_SHARE = 0.9;
/** The verdict and the par of such a game then get this much of what is left. */
const FORESIGHT_SHARE = 0.4;

/** The solver's line with its score. One that leaves the game going is cut to the player's number of turns. */
function parOf<State extends CommonState>(
  { game }: Solver<State>,
  start: State,
  line: readonly string[] | undefined,
  turns: number,
): Review['par'] {
  if (!line?.length) return null;
  let state = start;
  let cutScore = start.score;
  line.forEach((move, index) => {
    state = advance(game, state, move);
    if (index < turns) cutScore = state.score;
  });
  const isCut = turns > 0 && game.status(state) === 'playing';
  return isCut ? { score: cutScore, moves: line.slice(0, turns) } : { score: state.score, moves: line };
}

/**
 * Grades every move of a game, finds the one that lost it and, where it is played for score, a score to set beside the
 * player's. Give it a budget: a search for the best score seldom ends by itself. An illegal move throws with its
 * `moveNumber`.
 */
export function* reviewGame<State extends CommonState>(
  solver: Solver<State>,
  played: PlayedGame & GradeOptions,
  context: SearchContext,
): Search<Review> {
  const { grader, positions } = yield* graderOf(solver, played, context);
  const { wins, lines, hasChance } = grader;
  const start = positions.stateAt(0);
  const { score } = positions.stateAt(positions.turns.length);
  const openEnded = solver.isOpenEnded?.(start) ?? false;
  let par: Review['par'] = null;

  function* work(): Generator<true | undefined, void, void> {
    yield* grader.run(played.plan, shareOf(context, hasChance ? ESTIMATES_SHARE : 1));
    const rest = shareOf(context, hasChance ? FORESIGHT_SHARE : 1);
    if (wins && !lines) yield* survey(wins, rest);
    if (!openEnded && (played.goal ?? solver.defaultGoal(start)) !== 'score') return;
    const line = lines ? lines.lineAt(0) : (yield* silently(solver.solve(start, { goal: 'score' }, rest))).moves;
    par = parOf(solver, start, line, turnsOf(played.moves).length);
  }
  return yield* reporting(work(), () => ({
    ...(wins ? findingOf(wins) : UNKNOWN),
    openEnded,
    hasChance,
    score,
    par,
    ...grader.grading,
  }));
}
