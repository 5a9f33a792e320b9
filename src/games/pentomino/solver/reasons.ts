import { errorMaker, type TileboxError } from '../../../core/errors.ts';
import { cellAt, indexOf, isInside, region } from '../../../core/grid.ts';
import type { Solution } from '../../../core/solver.ts';
import { fitAt, nameCell } from '../placement.ts';
import type { Shape } from '../shape.ts';
import { areaOf, copiesLeft, mayStayOpen, openCells, type PentominoState, type Piece } from '../state.ts';
import { mismatchedColouring } from './colouring.ts';
import { pentominoReasons } from './reason-texts.ts';
import { openIndexes, trayArea } from './tray.ts';

/** Why there is no solution: a code, its parameters, and the English text. */
export type Reason = NonNullable<Solution['reason']>;

export const worded = errorMaker(pentominoReasons);
export const asReason = ({ code, params, reason }: TileboxError): Reason => ({ code, params, text: reason });

const needed = (state: PentominoState, cells: readonly number[]): number[] =>
  cells.filter((cell) => !mayStayOpen(state, cell));

const inTray = (state: PentominoState): Piece[] => state.pieces.filter((piece) => copiesLeft(state, piece) > 0);

/** An obstacle in the numbers of cells: of the board, or of one of its regions. */
function areaObstacle(state: PentominoState): TileboxError | undefined {
  const indexes = openIndexes(state);
  const area = trayArea(state);
  if (state.gaps) {
    return area > indexes.length ? worded('pentomino.too-many-pieces', { cells: indexes.length, area }) : undefined;
  }
  const cells = needed(state, indexes).length;
  if (area < cells) return worded('pentomino.too-few-pieces', { cells, area });

  // Bit n says that some choice of pieces covers n cells.
  let sums = 1n;
  for (const piece of state.pieces) {
    for (let copy = Math.min(copiesLeft(state, piece), indexes.length / areaOf(piece)); copy > 0; copy--) {
      sums = BigInt.asUintN(indexes.length + 1, sums | (sums << BigInt(areaOf(piece))));
    }
  }
  const canFill = (part: readonly number[]): boolean =>
    BigInt.asUintN(part.length + 1, sums) >> BigInt(needed(state, part).length) > 0n;
  if (!canFill(indexes)) {
    const [size, other] = new Set(inTray(state).map(areaOf));
    return other ? worded('pentomino.cell-count', { cells }) : worded('pentomino.not-a-multiple', { cells, size });
  }
  const unseen = new Set(indexes);
  for (const first of unseen) {
    const part = region(state, first, (_, to) => unseen.has(to));
    if (!canFill(part)) return worded('pentomino.region-count', { cell: nameCell(state, first), cells: part.length });
    for (const cell of part) unseen.delete(cell);
  }
  return undefined;
}

function colourObstacle(state: PentominoState): TileboxError | undefined {
  const mismatch = mismatchedColouring(state);
  if (!mismatch) return undefined;
  const { name, period, dark, light } = mismatch;
  return name === 'chessboard'
    ? worded('pentomino.chessboard', { dark, light })
    : worded(`pentomino.${name}`, { period, dark, light });
}

/** A piece that is needed and has no place, or a cell that needs a piece and can have none. */
export function fitObstacle(state: PentominoState): TileboxError | undefined {
  const open = openCells(state);
  const indexes = openIndexes(state);
  const uncovered = new Set(needed(state, indexes));
  const spare = state.gaps ? 0 : trayArea(state) - uncovered.size;
  const misfit = inTray(state).find(
    (piece) =>
      copiesLeft(state, piece) * areaOf(piece) > spare &&
      !indexes.some((anchor) => piece.orientations.some((shape) => fitAt(state, open, shape, anchor))),
  );
  if (misfit) return worded('pentomino.fits-nowhere', { piece: misfit.letter });

  const shapes = inTray(state).flatMap(({ orientations }) => orientations);
  for (const cell of uncovered) {
    const { x, y } = cellAt(state, cell);
    const covers = (shape: Shape): boolean =>
      shape.some((part) => {
        const anchor = { x: x - part.x + shape[0].x, y: y - part.y };
        const cells = isInside(state, anchor) ? fitAt(state, open, shape, indexOf(state, anchor)) : undefined;
        for (const covered of cells ?? []) uncovered.delete(covered);
        return cells !== undefined;
      });
    if (!shapes.some(covers)) return worded('pentomino.out-of-reach', { cell: nameCell(state, cell) });
  }
  return undefined;
}

/** The reason for no solution that the numbers of cells give. A search may start only where there is none. */
export function countingObstacle(state: PentominoState): Reason | undefined {
  const found = state.outline.includes(true) ? areaObstacle(state) : worded('pentomino.no-region');
  return found && asReason(found);
}

/** The reason for no solution, if there is one that takes no search. */
export function plainObstacle(state: PentominoState): Reason | undefined {
  const counted = countingObstacle(state);
  const found = counted ? undefined : (colourObstacle(state) ?? fitObstacle(state));
  return found ? asReason(found) : counted;
}
