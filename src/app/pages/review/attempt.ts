import { useEffect } from 'preact/hooks';
import { branchAt } from '../../../attempt/begin.ts';
import { turnsOf } from '../../../core/clock.ts';
import { hrefOfSave } from '../../contract/addresses.ts';
import type { GamePageProps } from '../../contract/view.ts';
import { actOnSaved, contextOf, putInFront } from '../../progress/attempts.ts';
import { findSave } from '../../progress/saves.ts';
import { go, goUp, hrefOf } from '../../router/route.ts';

// A review or a playback that was opened from a game names that attempt. One from a shared link has none.

/** Tells the attempt that the player has seen the solver, and hands it any winning line from the board on show. */
export function useAttempt({ view, route }: GamePageProps, win?: { after: number; moves: readonly string[] }): void {
  const [id, board] = [route.query.get('attempt'), route.query.get('board')];
  useEffect(() => {
    if (id === null) return;
    actOnSaved(view, id, (attempt) => {
      const { save } = attempt.record;
      attempt.seeSolver();
      const before = board === save.board ? [] : board === save.position ? attempt.turns : undefined;
      if (win && before)
        attempt.learnLine(win.moves.slice(win.after), [...before, ...turnsOf(win.moves.slice(0, win.after))]);
    });
  }, [id, win?.moves.join()]);
}

/** The route that plays on from a board's moves as an opened board. */
export const playOnHref = (game: string, board: string, moves: readonly string[]): string =>
  hrefOf(game, { board, moves: moves.join(' '), afresh: '' });

/** “Play from here”. The attempt's level or daily puzzle goes on, with help. */
export async function playOn({ view, route }: GamePageProps, board: string, moves: readonly string[]): Promise<void> {
  const old = await findSave(view.game.id, route.query.get('attempt'));
  const before = board === old?.save.board ? [] : board === old?.save.position ? old.save.moves : undefined;
  if (!old || !before) go(playOnHref(view.game.id, board, moves));
  else goUp(hrefOfSave(await putInFront(branchAt(contextOf(view), old, [...before, ...moves]))));
}
