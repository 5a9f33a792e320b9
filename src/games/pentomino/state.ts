import type { Cell } from '../../core/grid.ts';
import type { CommonState } from '../../core/level.ts';

/** One kind of piece in a board's set. */
export interface Piece {
  /** Its name: a capital letter or a digit. */
  readonly letter: string;
  /** How often it may be used. */
  readonly copies: number;
  /** Each way in which it may lie, as cells in reading order. The first is the shape as it was defined. */
  readonly orientations: readonly (readonly Cell[])[];
}

/** A piece on the board. */
export interface Placement {
  /** The piece's letter. */
  readonly letter: string;
  /** The cells that it covers, as ascending indexes: `y * width + x`. */
  readonly cells: readonly number[];
}

/** A position of Pentominoes. */
export interface PentominoState extends CommonState {
  /** For each cell, row by row, whether it belongs to the board. */
  readonly outline: readonly boolean[];
  /** The set of pieces, in the order of their letters. */
  readonly pieces: readonly Piece[];
  /** Whether pieces may be turned over. */
  readonly flip: boolean;
  /** The pieces on the board, in the order of their first cells. */
  readonly placed: readonly Placement[];
}

/** What a move did. A piece that moves is first `lifted` from its old cells, then `placed` on its new ones. */
export interface PentominoEvent extends Placement {
  /** Whether the piece left these cells or came to them. */
  readonly type: 'lifted' | 'placed';
}

export const MOST_CELLS = 400;

export const inOrder = (placed: readonly Placement[]): Placement[] =>
  placed.toSorted((a, b) => a.cells[0] - b.cells[0]);

export const areaOf = (piece: Piece): number => piece.orientations[0].length;

/** For each cell, the placement that covers it. */
export function coverOf({ outline, placed }: Pick<PentominoState, 'outline' | 'placed'>): (Placement | undefined)[] {
  const cover = Array<Placement | undefined>(outline.length).fill(undefined);
  for (const placement of placed) for (const cell of placement.cells) cover[cell] = placement;
  return cover;
}

/** For each cell, whether it is still to be filled. */
export const openCells = (state: PentominoState): boolean[] =>
  coverOf(state).map((placement, cell) => state.outline[cell] && !placement);

export const copiesLeft = ({ placed }: Pick<PentominoState, 'placed'>, { letter, copies }: Piece): number =>
  copies - placed.filter((placement) => placement.letter === letter).length;

export const isFull = (state: PentominoState): boolean => state.placed.length > 0 && !openCells(state).includes(true);
