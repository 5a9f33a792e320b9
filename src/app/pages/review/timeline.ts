import { isClockMove } from '../../../core/clock.ts';
import type { Game } from '../../../core/game.ts';
import type { PlayedGame } from '../../../core/played.ts';
import { asMove } from '../../../core/replay.ts';
import type { Search, SearchContext } from '../../../core/search.ts';
import { Session } from '../../../core/session.ts';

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

/** Replays a game in slices, as a link may hold a very long one. Once stopped, it gives what it has. */
export function* layOut(game: Game, { board, moves }: PlayedGame, context: SearchContext): Search<Timeline> {
  const session = new Session(game, board);
  const stops: Stop[] = [{ count: 0, score: session.score }];
  for (const [index, move] of moves.entries()) {
    const wasPlaying = isClockMove(move) && session.status === 'playing';
    asMove(index, () => session.play(move));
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

/** The last stop at which two games on one board stood alike, unless they never part. One move has several spellings. */
export function partingOf(a: Timeline, b: Timeline): number | undefined {
  const cellsAt = ({ session, stops }: Timeline, stop: number): string | undefined =>
    stops[stop] && session.game.snapshot(session.stateAfter(stops[stop].count)).cells.join();
  for (let stop = 1; stop < Math.max(a.stops.length, b.stops.length); stop++) {
    if (cellsAt(a, stop) !== cellsAt(b, stop)) return stop - 1;
  }
  return undefined;
}
