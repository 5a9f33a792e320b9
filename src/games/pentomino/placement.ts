import { coreError } from '../../core/core-errors.ts';
import type { TileboxError } from '../../core/errors.ts';
import { type Cell, cellAt, cellsAt, indexOf, isInside, readCell, type Size, writeCell } from '../../core/grid.ts';
import { pentominoError } from './errors.ts';
import { FLIPPED, normalise, poseShape, type Shape, sameShape } from './shape.ts';
import { MOST_CELLS, type Piece, type Placement } from './state.ts';

const EXAMPLE = 'V:6,0+7,0+8,0+8,1+8,2';

/** A move, taken apart. */
export interface Move {
  readonly letter: string;
  /** A cell of the copy that is meant, where a piece has several. */
  readonly at?: number;
  /** Where the piece goes; `undefined` lifts it. */
  readonly cells?: readonly number[];
}

export const nameCell = (size: Size, index: number): string => writeCell(cellAt(size, index));

export function readMove(size: Size, move: string): Move {
  const match = /^([A-Z\d])(?:@([^:]*))?:(.+)$/.exec(move.toUpperCase());
  if (!match) throw coreError('move.malformed', { found: move, expected: EXAMPLE });
  const [, letter, at, target] = match;
  const read = (cell: string): number => indexOf(size, readCell(size, cell, move, EXAMPLE));
  const cells = target === 'OFF' ? undefined : target.split('+', MOST_CELLS + 1).map(read);
  return { letter, at: at === undefined ? undefined : read(at), cells: cells?.sort((a, b) => a - b) };
}

export function writeMove(size: Size, { letter, at, cells }: Move): string {
  const target = cells?.map((cell) => nameCell(size, cell)).join('+') ?? 'off';
  return `${letter}${at === undefined ? '' : `@${nameCell(size, at)}`}:${target}`;
}

/** The move that takes a placed piece to other cells or, without them, off the board. */
export const moveFrom = (size: Size, piece: Piece, from: Placement, cells?: readonly number[]): string =>
  writeMove(size, { letter: piece.letter, at: piece.copies > 1 ? from.cells[0] : undefined, cells });

export const shapeOn = (size: Size, cells: readonly number[]): Shape => normalise(cellsAt(size, cells));

export const canLieAs = (piece: Piece, shape: Shape): boolean =>
  piece.orientations.some((orientation) => sameShape(orientation, shape));

/** Why a piece cannot lie on these cells, as far as its shape goes. */
export function shapeError(size: Size, piece: Piece, cells: readonly number[]): TileboxError | undefined {
  const shape = shapeOn(size, cells);
  if (canLieAs(piece, shape)) return undefined;
  const code = canLieAs(piece, poseShape(shape, FLIPPED)) ? 'pentomino.flipped' : 'pentomino.wrong-shape';
  return pentominoError(code, { piece: piece.letter });
}

export function findPiece(pieces: readonly Piece[], letter: string): Piece {
  const piece = pieces.find((one) => one.letter === letter);
  if (piece) return piece;
  throw pentominoError('pentomino.unknown-piece', { found: letter, expected: pieces.map((p) => p.letter).join(' ') });
}

/** The cells that a shape covers with its first cell on `anchor`, if they are all open. */
export function fitAt(size: Size, open: readonly boolean[], shape: Shape, anchor: number): number[] | undefined {
  const { x, y } = cellAt(size, anchor);
  const cells: number[] = [];
  for (const part of shape) {
    const cell: Cell = { x: x + part.x - shape[0].x, y: y + part.y };
    if (!isInside(size, cell) || !open[indexOf(size, cell)]) return undefined;
    cells.push(indexOf(size, cell));
  }
  return cells;
}

/** Every set of open cells on which a piece can lie. */
export function everyFit(size: Size, open: readonly boolean[], piece: Piece): number[][] {
  return open
    .flatMap((isOpen, anchor) => (isOpen ? piece.orientations.map((shape) => fitAt(size, open, shape, anchor)) : []))
    .filter((cells) => cells !== undefined);
}
