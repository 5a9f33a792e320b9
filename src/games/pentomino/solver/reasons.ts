import { errorMaker, type TileboxError } from '../../../core/errors.ts';
import { type Cell, cellsAt, region } from '../../../core/grid.ts';
import type { Solution } from '../../../core/solver.ts';
import { nameCell } from '../placement.ts';
import { areaOf, copiesLeft, openCells, type PentominoState } from '../state.ts';

/** Why a position has no solution. */
export const pentominoReasons = {
  'pentomino.no-region': 'No region is drawn: mark the cells to fill with #.',
  'pentomino.too-few-pieces': 'The number of cells to fill is {cells}, and the pieces left cover only {area}.',
  'pentomino.not-a-multiple': 'The number of cells to fill is {cells}, which is not a multiple of {size}.',
  'pentomino.cell-count': 'The number of cells to fill is {cells}, and no choice of the pieces left adds up to that.',
  'pentomino.region-count': 'The region at {cell} has a cell count of {cells}, which the pieces left cannot make up.',
  'pentomino.chessboard':
    'Coloured like a chessboard, the cells to fill are {dark} dark and {light} light, which the pieces cannot match.',
  'pentomino.needs-flip': 'Flipping is switched off, and every solution turns a piece over.',
} as const;

export type Reason = NonNullable<Solution['reason']>;

const worded = errorMaker(pentominoReasons);
const asReason = ({ code, params, reason }: TileboxError): Reason => ({ code, params, text: reason });

export const needsFlip = (): Reason => asReason(worded('pentomino.needs-flip'));

const darkCount = (cells: readonly Cell[]): number => cells.filter(({ x, y }) => (x + y) % 2 === 0).length;

function obstacle(state: PentominoState): TileboxError | undefined {
  if (!state.outline.includes(true)) return worded('pentomino.no-region');
  const open = openCells(state);
  const indexes = open.flatMap((isOpen, index) => (isOpen ? index : []));
  const cells = indexes.length;
  const tray = state.pieces.flatMap((piece) => Array.from({ length: copiesLeft(state, piece) }, () => piece));
  const sizes = tray.map(areaOf);
  const area = sizes.reduce((sum, size) => sum + size, 0);
  if (new Set(sizes).size === 1 && cells % sizes[0] > 0) {
    return worded('pentomino.not-a-multiple', { cells, size: sizes[0] });
  }
  if (area < cells) return worded('pentomino.too-few-pieces', { cells, area });

  // Bit n says that some choice of pieces covers n cells.
  const sums = sizes.reduce((bits, size) => BigInt.asUintN(cells + 1, bits | (bits << BigInt(size))), 1n);
  const canMake = (count: number): boolean => ((sums >> BigInt(count)) & 1n) === 1n;
  if (!canMake(cells)) return worded('pentomino.cell-count', { cells });
  const seen = new Set<number>();
  for (const first of indexes) {
    if (seen.has(first)) continue;
    const part = region(state, first, (_, to) => open[to]);
    if (!canMake(part.length))
      return worded('pentomino.region-count', { cell: nameCell(state, first), cells: part.length });
    for (const cell of part) seen.add(cell);
  }

  const dark = darkCount(cellsAt(state, indexes));
  const mostSkew = state.pieces.reduce(
    (sum, piece) => sum + copiesLeft(state, piece) * Math.abs(2 * darkCount(piece.orientations[0]) - areaOf(piece)),
    0,
  );
  return Math.abs(2 * dark - cells) > mostSkew
    ? worded('pentomino.chessboard', { dark, light: cells - dark })
    : undefined;
}

/** The reason for no solution, if there is one that takes no search. */
export function plainObstacle(state: PentominoState): Reason | undefined {
  const found = obstacle(state);
  return found && asReason(found);
}
