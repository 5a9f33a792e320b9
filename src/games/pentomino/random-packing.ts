import type { Chance } from '../../core/chance.ts';
import type { Deal } from '../../core/game.ts';
import { cellAt, indexOf } from '../../core/grid.ts';
import { writeLevel } from '../../core/text/write.ts';
import { pentominoError } from './errors.ts';
import { coveringPieces } from './gaps.ts';
import { pack } from './packing.ts';
import { writeMove } from './placement.ts';
import { poseShape, posesFor, sizeOf } from './shape.ts';
import { areaOf, inOrder, type PentominoState, type Placement } from './state.ts';
import { format, snapshot } from './text.ts';

/** Short tries in fresh orders find most packings soonest; the last is long enough to settle any 60 cells but the worst. */
const STEPS_BY_TRY = [...Array<number>(24).fill(20_000), 3_000_000];

/** Some way to fill an empty board. It is searched from a random corner, with rows along the short side. */
export function randomPacking(board: PentominoState, chance: Chance): Placement[] {
  const cells = board.outline.flatMap((isCell, index) => (isCell ? { ...cellAt(board, index), index } : []));
  const set = coveringPieces(board);
  const areas = set.map(areaOf);
  const isHopeless =
    set.reduce((sum, piece) => sum + piece.copies * areaOf(piece), 0) < cells.length ||
    (new Set(areas).size === 1 && cells.length % areas[0] > 0);
  const upright = posesFor(true).filter((pose) => pose % 2 === Number(board.width > board.height));
  for (const steps of isHopeless ? [] : STEPS_BY_TRY) {
    const pose = chance.pick(upright);
    const posed = poseShape(cells, pose);
    const size = sizeOf(posed);
    const original = new Map(posed.map((cell) => [indexOf(size, cell), cell.index]));
    const open = Array.from({ length: size.width * size.height }, (_, index) => original.has(index));
    const pieces = chance.shuffle([...set]).map((piece) => ({
      ...piece,
      orientations: chance.shuffle(piece.orientations.map((shape) => poseShape(shape, pose))),
    }));
    const { packings, exhausted } = pack(size, open, pieces, 1, steps);
    if (exhausted) break;
    const unpose = (posedCells: readonly number[]): number[] =>
      posedCells.map((cell) => original.get(cell) ?? 0).sort((a, b) => a - b);
    // A piece that covers no cell in need of one would come after the win.
    const packing = packings[0]?.map(({ letter, cells: own }) => ({ letter, cells: unpose(own) }));
    if (packing)
      return packing.filter(({ letter, cells: own }) => letter && own.some((cell) => !board.optional?.[cell]));
  }
  throw pentominoError('pentomino.no-deal');
}

/** The deal in which some pieces of a solution are in place. */
export function dealOf(board: PentominoState, packing: readonly Placement[], placed: readonly Placement[]): Deal {
  return {
    board: writeLevel(format, snapshot({ ...board, placed: inOrder(placed) })),
    solution: inOrder(packing.filter((one) => !placed.includes(one))).map((one) => writeMove(board, one)),
  };
}
