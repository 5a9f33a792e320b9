import { coreError } from './core-errors.ts';
import { TileboxError } from './errors.ts';
import type { Game } from './game.ts';
import type { CommonState } from './level.ts';
import { LIMITS } from './limits.ts';

/** The position after a list of moves. An illegal one throws a `TileboxError` with its `moveNumber`. */
export function replay<State extends CommonState>(game: Game<State>, start: State, moves: readonly string[]): State {
  if (moves.length > LIMITS.moves) throw coreError('move.too-many', { limit: LIMITS.moves });
  return moves.reduce((state, move, index) => {
    try {
      return game.apply(state, move).state;
    } catch (error) {
      throw error instanceof TileboxError ? error.atMove(index + 1) : error;
    }
  }, start);
}

/** The position after a list of moves, or `undefined` if one is illegal. */
export function tryReplay<State extends CommonState>(
  game: Game<State>,
  start: State,
  moves: readonly string[],
): State | undefined {
  try {
    return replay(game, start, moves);
  } catch (error) {
    if (error instanceof TileboxError) return undefined;
    throw error;
  }
}

/** Whether the moves are legal and win. */
export function wins<State extends CommonState>(game: Game<State>, start: State, moves: readonly string[]): boolean {
  const end = tryReplay(game, start, moves);
  return end !== undefined && game.status(end) === 'won';
}
