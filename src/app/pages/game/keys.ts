import { isKeyTaken, letterOf, offerKeyToBoard } from '../../../board/keys.ts';
import { dealAnother, playAgain, undo } from './actions.ts';
import type { StoredPlay } from './stored-play.ts';

export type Panel = 'menu' | 'keys' | 'open';

/** The page's own keys. None is a pentomino's letter, and a view that uses one keeps it by `preventDefault`. */
export function onPageKey(event: KeyboardEvent, game: StoredPlay, show: (panel: Panel) => void): void {
  if (event.defaultPrevented || event.altKey || isKeyTaken(event, game.play.venue)) return;
  const { play, onCourse } = game;
  const hasControl = event.ctrlKey || event.metaKey;
  const actions: Record<string, (() => unknown) | undefined> = hasControl
    ? { z: () => (event.shiftKey ? play.redo() : undo(play)), y: () => play.redo() }
    : {
        h: () => play.coach.ask(),
        g: () => event.repeat || (onCourse ? playAgain(game) : dealAnother(game)),
        b: () => play.togglePause(),
        m: () => show('menu'),
        '?': () => show('keys'),
      };
  const action = actions[letterOf(event)];
  if (action) {
    event.preventDefault();
    action();
  } else if (!hasControl && !play.paused.peek()) offerKeyToBoard(event, play.venue);
}
