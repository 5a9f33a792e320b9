import type { Terms } from '../../core/terms.ts';
import { isShuffle, mayShuffle } from './rules.ts';
import type { LinkState } from './state.ts';

export const terms: Terms<LinkState> = {
  // With shuffles for free no board can be lost.
  moveIsHelp: ({ shuffles }, move) => shuffles === undefined && isShuffle(move),
  isStuck: mayShuffle,
};
