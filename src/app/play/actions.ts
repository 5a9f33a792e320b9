import { signal } from '@preact/signals';
import { isClockMove } from '../../core/clock.ts';
import { errorText } from '../i18n/catalogue.ts';
import { go, hrefOf } from '../shell/route.ts';
import { type FreeOrigin, newGame, tryAgain } from './begin.ts';
import type { Play } from './play.ts';
import type { SavedGame } from './saves.ts';

/** The ids of the game that “New game” or “Again” last replaced, for undo to bring back, and of its successor. */
const replaced = signal<{ id: string; by: string } | undefined>(undefined);

async function replace(play: Play, start: () => Promise<SavedGame | undefined>): Promise<void> {
  const begun = await start();
  if (begun) replaced.value = { id: play.saved.peek().id, by: begun.id };
}

const report = (play: Play) => (error: unknown) => play.say(errorText(error), 'bad');

/** Deals a chosen kind of game. Settings that cannot be dealt throw. */
export const dealChosen = (play: Play, origin?: FreeOrigin): Promise<void> =>
  replace(play, () => newGame(play.view, origin));

export const dealAnother = (play: Play): Promise<void> => dealChosen(play).catch(report(play));

export const playAgain = (play: Play): Promise<void> => replace(play, () => tryAgain(play)).catch(report(play));

/** The id of the game that this one replaced. */
function predecessor(play: Play): string | undefined {
  const last = replaced.value;
  return last?.by === play.saved.value.id ? last.id : undefined;
}

export const canUndo = (play: Play): boolean => play.turns.value > 0 || predecessor(play) !== undefined;

export const canRedo = (play: Play): boolean => play.saved.value.save.undone.some((move) => !isClockMove(move));

/** Takes back a move or, before the first, the new game itself. */
export function undo(play: Play): void {
  const id = play.turns.peek() === 0 ? predecessor(play) : undefined;
  if (id === undefined) {
    play.undo();
    return;
  }
  replaced.value = undefined;
  go(hrefOf(`${play.view.game.id}/game/${id}`));
}

/** The route of the next level of the course, or of its map after the last. */
export function nextLevelHref({ view, onCourse }: Play): string {
  const next = onCourse?.course.levels[onCourse.course.levels.indexOf(onCourse.level) + 1];
  return hrefOf(next ? `${view.game.id}/level/${next.id}` : `${view.game.id}/levels`);
}

/** The route that reviews the game so far. */
export function reviewHref(play: Play): string {
  const { game, board, moves } = play.saved.value.save;
  return hrefOf(`${game}/review`, { board, moves: moves.join(' ') });
}

/** Seeing the solver's line or verdict is help, though not for a result that was reached before. */
export function seeSolver(play: Play): void {
  play.keep({ sawSolver: true, ...(play.status.peek() === 'playing' && { helped: true }) });
}
