import { advance, readBoard } from '../../../core/game.ts';
import type { Drills } from '../../../core/judge.ts';
import { samegame } from '../index.ts';
import type { SameGameState } from '../state.ts';

const SIZES = ['4x4', '5x4', '5x4', '5x5', '6x5', '5x4', '5x5', '6x5', '6x6', '7x6'];

/** Small boards to clear, on which the largest group must wait. */
export const drills: Drills<SameGameState> = {
  deal(level, chance) {
    const settings = { size: SIZES[level - 1], colours: level < 6 ? 3 : 4 };
    return readBoard(samegame, samegame.deal({ settings, seed: chance.seed() }).board);
  },
  appeal: (state, move) => advance(samegame, state, move).score,
};
