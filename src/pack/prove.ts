import { type Game, readBoard } from '../core/game.ts';
import type { CommonState } from '../core/level.ts';
import type { Goal, Solution } from '../core/solver.ts';
import { packError } from './errors.ts';
import type { PackLevel } from './pack.ts';
import { parOf, takesPar } from './stars.ts';

/** Runs the solver of a game on a board, for as long as the caller can wait. */
export type Solve = (game: string, board: string, goal: Goal) => Promise<Solution>;

type Board = Pick<PackLevel, 'board' | 'solution'>;

/** The line that sets the par. In SameGame the first win that is found scores far less than the best one. */
async function parLine(
  game: Game,
  start: CommonState,
  board: string,
  win: Solution,
  solve: Solve,
): Promise<readonly string[]> {
  if (game.id !== 'samegame') return win.moves;
  const best = await solve(game.id, board, 'score');
  return (parOf(game, start, best.moves)?.points ?? 0) > win.score ? best.moves : win.moves;
}

/**
 * Has the solver win a level, unless its own line does. The level comes back with a line only if its stars need a par.
 * One that is proved unwinnable throws; `isWon` is false where the solver ran out of time.
 */
export async function proveLevel<Level extends Board>(
  game: Game,
  level: Level,
  solve: Solve,
): Promise<{ level: Level; isWon: boolean }> {
  const start = readBoard(game, level.board);
  const needsPar = takesPar(game, start);
  const withLine = (solution?: readonly string[]): Level => ({ ...level, solution: needsPar ? solution : undefined });
  if (parOf(game, start, level.solution)) return { level: withLine(level.solution), isWon: true };
  const win = await solve(game.id, level.board, 'clear');
  if (win.result === 'unsolvable') throw packError('pack.unwinnable');
  if (win.result !== 'solved') return { level: withLine(), isWon: false };
  return { level: withLine(needsPar ? await parLine(game, start, level.board, win, solve) : []), isWon: true };
}

/** Whether a level's stars wait for a par that it does not bring, as in a pack that was put together by hand. */
export function lacksPar(game: Game, { board, solution }: Board): boolean {
  const start = readBoard(game, board);
  return takesPar(game, start) && !parOf(game, start, solution);
}
