import { readBoard } from '../../../core/game.ts';
import { readPair } from '../../../core/grid.ts';
import type { Drills } from '../../../core/judge.ts';
import { link } from '../index.ts';
import type { LinkState } from '../state.ts';

const SIZES = ['4x3', '4x3', '4x4', '4x4', '4x5', '4x5', '4x6', '5x6', '5x6', '6x6'];

/** Small boards with four tiles of a kind, on which the nearest pair buries others. */
export const drills: Drills<LinkState> = {
  deal(level, chance) {
    const settings = { size: SIZES[level - 1], margin: level % 2 === 0 ? 'yes' : 'no', winnable: 'no' };
    return readBoard(link, link.deal({ settings, seed: chance.seed() }).board);
  },
  appeal(state, move) {
    const [a, b] = readPair(state, move);
    return -Math.abs(a.x - b.x) - Math.abs(a.y - b.y);
  },
};
