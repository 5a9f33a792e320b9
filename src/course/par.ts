import type { AttemptRecord } from '../attempt/record.ts';
import { type Deal, type Game, readBoard } from '../core/game.ts';
import type { SearchHost } from '../host/host.ts';
import type { SolveTask } from '../host/tasks.ts';
import { lacksPar, proveLevel, type Solve } from '../pack/prove.ts';
import { parOf, type StarScale, scaleOf } from '../pack/stars.ts';
import type { GameView } from '../play/view.ts';
import type { CourseLevel } from './course.ts';

/** The player waits for this, though only in a level that was written by hand and leaves its stars to the solver. */
const PAR_MS = 700;

export const solveWith =
  (search: SearchHost['run'], ms: number, signal?: AbortSignal): Solve =>
  (game, board, goal) =>
    search<SolveTask>({ game, task: 'solve', input: { board, goal } }, { ms, signal });

/** Each board's par is searched for once, so that its stars ask the same at every try. */
const found = new Map<string, Promise<Deal>>();

/** A level's board, with the solver's line if its stars need one that it does not bring. */
function withPar(game: Game, deal: Deal, search: SearchHost['run']): Deal | Promise<Deal> {
  if (!lacksPar(game, deal)) return deal;
  const unproved = { board: deal.board };
  const known =
    found.get(deal.board) ??
    proveLevel<Deal>(game, unproved, solveWith(search, PAR_MS)).then(
      ({ level }) => level,
      () => unproved,
    );
  found.set(deal.board, known);
  return known;
}

/**
 * What an attempt at a level begins with. Its line goes along only if it wins, and never where the board draws tiles as
 * it goes: that line knows what is to come, which a hint must not.
 */
export async function dealOfLevel(
  { game, terms }: Pick<GameView, 'game' | 'terms'>,
  level: CourseLevel,
  search: SearchHost['run'],
): Promise<Deal> {
  if (level.deal) return level.deal();
  const start = readBoard(game, level.board);
  if (terms.undoIsHelp?.(start)) return { board: level.board };
  const { board, solution } = await withPar(game, level, search);
  return { board, solution: parOf(game, start, solution) && solution };
}

/** What the stars of an attempt at a level ask for. Its own board counts, as a level may be made late or corrected since. */
export async function scaleOfAttempt(
  game: Game,
  level: CourseLevel,
  { save, solution = level.solution }: AttemptRecord,
  search: SearchHost['run'],
): Promise<StarScale> {
  return scaleOf(game, await withPar(game, { board: save.board, solution }, search));
}
