import { checkSolver } from './arguments.ts';
import { findingOf } from './finding.ts';
import { findHint } from './hint.ts';
import type { CommonState } from './level.ts';
import { type PlayedGame, playThrough } from './played.ts';
import { Prospects } from './prospects.ts';
import { commonReason, estimated, type Reason, withoutCells } from './reason.ts';
import { type Search, type SearchContext, shareOf, silently } from './search.ts';
import type { Culprit, Hint, HintOptions, Note, Solver } from './solver.ts';
import { survey } from './survey.ts';

/** The part of the budget for finding the advice. The rest is for explaining it. */
const ADVICE_SHARE = 0.8;

/** The simplest reason why a position that is proved lost cannot be won. */
export function* whyLost<State extends CommonState>(
  { game, judge }: Solver<State>,
  state: State,
  context: SearchContext,
): Search<Reason> {
  if (game.timeLeft?.(state) === 0) return commonReason('coach.time-up', []);
  const own = judge?.whyLost && (yield* silently(judge.whyLost(state, context)));
  return own ?? commonReason(game.status(state) === 'over' ? 'coach.over' : 'coach.no-win', []);
}

function* findCulprit<State extends CommonState>(
  solver: Solver<State>,
  played: PlayedGame,
  context: SearchContext,
): Generator<undefined, Culprit | undefined, void> {
  const positions = yield* playThrough(solver, played);
  const wins = new Prospects(solver, positions, 'win');
  wins.cap(positions.turns.length, -Infinity);
  for (const hasNews of survey(wins, context)) {
    yield;
    const { lostAt, lastWin } = hasNews ? findingOf(wins) : { lostAt: null, lastWin: null };
    if (lostAt && lastWin) return { number: lostAt, move: played.moves[lostAt - 1], line: lastWin.moves };
  }
  return undefined;
}

const isWorded = (note: Note | undefined): note is Note & { text: string } => note !== undefined && 'text' in note;

function plainReason<State extends CommonState>({ game }: Solver<State>, state: State, hint: Hint): Reason {
  const status = game.status(state);
  if (status !== 'playing') return commonReason(status === 'won' ? 'coach.won' : 'coach.over', []);
  if (hint.kind !== 'winning') return estimated(commonReason('coach.best-found', []));
  return { ...commonReason('coach.wins', [], { count: hint.moves.length }), line: hint.moves };
}

/**
 * Searches for advice as `findHint` does, and adds where to `look` and the `reason`. At a dead end it adds the
 * `culprit` too, if the options have the game that was `played`; in Pentominoes that is the first piece to lift.
 */
export function* explainHint<State extends CommonState>(
  solver: Solver<State>,
  state: State,
  options: HintOptions,
  context: SearchContext,
): Search<Hint> {
  checkSolver(solver);
  const { game, judge } = solver;
  const found = yield* silently(findHint(solver, state, options, shareOf(context, ADVICE_SHARE)));
  const isOver = game.status(state) === 'over';
  const isLost = found.kind === 'lost' || (isOver && !solver.isOpenEnded?.(state));
  const own = judge?.explain && found.moves.length > 0 && judge.explain(state, found, options.goal, context);
  const hint = own ? yield* silently(own) : found;
  let { reason } = hint;
  reason ??= isLost ? yield* silently(whyLost(solver, state, shareOf(context, 0.5))) : plainReason(solver, state, hint);
  // The solver's own reason, such as a rule that forbids every solution, says more than an example of getting stuck.
  if (isLost && isWorded(hint.note) && (reason.line || reason.code === 'coach.no-win')) {
    reason = withoutCells(hint.note);
  }
  const explained = { ...hint, reason, look: hint.look ?? reason.cells };
  if (!isLost || hint.moves.length > 0 || !options.played || judge?.hasChance?.(state)) return explained;
  yield { best: explained };
  const culprit = yield* findCulprit(solver, options.played, shareOf(context, 1));
  return culprit ? { ...explained, culprit } : explained;
}
