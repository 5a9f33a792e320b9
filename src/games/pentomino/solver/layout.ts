import { cellAt } from '../../../core/grid.ts';
import { poseShape, sizeOf } from '../shape.ts';
import { copiesLeft, openCells, type PentominoState, type Placement } from '../state.ts';

/** One way for a piece to lie, as distances along the scan from its first cell. */
export interface Orientation {
  /** An index into the state's pieces. */
  readonly piece: number;
  readonly offsets: readonly number[];
}

/** What is left to do: the slots still open, and the copies of each piece still in the tray. */
export interface Remainder {
  readonly open: Uint8Array;
  readonly copies: Int32Array;
}

/**
 * A position as the search sees it. The open cells are posed so that rows run along the short side, and laid end to
 * end as slots. One closed slot ends each row, so a piece that would wrap around an edge always collides with it.
 */
export interface Layout extends Remainder {
  readonly state: PentominoState;
  /** Slots from one row to the next. */
  readonly stride: number;
  /** The board's cell at each open slot. */
  readonly cellOf: Int32Array;
  /** The slot of each open cell of the board. */
  readonly slotOf: Int32Array;
  /** Every way to lie of the pieces in the tray, as far as it fits the bounds of the open cells. */
  readonly orientations: readonly Orientation[];
}

export function layOut(state: PentominoState, pose: number): Layout {
  const cells = openCells(state).flatMap((isOpen, index) => (isOpen ? { ...cellAt(state, index), index } : []));
  const posed = poseShape(cells, pose);
  const { width, height } = sizeOf(posed);
  const stride = width + 1;
  const open = new Uint8Array(stride * height);
  const cellOf = new Int32Array(open.length);
  const slotOf = new Int32Array(state.outline.length);
  for (const { x, y, index } of posed) {
    slotOf[index] = y * stride + x;
    cellOf[slotOf[index]] = index;
    open[slotOf[index]] = 1;
  }
  const copies = Int32Array.from(state.pieces, (piece) => copiesLeft(state, piece));
  const orientations = state.pieces.flatMap((kind, piece) =>
    (copies[piece] > 0 ? kind.orientations : [])
      .map((shape) => poseShape(shape, pose))
      .filter((shape) => shape.every(({ x, y }) => x < width && y < height))
      .map((shape) => ({ piece, offsets: shape.map(({ x, y }) => y * stride + x - shape[0].x) })),
  );
  return { state, stride, open, copies, cellOf, slotOf, orientations };
}

/** The poses in which rows run along the short side of the open cells. */
export function narrowPoses(state: PentominoState): number[] {
  const cells = openCells(state).flatMap((isOpen, index) => (isOpen ? cellAt(state, index) : []));
  const { width, height } = sizeOf(poseShape(cells, 0));
  return [...(width <= height ? [0, 2, 4, 6] : []), ...(width >= height ? [1, 3, 5, 7] : [])];
}

/** A piece on the board as one number, which holds its orientation and the slot of its first cell. */
export type Laid = number;

const SLOT_BITS = 13;

export const laid = (orientation: number, slot: number): Laid => (orientation << SLOT_BITS) | slot;
export const orientationIn = (piece: Laid): number => piece >> SLOT_BITS;
export const slotIn = (piece: Laid): number => piece & ((1 << SLOT_BITS) - 1);

export const fits = ({ open, copies }: Remainder, { piece, offsets }: Orientation, slot: number): boolean =>
  copies[piece] > 0 && offsets.every((offset) => open[slot + offset] === 1);

export function placementOf({ state, orientations, cellOf }: Layout, piece: Laid): Placement {
  const orientation = orientations[orientationIn(piece)];
  return {
    letter: state.pieces[orientation.piece].letter,
    cells: orientation.offsets.map((offset) => cellOf[slotIn(piece) + offset]).sort((a, b) => a - b),
  };
}
