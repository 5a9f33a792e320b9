import type { Game } from '../../core/game.ts';
import { deal, dealSettings, presets } from './deal.ts';
import { apply, legalMoves } from './rules.ts';
import { isFull, type PentominoEvent, type PentominoState } from './state.ts';
import { format, snapshot, start } from './text.ts';

export type { PentominoEvent, PentominoState, Piece, Placement } from './state.ts';

/** Pentominoes: cover every cell of a board with pieces from a set. */
export const pentomino: Game<PentominoState, PentominoEvent> = {
  id: 'pentomino',
  format,
  presets,
  dealSettings,
  deal,
  start,
  snapshot,
  legalMoves,
  apply,
  status: (state) => (isFull(state) ? 'won' : 'playing'),
};

export default pentomino;
