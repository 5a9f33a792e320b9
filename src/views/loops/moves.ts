import { type Cell, cellsAt, indexOf, writeCell } from '../../core/grid.ts';
import { shapePoints } from '../../games/loops/shapes.ts';
import { isLocked, lineCells, writeShift } from '../../games/loops/shifts.ts';
import type { LoopsEvent, LoopsState, Shift } from '../../games/loops/state.ts';
import type { Handle } from '../../play/handle.ts';
import { messages } from './messages/index.ts';
import { looksOf } from './tiles.ts';

export type LoopsPlay = Handle<LoopsState, LoopsEvent>;

export function playShift(play: LoopsPlay, shift: Shift): boolean {
  const state = play.state.peek();
  if (!isLocked(state, shift)) return play.move(writeShift(shift));
  play.refuse(messages(play.venue)('locked'), cellsAt(state, lineCells(state, shift)));
  return false;
}

/** A tap pops a shape in arcade. Anywhere else it does nothing, so it says what would. */
export function playCell(play: LoopsPlay, cell: Cell, byKey: boolean): void {
  if (play.status.peek() !== 'playing') return;
  const state = play.state.peek();
  const { shape } = looksOf(state)[indexOf(state, cell)];
  if (state.mode !== 'arcade' || !shape) play.say(messages(play.venue)(byKey ? 'how.keys' : 'how.pointer'));
  else if (shape.closed) play.move(writeCell(cell));
  else
    play.refuse(
      messages(play.venue)('still-open', { points: shapePoints(shape.cells.length) }),
      cellsAt(state, shape.cells),
    );
}
