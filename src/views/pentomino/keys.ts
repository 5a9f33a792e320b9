import { focusBoard, isKeyTaken, letterOf } from '../../board/keys.ts';
import { cellOf } from '../../board/pointer.ts';
import { indexOf } from '../../core/grid.ts';
import { FLIP, type Hand, TURN, TURN_BACK } from './hand.ts';
import { placementAt } from './look.ts';

/** The page's keys and the two for turning. A piece of the player's own with such a letter is taken from the tray. */
const RESERVED = 'HGMRE';

function actionOf(event: KeyboardEvent, hand: Hand): (() => void) | undefined {
  const state = hand.play.state.peek();
  const key = letterOf(event).toUpperCase();
  const cell = cellOf(event.target) ?? hand.cursor.peek();
  const placement = cell && placementAt(state, indexOf(state, cell));
  if (key === 'R') return () => hand.turn(event.shiftKey ? TURN_BACK : TURN);
  if (key === 'E') return () => hand.turn(FLIP);
  if (key === 'ESCAPE') return () => hand.release();
  if (hand.carry.peek()) return undefined;
  if (placement && (key === 'DELETE' || key === 'BACKSPACE')) return () => hand.lift(placement);
  const names = state.pieces.flatMap(({ letter }) => (letter[0] === key ? letter : []));
  if (RESERVED.includes(key) || names.length === 0) return undefined;
  return () => {
    // Where several names start with the key, each press takes the next.
    hand.take(names[(names.indexOf(hand.held.peek() ?? '') + 1) % names.length]);
    if (!hand.cursor.peek()) focusBoard(hand.play.venue);
  };
}

/** The game's keys work wherever the focus is, also in the middle of a drag. */
export function onKey(event: KeyboardEvent, hand: Hand): void {
  if (event.ctrlKey || event.metaKey || event.altKey || isKeyTaken(event, hand.play.venue)) return;
  const action = actionOf(event, hand);
  if (action) event.preventDefault();
  action?.();
}
