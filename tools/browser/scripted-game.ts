import { createChance } from '../../src/core/chance.ts';
import { type DealRequest, type Game, readBoard, type Status } from '../../src/core/game.ts';
import { registry } from '../../src/games/registry.ts';

/** A move, the elements to wait for and click for it, and how the game stands after it. */
export interface Turn {
  readonly move: string;
  readonly taps: readonly string[];
  readonly score: number;
  readonly status: Status;
}

/** A game worked out by the engine, for a browser to play by clicks. */
export interface ScriptedGame {
  readonly game: string;
  /** The part of the address that opens it, from `#`. */
  readonly hash: string;
  readonly board: string;
  readonly turns: readonly Turn[];
}

/** Every game, or while working on some of them, those in TILEBOX_GAMES (`link,loops`). */
export const GAMES = process.env.TILEBOX_GAMES?.split(',') ?? Object.keys(registry);

function cell(place: string): string {
  const [x, y] = place.split(',');
  return `[role="gridcell"][data-x="${x}"][data-y="${y}"]`;
}

function tapsFor(move: string): string[] {
  // Which taps place a pentomino depends on how it lies in the tray, so a hint places one of its own choice instead.
  if (move.includes(':')) return ['[data-action="hint"]', '[data-action="play-hint"]'];
  return /^\d/.test(move) ? move.split('-').map(cell) : [`[data-move="${move}"]`];
}

/** Scripts given moves on a board. */
export function scriptOf(game: Game, board: string, moves: readonly string[]): ScriptedGame {
  let state = readBoard(game, board);
  const turns = moves.map((move): Turn => {
    state = game.apply(state, move).state;
    return { move, taps: tapsFor(move), score: state.score, status: game.status(state) };
  });
  return { game: game.id, board, hash: `#/${game.id}?board=${encodeURIComponent(board)}`, turns };
}

/** Deals a game and plays up to `most` moves of it: the deal's winning line if it has one, or else random ones. */
export async function scriptGame(
  id: string,
  request: DealRequest & { untimed?: boolean },
  most: number,
): Promise<ScriptedGame> {
  const game = await registry[id].game();
  const { board: dealt, solution } = game.deal(request);
  const board = request.untimed ? dealt.replace(/^time:.*\n/m, '') : dealt;
  if (solution) return scriptOf(game, board, solution.slice(0, most));
  const chance = createChance(request.seed ?? 0);
  const moves: string[] = [];
  for (let state = readBoard(game, board); moves.length < most && game.status(state) === 'playing'; ) {
    moves.push(chance.pick(game.legalMoves(state)));
    state = game.apply(state, moves[moves.length - 1]).state;
  }
  return scriptOf(game, board, moves);
}
