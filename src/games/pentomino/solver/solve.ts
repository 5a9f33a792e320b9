import { type Search, type SearchContext, shareOf, within } from '../../../core/search.ts';
import type { Solution } from '../../../core/solver.ts';
import { writeMove } from '../placement.ts';
import { orientationsOf } from '../shape.ts';
import type { PentominoState } from '../state.ts';
import { type Found, findSolution } from './enumerate.ts';
import { needsFlip, plainObstacle, type Reason } from './reasons.ts';

/** A reason is a courtesy, so it gets only this many slices of work. */
const SLICES_FOR_REASON = 150;

/** Why a position that is known to have no solution has none, if that is simple to say. */
export function* explain(
  state: PentominoState,
  context: SearchContext,
): Generator<undefined, Reason | undefined, void> {
  const plain = plainObstacle(state);
  if (plain || state.flip) return plain;
  const pieces = state.pieces.map((piece) => ({ ...piece, orientations: orientationsOf(piece.orientations[0], true) }));
  const search = findSolution({ ...state, pieces, flip: true }, shareOf(context, 0.9));
  for (let slice = 0; slice < SLICES_FOR_REASON; slice++) {
    const { done, value } = search.next();
    if (done) return value.added && needsFlip();
    yield;
  }
  return undefined;
}

/** Fills the open cells, with the pieces on the board left where they are. */
export function* solve(state: PentominoState, context: SearchContext): Search<Solution> {
  const nothing = { moves: [], score: state.score, optimal: false };
  const { added, settled } = yield* within<Found, Solution>(findSolution(state, context));
  if (!added && !settled) return { ...nothing, result: 'unknown' };
  if (!added) return { ...nothing, result: 'unsolvable', reason: yield* explain(state, context) };
  // With pieces of one size, every solution takes as many moves.
  const optimal = new Set(state.pieces.map(({ orientations }) => orientations[0].length)).size === 1;
  return { ...nothing, result: 'solved', moves: added.map((placement) => writeMove(state, placement)), optimal };
}
