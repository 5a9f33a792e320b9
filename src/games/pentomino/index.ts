import { defineGame } from '../../core/define-game.ts';
import type { Game } from '../../core/game.ts';
import { deal, dealSettings, presets } from './deal.ts';
import { apply, legalMoves } from './rules.ts';
import { isFull, type PentominoEvent, type PentominoState, unusedPieces } from './state.ts';
import { format, snapshot, start } from './text.ts';

export { type LiftMove, makeMove, type PentominoMove, type PlaceMove, parseMove } from './moves.ts';
export { picture } from './picture.ts';
export type { PentominoEvent, PentominoState, Piece, PieceLifted, PiecePlaced, Placement } from './state.ts';

/** Pentominoes: cover the cells of a board with pieces from a set. */
export const pentomino: Game<PentominoState, PentominoEvent> = defineGame(
  {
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
    facts: (state) => (isFull(state) ? { unused: unusedPieces(state) } : {}),
  },
  { stateField: 'outline' },
);

export default pentomino;
