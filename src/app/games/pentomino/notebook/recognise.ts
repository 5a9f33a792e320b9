import { canLieAs, shapeOn } from '../../../../games/pentomino/placement.ts';
import { FLIPPED, poseShape } from '../../../../games/pentomino/shape.ts';
import { areaOf, copiesLeft, type PentominoState } from '../../../../games/pentomino/state.ts';

/** What some traced cells are. A `piece` that is not `certain` may yet grow into a larger one. */
export type Recognition =
  | { readonly kind: 'piece'; readonly letter: string; readonly certain: boolean }
  | { readonly kind: 'used' | 'flipped'; readonly letter: string }
  | { readonly kind: 'unfinished' | 'nothing' };

export function recognise(state: PentominoState, cells: readonly number[]): Recognition {
  const shape = shapeOn(state, cells);
  const spare = state.pieces.filter((piece) => copiesLeft(state, piece) > 0);
  const canGrow = spare.some((piece) => areaOf(piece) > cells.length);
  const match = spare.find((piece) => canLieAs(piece, shape));
  if (match) return { kind: 'piece', letter: match.letter, certain: !canGrow };
  if (canGrow) return { kind: 'unfinished' };
  const used = state.pieces.find((piece) => canLieAs(piece, shape));
  if (used) return { kind: 'used', letter: used.letter };
  const flipped = !state.flip && state.pieces.find((piece) => canLieAs(piece, poseShape(shape, FLIPPED)));
  return flipped ? { kind: 'flipped', letter: flipped.letter } : { kind: 'nothing' };
}
