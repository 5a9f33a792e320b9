import { checkObject } from './arguments.ts';
import { isClockMove } from './clock.ts';
import { advance } from './game.ts';
import type { CommonState } from './level.ts';
import { asMove, checkMoveCount } from './replay.ts';
import { Session } from './session.ts';
import type { Solver } from './solver.ts';

/** A game as it was played. */
export interface PlayedGame {
  /** Board text of the start. */
  readonly board: string;
  /** The moves, with any clock moves. A review's numbers count them all. */
  readonly moves: readonly string[];
}

/** A move that can change a game's prospects: a turn, or the clock move with which time ran out. */
export interface Turn {
  /** How many moves came before it. */
  readonly count: number;
  readonly move: string;
  /** Whether it is of a kind that may make a dead position winnable. */
  readonly revives: boolean;
}

/** A played game that was checked through the rules. Position `n` is the one before turn `n`, and the last is the end. */
export interface Positions<State extends CommonState> {
  readonly moves: readonly string[];
  readonly turns: readonly Turn[];
  /** How many moves lead to a position. */
  countAt(position: number): number;
  stateAt(position: number): State;
}

const MOVES_PER_SLICE = 8;
/** On a board of more cells than this, one move may be a slice of work by itself. */
const SMALL_BOARD = 400;

/** Plays a game through. An illegal move throws with its `moveNumber`. */
export function* playThrough<State extends CommonState>(
  solver: Solver<State>,
  played: PlayedGame,
): Generator<undefined, Positions<State>, void> {
  checkObject('the played game', played);
  const { board, moves } = played;
  const { game } = solver;
  // Nothing is shown, and the events of one long cascade can take hundreds of megabytes.
  const session = new Session<State>(
    { ...game, apply: (state, move) => ({ state: advance(game, state, move), events: [] }) },
    board,
  );
  checkMoveCount(moves);
  const turns: Turn[] = [];
  for (const [count, move] of moves.entries()) {
    const before = session.state;
    asMove(count, () => session.play(move));
    if (!isClockMove(move) || (session.status !== 'playing' && game.status(before) === 'playing')) {
      turns.push({ count, move, revives: solver.revives?.(before, move) ?? false });
    }
    if ((count + 1) % MOVES_PER_SLICE === 0 || before.width * before.height > SMALL_BOARD) yield;
  }
  const countAt = (position: number): number => turns[position]?.count ?? moves.length;
  return { moves, turns, countAt, stateAt: (position) => session.stateAfter(countAt(position)) };
}
