// This file runs in Node and, bundled, in the browser.
import { Session } from '../../src/core/index.ts';
import { games } from '../../src/games/index.ts';

/** Plays a recorded game, and gives its end with everything that happened on the way. */
export function playBack({ game, board, moves }: { game: string; board: string; moves: string }) {
  const session = new Session(
    games.find(({ id }) => id === game),
    board,
  );
  const events = JSON.stringify(moves.split(' ').map((move) => session.play(move).events));
  return { end: { status: session.status, score: session.score, position: session.position }, events };
}
