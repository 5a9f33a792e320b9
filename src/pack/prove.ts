import { type Game, readBoard } from '../core/game.ts';
import type { CommonState } from '../core/level.ts';
import type { Goal, Solution } from '../core/solver.ts';
import { registry } from '../games/registry.ts';
import type { FoundLevel } from './levels.ts';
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
 */
export async function proveLevel<Level extends Board>(
  game: Game,
  level: Level,
  solve: Solve,
): Promise<{ level: Level; result: Solution['result'] }> {
  const start = readBoard(game, level.board);
  const needsPar = takesPar(game, start);
  const withLine = (solution?: readonly string[]): Level => ({ ...level, solution: needsPar ? solution : undefined });
  if (parOf(game, start, level.solution)) return { level: withLine(level.solution), result: 'solved' };
  const win = await solve(game.id, level.board, 'clear');
  if (win.result !== 'solved') return { level: withLine(), result: win.result };
  return { level: withLine(needsPar ? await parLine(game, start, level.board, win, solve) : []), result: 'solved' };
}

/** The levels with their lines, and those among them that cannot be won or for which time ran out. */
export async function proveLevels(
  given: readonly FoundLevel[],
  solve: Solve,
  { atOnce, onProgress }: { readonly atOnce: number; onProgress?(done: number): void },
): Promise<Record<'levels' | 'unwinnable' | 'unproved', FoundLevel[]>> {
  const proofs: { level: FoundLevel; result: Solution['result'] }[] = [];
  const waiting = given.entries();
  let done = 0;
  async function work(): Promise<void> {
    for (const [index, level] of waiting) {
      proofs[index] = await proveLevel(await registry[level.game].game(), level, solve);
      done++;
      onProgress?.(done / given.length);
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));
  const unwon = proofs.filter(({ result }) => result !== 'solved');
  return {
    levels: proofs.map(({ level }) => level),
    unwinnable: unwon.flatMap(({ level, result }) => (result === 'unsolvable' ? level : [])),
    unproved: unwon.flatMap(({ level, result }) => (result === 'unsolvable' ? [] : level)),
  };
}

/** Whether a level's stars wait for a par that it does not bring, as in a pack that was put together by hand. */
export function lacksPar(game: Game, { board, solution }: Board): boolean {
  const start = readBoard(game, board);
  return takesPar(game, start) && !parOf(game, start, solution);
}
