import { isClockMove } from '../../core/clock.ts';
import { coreError } from '../../core/core-errors.ts';
import { TileboxError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import type { PlayedGame } from '../../core/review.ts';
import type { Search, SearchContext } from '../../core/search.ts';
import { Session } from '../../core/session.ts';

/** A position that playback can rest at. */
export interface Stop {
  /** How many moves lead to it, with clock moves. */
  readonly count: number;
  readonly score: number;
}

/** A game laid out for stepping: a stop at the start, after each turn, and where time ran out. */
export interface Timeline {
  readonly session: Session;
  readonly moves: readonly string[];
  readonly stops: readonly Stop[];
}

/** The moves of a link, which are joined by spaces. Too many are refused before any is played. */
export function readMoves(listed: string): string[] {
  if (listed.length > LIMITS.text) throw coreError('text.too-long');
  const moves = listed.split(/\s+/).filter(Boolean);
  if (moves.length > LIMITS.moves) throw coreError('move.too-many', { limit: LIMITS.moves });
  return moves;
}

/** Replays a game in slices, as a link may hold a very long one. Once stopped, it gives what it has. */
export function* layOut(game: Game, { board, moves }: PlayedGame, context: SearchContext): Search<Timeline> {
  const session = new Session(game, board);
  const stops: Stop[] = [{ count: 0, score: session.score }];
  for (const [index, move] of moves.entries()) {
    const wasPlaying = isClockMove(move) && session.status === 'playing';
    try {
      session.play(move);
    } catch (error) {
      throw error instanceof TileboxError ? error.atMove(index + 1) : error;
    }
    const isStop = !isClockMove(move) || (wasPlaying && session.status !== 'playing');
    if (isStop) stops.push({ count: index + 1, score: session.score });
    yield;
    if (context.spent() >= 1) break;
  }
  return { session, moves, stops };
}

/** The last stop that no more than `count` moves lead to. */
export const stopAt = ({ stops }: Timeline, count: number): number =>
  stops.findLastIndex((stop) => stop.count <= count);
