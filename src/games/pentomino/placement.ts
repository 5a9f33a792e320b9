import { coreError } from '../../core/core-errors.ts';
import type { TileboxError } from '../../core/errors.ts';
import { type Cell, cellAt, cellsAt, indexOf, isInside, type Size, writeCell } from '../../core/grid.ts';
import { pentominoError } from './errors.ts';
import { parseMove, spell } from './moves.ts';
import { FLIPPED, normalise, poseShape, posesFor, type Shape, sameShape } from './shape.ts';
import type { Piece, Placement } from './state.ts';

/** A move on one board, with its cells as indexes. */
export interface Move {
  readonly letter: string;
  /** A cell of the copy that is meant, where a piece has several. */
  readonly at?: number;
  /** Where the piece goes; `undefined` lifts it. */
  readonly cells?: readonly number[];
}

export const nameCell = (size: Size, index: number): string => writeCell(cellAt(size, index));

export function readMove(size: Size, text: string): Move {
  const move = parseMove(text);
  const locate = (cell: Cell): number => {
    if (!isInside(size, cell)) throw coreError('move.off-board', { cell: writeCell(cell) });
    return indexOf(size, cell);
  };
  const cells = move.type === 'place' ? move.cells.map(locate).sort((a, b) => a - b) : undefined;
  return { letter: move.piece, at: move.at && locate(move.at), cells };
}

export function writeMove(size: Size, { letter, at, cells }: Move): string {
  const which = { piece: letter, at: at === undefined ? undefined : cellAt(size, at) };
  return spell(cells ? { type: 'place', ...which, cells: cellsAt(size, cells) } : { type: 'lift', ...which });
}

/** The move that takes a placed piece to other cells or, without them, off the board. */
export const moveFrom = (size: Size, piece: Piece, from: Placement, cells?: readonly number[]): string =>
  writeMove(size, { letter: piece.letter, at: piece.copies > 1 ? from.cells[0] : undefined, cells });

export const shapeOn = (size: Size, cells: readonly number[]): Shape => normalise(cellsAt(size, cells));

export const canLieAs = (piece: Piece, shape: Shape): boolean =>
  piece.orientations.some((orientation) => sameShape(orientation, shape));

/** Whether cells in ascending order have exactly this shape. */
function haveShape({ width }: Size, cells: readonly number[], shape: Shape): boolean {
  const left = (cells[0] % width) - shape[0].x;
  const corner = cells[0] - shape[0].x;
  for (let at = 0; at < shape.length; at++) {
    const { x, y } = shape[at];
    if (cells[at] !== corner + y * width + x || left + x < 0 || left + x >= width) return false;
  }
  return cells.length === shape.length;
}

/** Why a piece cannot lie on these cells, as far as its shape goes. */
export function shapeError(size: Size, piece: Piece, cells: readonly number[]): TileboxError | undefined {
  for (const orientation of piece.orientations) if (haveShape(size, cells, orientation)) return undefined;
  const shape = shapeOn(size, cells);
  if (canLieAs(piece, shape)) return undefined;
  const poses = posesFor(true).filter((pose) => canLieAs(piece, poseShape(shape, pose)));
  const onlyFlipped = poses.includes(FLIPPED) && poses.every((pose) => pose >= FLIPPED);
  const cause = poses.length === 0 ? 'wrong-shape' : onlyFlipped ? 'flipped' : 'turned';
  return pentominoError(`pentomino.${cause}`, { piece: piece.letter });
}

export function findPiece(pieces: readonly Piece[], letter: string): Piece {
  const piece = pieces.find((one) => one.letter === letter);
  if (piece) return piece;
  throw pentominoError('pentomino.unknown-piece', { found: letter, expected: pieces.map((p) => p.letter).join(' ') });
}

/** The cells that a shape covers with its first cell on `anchor`, if they are all open. */
export function fitAt(size: Size, open: readonly boolean[], shape: Shape, anchor: number): number[] | undefined {
  const { width, height } = size;
  const [left, top] = [(anchor % width) - shape[0].x, Math.floor(anchor / width)];
  for (const { x, y } of shape) {
    if (left + x < 0 || left + x >= width || top + y >= height || !open[(top + y) * width + left + x]) return undefined;
  }
  return shape.map(({ x, y }) => (top + y) * width + left + x);
}

/** Every set of open cells on which a piece can lie. */
export function everyFit(size: Size, open: readonly boolean[], piece: Piece): number[][] {
  const fits: number[][] = [];
  for (let anchor = open.indexOf(true); anchor >= 0; anchor = open.indexOf(true, anchor + 1)) {
    for (const shape of piece.orientations) {
      const cells = fitAt(size, open, shape, anchor);
      if (cells) fits.push(cells);
    }
  }
  return fits;
}
