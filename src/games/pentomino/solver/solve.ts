import { type Search, type SearchContext, shareOf, within } from '../../../core/search.ts';
import type { Solution } from '../../../core/solver.ts';
import { writeMove } from '../placement.ts';
import { orientationsOf } from '../shape.ts';
import { areaOf, type PentominoState, unusedPieces } from '../state.ts';
import { type Found, findSolution } from './find.ts';
import { findOrProve } from './prove.ts';
import { asReason, plainObstacle, type Reason, worded } from './reasons.ts';

/** A solver's answer for Pentominoes. */
export interface PentominoSolution extends Solution {
  /** Once solved: the names of the pieces left over, one for each copy. Those without a limit are not listed. */
  readonly unused?: readonly string[];
}

/** A reason is a courtesy, so each search for one gets only this many slices of work. */
const SLICES_FOR_REASON = 150;

function* shortSearch(state: PentominoState, context: SearchContext): Generator<undefined, Found, void> {
  const search = findSolution(state, shareOf(context, 0.9));
  for (let slice = 0; slice < SLICES_FOR_REASON; slice++) {
    const { done, value } = search.next();
    if (done) return value;
    yield;
  }
  return { settled: false };
}

const allowing = (state: PentominoState, flip: boolean, rotate = true): PentominoState => ({
  ...state,
  flip,
  rotate,
  pieces: state.pieces.map((piece) => ({
    ...piece,
    orientations: orientationsOf(piece.orientations[0], flip, rotate),
  })),
});

/** Why a position that is known to have no solution has none. A rule is blamed only if lifting it would help. */
export function* explain(
  state: PentominoState,
  context: SearchContext,
): Generator<undefined, Reason | undefined, void> {
  const plain = plainObstacle(state);
  if (plain?.code === 'pentomino.too-few-pieces') {
    const { added, settled } = yield* shortSearch({ ...state, gaps: true }, context);
    const { cells, area } = plain.params ?? {};
    return added || !settled ? plain : asReason(worded('pentomino.too-few-to-fit', { cells, area }));
  }
  if (state.rotate === false && (yield* shortSearch(allowing(state, state.flip), context)).added) {
    return asReason(worded('pentomino.needs-turn'));
  }
  if (!state.flip && (yield* shortSearch(allowing(state, true, state.rotate), context)).added) {
    return asReason(worded('pentomino.needs-flip'));
  }
  return plain;
}

/** Completes a position, with the pieces on the board left where they are. */
export function* solve(state: PentominoState, context: SearchContext): Search<PentominoSolution> {
  const nothing = { moves: [], score: state.score, optimal: false };
  const { added, settled } = yield* within<Found, PentominoSolution>(findOrProve(state, context));
  if (!added && !settled) return { ...nothing, result: 'unknown' };
  if (!added) return { ...nothing, result: 'unsolvable', reason: yield* explain(state, context) };
  return {
    ...nothing,
    result: 'solved',
    moves: added.map((placement) => writeMove(state, placement)),
    // Every solution takes as many moves if all pieces are placed, or pieces of one size cover the same cells.
    optimal: state.gaps === true || (!state.optional && new Set(state.pieces.map(areaOf)).size === 1),
    unused: unusedPieces({ ...state, placed: [...state.placed, ...added] }),
  };
}
