import type { Venue } from '../ui/venue.ts';

/** The letter of a key; on a layout without Latin letters, the one in its place on a Latin keyboard. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[^\p{ASCII}]$/u.test(key) && code.startsWith('Key') ? code.slice(3) : key).toLowerCase();
}

/** Whether a key belongs to a field or an open sheet, and not to the game. */
export const isKeyTaken = ({ target }: KeyboardEvent, venue: Venue): boolean =>
  (target as Element).matches('input, textarea, select') || venue.root().querySelector('dialog[open]') !== null;

const currentCell = (venue: Venue): HTMLElement | null => venue.root().querySelector('[role="gridcell"][tabindex="0"]');

export function focusBoard(venue: Venue, options?: FocusOptions): void {
  currentCell(venue)?.focus(options);
}

/** Hands a key that was pressed elsewhere on the page to the board's current cell, which takes the focus if it is used. */
export function offerKeyToBoard(event: KeyboardEvent, venue: Venue): void {
  const [cell, target] = [currentCell(venue), event.target as Element];
  const isPress = event.key === 'Enter' || event.key === ' ';
  // An Enter that is still held from opening the game must not make its first move.
  const isOwnPress = event.repeat || target.matches('a, button, summary');
  if (!cell || target.matches('[role="gridcell"], ol') || (isPress && isOwnPress)) return;
  // A first arrow only shows where the focus is.
  const isUsed =
    (event.key.startsWith('Arrow') && !event.shiftKey) || !cell.dispatchEvent(new KeyboardEvent(event.type, event));
  if (!isUsed) return;
  event.preventDefault();
  if (!cell.closest('[role="grid"]')?.matches(':focus-within')) cell.focus();
}
