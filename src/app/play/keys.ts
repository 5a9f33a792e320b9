import { openSheets } from '../ui/Sheet.tsx';
import { dealAnother, playAgain, undo } from './actions.ts';
import type { Play } from './play.ts';

export type Panel = 'menu' | 'keys' | 'open';

/** The letter of a key; on a layout without Latin letters, the one in its place on a Latin keyboard. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[^\p{ASCII}]$/u.test(key) && code.startsWith('Key') ? code.slice(3) : key).toLowerCase();
}

/** Whether a key belongs to a field or an open sheet, and not to the game. */
export const isKeyTaken = ({ target }: KeyboardEvent): boolean =>
  (target as Element).matches('input, textarea, select') || openSheets.peek() > 0;

/** The page's own keys. None is a pentomino's letter, and a view that uses one keeps it by `preventDefault`. */
export function onPageKey(event: KeyboardEvent, play: Play, show: (panel: Panel) => void): void {
  if (event.defaultPrevented || event.altKey || isKeyTaken(event)) return;
  const actions: Record<string, (() => unknown) | undefined> =
    event.ctrlKey || event.metaKey
      ? { z: () => (event.shiftKey ? play.redo() : undo(play)), y: () => play.redo() }
      : {
          h: () => play.coach.ask(),
          g: () => event.repeat || (play.onCourse ? playAgain(play) : dealAnother(play)),
          b: () => play.isTimed && play.togglePause(),
          m: () => show('menu'),
          '?': () => show('keys'),
        };
  const action = actions[letterOf(event)];
  if (action) {
    event.preventDefault();
    action();
  } else if (event.key.startsWith('Arrow') && (event.target as Element).matches('body, main')) {
    event.preventDefault();
    focusBoard();
  }
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]')?.focus();
}
