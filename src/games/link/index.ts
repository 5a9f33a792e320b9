import { defineGame } from '../../core/define-game.ts';
import type { Game } from '../../core/game.ts';
import { deal, dealSettings, presets } from './deal/deal.ts';
import { drawShuffle } from './deal/shuffle.ts';
import { labelsOf } from './matching.ts';
import { apply, legalMoves, status } from './rules.ts';
import type { LinkEvent, LinkState } from './state.ts';
import { format, snapshot, start } from './text.ts';

export { drawShuffle, type Shuffle } from './deal/shuffle.ts';
export { labelsOf } from './matching.ts';
export { type LinkMove, makeMove, type PairMove, parseMove, type ShuffleMove } from './moves.ts';
export { picture } from './picture.ts';
export type { Gravity, LinkEvent, LinkState, PairRemoved, TileMove, TilesMoved, WordPair } from './state.ts';
export { dealWords, type WordsRequest } from './words/levels.ts';

/** Link: take pairs of tiles that a path of at most two turns joins, until none is left. */
export const link: Game<LinkState, LinkEvent> = defineGame(
  {
    id: 'link',
    format,
    presets,
    dealSettings,
    deal,
    start,
    snapshot,
    legalMoves,
    apply,
    status,
    timeLeft: (state) => state.timeLeft,
    // Shuffles are too many to list as legal moves, so a position without a pair offers one here.
    facts(state) {
      const shuffle = status(state) === 'over' && drawShuffle(state)?.move;
      return { ...(shuffle && { shuffle }), ...(state.words && { labels: labelsOf(state) }) };
    },
  },
  { stateField: 'gravity' },
);

export default link;
