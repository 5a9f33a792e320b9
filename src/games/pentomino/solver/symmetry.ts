import { cellAt } from '../../../core/grid.ts';
import { includesAll } from '../pattern.ts';
import { canLieAs } from '../placement.ts';
import { FLIPPED, poseShape, posesFor, sameShape } from '../shape.ts';
import { ascending, bareCell, type PentominoState, type Placement } from '../state.ts';
import { gapOf, liesOf } from './tray.ts';

/** A turn or flip that takes a board to itself, and so solutions to solutions. */
export interface Symmetry {
  /** Whether it turns the board over though the pieces may not be, so that each becomes its mirror twin. */
  readonly swapsHands: boolean;
  /** The cell to which it takes each cell. */
  readonly to: Int32Array;
  /** The cell that it takes to each cell. */
  readonly from: Int32Array;
  /** The piece that each piece becomes, the gap included. */
  readonly pieces: readonly number[];
  /** The way to lie that each of `liesOf(state)` becomes. */
  lies(): Int32Array;
}

/** For a one-sided set that holds both hands of every piece in equal numbers: each piece's mirror twin. */
export function mirrorTwins(state: PentominoState): number[] | undefined {
  if (state.flip) return undefined;
  const twins: number[] = [];
  for (const [piece, { copies, orientations }] of state.pieces.entries()) {
    if (twins[piece] !== undefined) continue;
    const image = poseShape(orientations[0], FLIPPED);
    const twin = state.pieces.findIndex(
      (other, at) => twins[at] === undefined && other.copies === copies && canLieAs(other, image),
    );
    if (twin < 0) return undefined;
    [twins[piece], twins[twin]] = [twin, piece];
  }
  return twins;
}

function imagesOfLies(state: PentominoState, pose: number, pieces: readonly number[]): Int32Array {
  const lies = liesOf(state);
  return Int32Array.from(lies, ({ piece, shape }) => {
    const image = poseShape(shape, pose);
    return lies.findIndex((other) => other.piece === pieces[piece] && sameShape(other.shape, image));
  });
}

/** The symmetries that the rules allow, and those that swap hands if the set has both. The first changes nothing. */
export function symmetriesOf(state: PentominoState): Symmetry[] {
  const cells = state.outline.flatMap((isCell, index) => (isCell ? { ...cellAt(state, index), index } : []));
  const plain = poseShape(cells, 0);
  const twins = mirrorTwins(state);
  return posesFor(state.flip || twins !== undefined, state.rotate).flatMap((pose) => {
    const posed = poseShape(cells, pose);
    const isAlike = (at: number): boolean => bareCell(state, plain[at].index) === bareCell(state, posed[at].index);
    if (!sameShape(posed, plain) || !plain.every((_, at) => isAlike(at))) return [];
    const to = new Int32Array(state.outline.length);
    const from = new Int32Array(state.outline.length);
    for (const [at, { index }] of posed.entries()) [to[index], from[plain[at].index]] = [plain[at].index, index];
    const swapsHands = twins !== undefined && pose >= FLIPPED;
    const pieces = [...(swapsHands ? twins : state.pieces.keys()), gapOf(state)];
    let lies: Int32Array | undefined;
    return { swapsHands, to, from, pieces, lies: () => (lies ??= imagesOfLies(state, pose, pieces)) };
  });
}

export const imageOfCells = ({ to }: Symmetry, cells: readonly number[]): number[] =>
  ascending(cells.map((cell) => to[cell]));

export const pieceIndex = ({ pieces }: PentominoState, { letter }: Placement): number =>
  pieces.findIndex((piece) => piece.letter === letter);

/** The pieces on the board after a symmetry. */
export const imageOfPosition = (state: PentominoState, symmetry: Symmetry): Placement[] =>
  state.placed.map((placement) => ({
    letter: state.pieces[symmetry.pieces[pieceIndex(state, placement)]].letter,
    cells: imageOfCells(symmetry, placement.cells),
  }));

/**
 * Those of some symmetries that take the placed pieces to themselves, if only these can take one solution of the
 * position to another. Otherwise `undefined`: a symmetry that moves a copy or a twin may bring another to its place.
 */
export function keepingPosition(state: PentominoState, symmetries: readonly Symmetry[]): Symmetry[] | undefined {
  const keeping = symmetries.filter((symmetry) => includesAll(imageOfPosition(state, symmetry), state.placed));
  const hasStandIn = (piece: number): boolean =>
    state.pieces[piece].copies > 1 || symmetries.some(({ pieces }) => pieces[piece] !== piece);
  const isClear =
    keeping.length === symmetries.length || !state.placed.some((one) => hasStandIn(pieceIndex(state, one)));
  return isClear ? keeping : undefined;
}
