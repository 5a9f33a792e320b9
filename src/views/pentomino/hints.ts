import { cellsAt } from '../../core/grid.ts';
import type { Hint, HintOptions, Note } from '../../core/solver.ts';
import { readMove } from '../../games/pentomino/placement.ts';
import type { HintExtra } from '../../games/pentomino/solver/hint.ts';
import type { PentominoState } from '../../games/pentomino/state.ts';
import type { Advice } from '../../play/view.ts';
import type { Venue } from '../../ui/venue.ts';
import type { PentominoPlay } from './hand.ts';
import { messages } from './messages/index.ts';

/** Asks for a hint toward a solution that is not among the `known` patterns, lifting the latest pieces first. */
export function hintWishes(play: PentominoPlay, known: readonly string[] = []): HintOptions<HintExtra> {
  const state = play.state.peek();
  const liftOrder = play.record
    .peek()
    .save.moves.flatMap((move) => readMove(state, move).cells?.[0] ?? [])
    .reverse();
  return { extra: { known, liftOrder } };
}

export const noSolution = (reason: Note | undefined, venue: Venue): string =>
  `${messages(venue)('no-solution')} ${(reason && venue.wordCode(reason.code, reason.params)) ?? ''}`.trim();

export function showHint({ moves: [move], note }: Hint, state: PentominoState, venue: Venue): Advice {
  const t = messages(venue);
  if (move === undefined) return { text: noSolution(note, venue) };
  const { letter, at, cells } = readMove(state, move);
  const lifted = state.placed.find((one) => one.letter === letter && (at === undefined || one.cells.includes(at)));
  const pointed = cellsAt(state, cells ?? lifted?.cells ?? []);
  const noted = note && venue.wordCode(note.code, { letter });
  return { text: noted ?? t(cells ? 'hint.put' : 'hint.lift', { letter }), cells: pointed };
}
