import { type Cell, cellAt } from '../../../core/grid.ts';
import { poseShape, sizeOf } from '../shape.ts';
import { ascending, mayStayOpen, openCells, type PentominoState, type Placement } from '../state.ts';
import { copiesInTray, gapOf, liesOf } from './tray.ts';

/** One way for a piece to lie, as distances along the scan from its first cell. */
export interface Orientation {
  /** An index into the state's pieces, or the gap. */
  readonly piece: number;
  /** An index into `liesOf(state)`. */
  readonly lie: number;
  readonly offsets: readonly number[];
}

/** What is left to do: the slots still open, and the copies of each piece still in the tray. */
export interface Remainder {
  readonly open: Uint8Array;
  readonly copies: Int32Array;
}

/**
 * A position as the search sees it. The open cells are posed, and their rows or diagonals are laid end to end as
 * slots. Closed slots part one line from the next, so a piece that would wrap around an edge always collides with one.
 */
export interface Layout extends Remainder {
  readonly state: PentominoState;
  /** Slots from a cell to the one on its right. */
  readonly across: number;
  /** Slots from a cell to the one below. */
  readonly down: number;
  /** For each slot, 1 if it may stay open. */
  readonly optional: Uint8Array;
  /** The board's cell at each open slot. */
  readonly cellOf: Int32Array;
  /** Every way to lie of the pieces in the tray, as far as it fits the bounds of the open cells. */
  readonly orientations: readonly Orientation[];
  /** Set to leave out the solutions in which a piece lies only on `?` cells, where nothing needs it. */
  readonly sparing?: boolean;
}

/** A scan is a pose of the board, read by rows; or a pose plus this, read by diagonals. */
export const DIAGONALLY = 8;

/** The fewest slots from one diagonal to the next at which cells are neighbours exactly if their slots are. */
function diagonalStride(cells: readonly Cell[]): number {
  for (let down = 2; ; down++) {
    const bySlot = new Map(cells.map((cell) => [cell.x * (down + 1) + cell.y * down, cell]));
    const isTrue = ([slot, { x, y }]: [number, Cell]): boolean =>
      (bySlot.get(slot + down + 1)?.y ?? y) === y && (bySlot.get(slot + down)?.x ?? x) === x;
    if (bySlot.size === cells.length && [...bySlot].every(isTrue)) return down;
  }
}

export function layOut(state: PentominoState, scan: number): Layout {
  const pose = scan % DIAGONALLY;
  const cells = openCells(state).flatMap((isOpen, index) => (isOpen ? { ...cellAt(state, index), index } : []));
  const posed = poseShape(cells, pose);
  const { width, height } = sizeOf(posed);
  const down = scan < DIAGONALLY ? width + 1 : diagonalStride(posed);
  const across = scan < DIAGONALLY ? 1 : down + 1;
  const offsetsOf = (shape: readonly Cell[]): number[] => {
    const slots = shape.map(({ x, y }) => x * across + y * down);
    const first = Math.min(...slots);
    return slots.map((slot) => slot - first);
  };
  const slots = offsetsOf(posed);
  const open = new Uint8Array(Math.max(0, ...slots) + 1);
  const optional = new Uint8Array(open.length);
  const cellOf = new Int32Array(open.length);
  for (const [at, { index }] of posed.entries()) {
    cellOf[slots[at]] = index;
    open[slots[at]] = 1;
    optional[slots[at]] = Number(mayStayOpen(state, index));
  }
  const copies = copiesInTray(state);
  const orientations = liesOf(state).flatMap(({ piece, shape }, lie) => {
    const turned = copies[piece] > 0 ? poseShape(shape, pose) : undefined;
    if (!turned?.every(({ x, y }) => x < width && y < height)) return [];
    return { piece, lie, offsets: offsetsOf(turned).sort((a, b) => a - b) };
  });
  return { state, across, down, open, optional, copies, cellOf, orientations };
}

/** The poses in which rows run along the short side of the open cells. */
export function narrowPoses(state: PentominoState): number[] {
  const cells = openCells(state).flatMap((isOpen, index) => (isOpen ? cellAt(state, index) : []));
  const { width, height } = sizeOf(poseShape(cells, 0));
  return [...(width <= height ? [0, 2, 4, 6] : []), ...(width >= height ? [1, 3, 5, 7] : [])];
}

/** A piece on the board as one number, which holds its orientation and the slot of its first cell. */
export type Laid = number;

const SLOT_BITS = 15;

export const laid = (orientation: number, slot: number): Laid => (orientation << SLOT_BITS) | slot;
export const orientationIn = (piece: Laid): number => piece >> SLOT_BITS;
export const slotIn = (piece: Laid): number => piece & ((1 << SLOT_BITS) - 1);

export function fits(
  layout: Layout,
  { open, copies }: Remainder,
  { piece, offsets }: Orientation,
  slot: number,
): boolean {
  if (copies[piece] === 0 || (piece === gapOf(layout.state) && !layout.optional[slot])) return false;
  for (let part = 0; part < offsets.length; part++) if (open[slot + offsets[part]] !== 1) return false;
  return true;
}

/** The board's cells under a laid piece, in ascending order. */
export const cellsUnder = ({ orientations, cellOf }: Layout, piece: Laid): number[] =>
  ascending(orientations[orientationIn(piece)].offsets.map((offset) => cellOf[slotIn(piece) + offset]));

/** Laid pieces as placements, without the gaps. */
export const placementsOf = (layout: Layout, pieces: readonly Laid[]): Placement[] =>
  pieces.flatMap((one) => {
    const piece = layout.state.pieces[layout.orientations[orientationIn(one)].piece];
    return piece ? { letter: piece.letter, cells: cellsUnder(layout, one) } : [];
  });
