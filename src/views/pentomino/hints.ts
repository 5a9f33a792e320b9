import { cellsAt } from '../../core/grid.ts';
import type { Hint, Note } from '../../core/solver.ts';
import { parseMove } from '../../games/pentomino/moves.ts';
import { readMove } from '../../games/pentomino/placement.ts';
import type { PentominoState } from '../../games/pentomino/state.ts';
import type { Advice } from '../../play/view.ts';
import type { Venue } from '../../ui/venue.ts';
import { messages } from './messages/index.ts';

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

export function where({ kind, moves: [move] }: Hint, state: PentominoState, venue: Venue): string | undefined {
  const { letter, cells } = readMove(state, move);
  if (cells) return messages(venue)('hint.where');
  return kind === 'lost' ? messages(venue)('hint.culprit', { letter }) : undefined;
}

/** The way out of a dead end is one hint: every piece that it lifts, and the first that it lays. */
export function goesOn({ moves }: Hint, move: string): boolean {
  return parseMove(move).type !== 'place' && moves.includes(move);
}
