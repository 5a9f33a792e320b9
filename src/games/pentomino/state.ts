import type { Cell } from '../../core/grid.ts';
import type { CommonState } from '../../core/level.ts';

/** One kind of piece in a board's set. */
export interface Piece {
  /** Its name: a capital letter or a digit, or up to four of them. */
  readonly letter: string;
  /** How often it may be used. */
  readonly copies: number;
  /** Set if there is any number of it. `copies` is then as many as a board can hold. */
  readonly unlimited?: boolean;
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
  /** `false` if pieces may not be turned. */
  readonly rotate?: boolean;
  /** The named set that the pieces come from, if any. */
  readonly set?: string;
  /** Set if the aim is to place every piece, and any cell may stay open. */
  readonly gaps?: boolean;
  /** For each cell, whether it may stay open. Absent if the board has no `?`. */
  readonly optional?: readonly boolean[];
  /** The pieces on the board, in the order of their first cells. */
  readonly placed: readonly Placement[];
  /** For each cell, the identity of the piece on it, or 0. A piece keeps its identity as it moves. */
  readonly ids?: readonly number[];
}

/** A piece left these cells. One that moves is then `placed`, with the same identity. */
export interface PieceLifted extends Placement {
  readonly type: 'lifted';
  /** The piece's identity, which tells copies apart. */
  readonly id: number;
}

/** A piece came to these cells. */
export interface PiecePlaced extends Placement {
  readonly type: 'placed';
  /** The piece's identity, which tells copies apart. */
  readonly id: number;
}

/** What a move did. */
export type PentominoEvent = PieceLifted | PiecePlaced;

export const MOST_CELLS = 400;

/** Sorts a piece's few cells in place. For so few, `sort` spends most of its time on setting up. */
export function ascending(cells: number[]): number[] {
  for (let next = 1; next < cells.length; next++) {
    const cell = cells[next];
    let at = next;
    for (; at > 0 && cells[at - 1] > cell; at--) cells[at] = cells[at - 1];
    cells[at] = cell;
  }
  return cells;
}

export const inOrder = (placed: readonly Placement[]): Placement[] =>
  placed.toSorted((a, b) => a.cells[0] - b.cells[0]);

export const areaOf = (piece: Piece): number => piece.orientations[0].length;

/** For each cell, the placement that covers it. */
export function coverOf({ outline, placed }: Pick<PentominoState, 'outline' | 'placed'>): (Placement | undefined)[] {
  const cover = Array<Placement | undefined>(outline.length).fill(undefined);
  for (const placement of placed) for (const cell of placement.cells) cover[cell] = placement;
  return cover;
}

/** For each cell, whether a piece may still go there. */
export const openCells = (state: PentominoState): boolean[] =>
  coverOf(state).map((placement, cell) => state.outline[cell] && !placement);

export const copiesLeft = ({ placed }: Pick<PentominoState, 'placed'>, { letter, copies }: Piece): number =>
  placed.reduce((left, placement) => (placement.letter === letter ? left - 1 : left), copies);

/** The names of the pieces still in the tray, one for each copy. Those of which there is any number are left out. */
export function unusedPieces(state: PentominoState): string[] {
  const unused: string[] = [];
  for (const piece of state.pieces)
    for (let left = piece.unlimited ? 0 : copiesLeft(state, piece); left > 0; left--) unused.push(piece.letter);
  return unused;
}

/** Whether a cell of the board needs no piece on it. */
export const mayStayOpen = ({ gaps, optional }: PentominoState, cell: number): boolean =>
  gaps === true || optional?.[cell] === true;

/** How a cell is written while no piece is on it. */
export const bareCell = ({ outline, optional }: PentominoState, cell: number): string =>
  optional?.[cell] ? '?' : outline[cell] ? '#' : '.';

/** Whether a position is a solution: every cell that needs a piece has one or, with gaps, every piece is placed. */
export const isFull = (state: PentominoState): boolean =>
  state.gaps
    ? unusedPieces(state).length === 0
    : state.outline.includes(true) && openCells(state).every((isOpen, cell) => !isOpen || mayStayOpen(state, cell));

/** The least identity of a piece's copies that is not among `ids`. Each kind of piece has numbers of its own. */
export function freeId(pieces: readonly Piece[], letter: string, ids: readonly number[]): number {
  const taken = new Set(ids);
  let id = pieces.findIndex((piece) => piece.letter === letter) + 1;
  while (taken.has(id)) id += pieces.length;
  return id;
}

/** For each cell, the identity of the piece on it, or 0. Pieces that a program put there itself are given one. */
export function idsOf({ outline, pieces, placed, ids: given }: PentominoState): number[] {
  const ids = outline.map(() => 0);
  for (const { letter, cells } of placed) {
    const id = given?.[cells[0]] || freeId(pieces, letter, ids.concat(given ?? []));
    for (const cell of cells) ids[cell] = id;
  }
  return ids;
}
