import type { BoardLook } from '../../board/look.ts';
import type { Tile } from '../../board/tile.ts';
import { cellsAt, indexOf, sameCell } from '../../core/grid.ts';
import { labelOf, readCalendar } from '../../games/pentomino/calendar-labels.ts';
import { isFull, type PentominoEvent, type PentominoState, type Placement } from '../../games/pentomino/state.ts';
import type { Venue } from '../../ui/venue.ts';
import { defs, drawWell, spriteOf } from './art.ts';
import { messages } from './messages/index.ts';

/** A piece is known by its letter, and a copy by where it lies. */
export function tileIdOf({ pieces }: PentominoState, { letter, cells }: Placement): string {
  return pieces.some((piece) => piece.letter === letter && piece.copies > 1) ? `${letter}${cells}` : letter;
}

const tileOf = (state: PentominoState, placement: Placement, venue: Venue): Tile => ({
  id: tileIdOf(state, placement),
  ...spriteOf(placement.letter, cellsAt(state, placement.cells), venue, state.set),
});

export const placementAt = (state: PentominoState, index: number): Placement | undefined =>
  state.placed.find(({ cells }) => cells.includes(index));

const SETTLE: Keyframe[] = [{ scale: 1.07, opacity: 0.85 }, { scale: 0.985, offset: 0.7 }, { scale: 1 }];
const RISE: Keyframe[] = [{ scale: 1 }, { scale: 1.08, opacity: 0 }];
const CHEER: Keyframe[] = [{ scale: 1 }, { scale: 1.06, offset: 0.4 }, { scale: 1 }];

export const look: BoardLook<PentominoState, PentominoEvent> = {
  defs,
  gutter: 0.26,
  tiles: (state, venue) => state.placed.map((placement) => tileOf(state, placement, venue)),
  backdrop: drawWell,
  cellName(state, cell, venue) {
    const t = messages(venue);
    const index = indexOf(state, cell);
    const letter = placementAt(state, index)?.letter;
    if (letter) return t('cell.piece', { letter });
    const kind = t(state.optional?.[index] ? 'cell.optional' : state.outline[index] ? 'cell.empty' : 'cell.none');
    const labelled = readCalendar(state)?.cells.find((one) => sameCell(one, cell));
    return labelled ? `${labelOf(venue.locale(), labelled)}, ${kind}` : kind;
  },
  async animate(stage, events, before, after) {
    const lifted = events.find(({ type }) => type === 'lifted');
    const placed = events.find(({ type }) => type === 'placed');
    stage.sound(placed ? 'place' : 'select');
    if (!placed) return lifted && stage.remove(tileIdOf(before, lifted), { duration: 130 }, RISE);
    stage.sync(look.tiles(after, stage.venue));
    await stage.animate(tileIdOf(after, placed), SETTLE, { duration: 150 });
    if (!isFull(after)) return;
    const step = 200 / after.placed.length;
    await Promise.all(after.placed.map((one, at) => stage.animate(tileIdOf(after, one), CHEER, { delay: at * step })));
  },
};
