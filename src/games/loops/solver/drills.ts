import { advance, readBoard } from '../../../core/game.ts';
import type { Drills } from '../../../core/judge.ts';
import { loops } from '../index.ts';
import { looseSides } from '../shapes.ts';
import { countSides } from '../sides.ts';
import { type LoopsState, sidesOf } from '../state.ts';

/** Puzzles of a few shifts, in which the shift that joins the most ends is a detour. */
export const drills: Drills<LoopsState> = {
  deal(level, chance) {
    const side = [3, 4, 4, 4, 5, 5, 4, 5, 5, 5][level - 1];
    const settings = { size: `${side}x${side}`, scramble: 2 + Math.floor(level / 3.5) };
    return readBoard(loops, loops.deal({ settings, seed: chance.seed() }).board);
  },
  appeal(state, move) {
    const next = advance(loops, state, move);
    const sides = sidesOf(next);
    return sides.reduce((sum, _, index) => sum - countSides(looseSides(next, sides, index)), 0);
  },
};
