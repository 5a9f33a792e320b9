import { type Bitboard, countBits, lowestBit, MOST_ROWS } from './bitboard.ts';

// A run is an unbroken stack of one colour in a column. It never splits, so it is the unit that the network looks at.
// Each of its traits picks one row of weights; these are the first rows of each trait.
const SHAPE = 0;
const SIDE_MATCH = SHAPE + 9;
const SIDE_HEIGHT = SIDE_MATCH + 28;
const SIDE_REACH = SIDE_HEIGHT + 9;
const MATCH_ABOVE = SIDE_REACH + 3;
const MATCH_BELOW = MATCH_ABOVE + 9;
const FOOTING = MATCH_BELOW + 9;
const COVER = FOOTING + 28;
const LOOSE_BELOW = COVER + 5;
const ROWS_OF_A_KIND = LOOSE_BELOW + 6;

/** Runs are of four kinds, with weights of their own: of the saved colour or not, and playable or lone. */
export const TRAIT_ROWS = 4 * ROWS_OF_A_KIND;
export const TRAITS_PER_RUN = 12;

const FAR = 3;
const NONE = 4;

/** The rows between row `top` and the next of these balls above it, up to FAR; or NONE. */
const gapAbove = (balls: number, top: number): number =>
  balls >> (top + 1) === 0 ? NONE : Math.min(lowestBit(balls >> (top + 1)), FAR);

const gapBelow = (balls: number, bottom: number): number =>
  (balls & ((1 << bottom) - 1)) === 0 ? NONE : Math.min(Math.clz32(balls << (32 - bottom)), FAR);

/** Describes the runs of a column by what lies in it and in the two beside it. Left and right count alike. */
export class Runs {
  /** The colour of each run. */
  readonly colours = new Int32Array(MOST_ROWS);
  /** TRAITS_PER_RUN rows of weights for each run. */
  readonly traits = new Int32Array(MOST_ROWS * TRAITS_PER_RUN);

  /** Fills `colours` and `traits`, and returns the number of runs. */
  describe(board: Bitboard, x: number, saved: number): number {
    const { masks, heights, colours } = board;
    const { traits } = this;
    const savedHere = masks[x * colours + saved];
    let loose = 0;
    for (let at = x * colours; at < (x + 1) * colours; at++) {
      const own = masks[at];
      if (at !== x * colours + saved)
        loose |= own & ((own << 1) | (own >> 1) | masks[at - colours] | masks[at + colours]);
    }
    let runs = 0;
    let out = 0;
    for (let colour = 0; colour < colours; colour++) {
      const at = x * colours + colour;
      const own = masks[at];
      for (let rest = own; rest !== 0; ) {
        const run = rest & ~(rest + (rest & -rest));
        rest ^= run;
        const bottom = lowestBit(run);
        const top = 31 - Math.clz32(run);
        const under = (1 << bottom) - 1;
        const touches = (run & masks[at - colours] ? 1 : 0) + (run & masks[at + colours] ? 1 : 0);
        const kind = ((colour === saved ? 2 : 0) + (top === bottom && touches === 0 ? 1 : 0)) * ROWS_OF_A_KIND;
        // While the saved colour stays, the run can fall no lower than this.
        const floor = countBits(savedHere & under);

        traits[out++] = kind + SHAPE + Math.min(top - bottom, 2) * 3 + touches;
        for (let side = x - 1; side <= x + 1; side += 2) {
          const beside = masks[side * colours + colour];
          const shared = beside & run;
          const isWall = heights[side] === 0;
          let match = gapAbove(beside, top) * 5 + gapBelow(beside, bottom);
          if (shared !== 0) match = shared & (shared - 1) ? 26 : 25;
          traits[out++] = kind + SIDE_MATCH + (isWall ? 27 : match);
          traits[out++] = kind + SIDE_HEIGHT + (isWall ? 8 : Math.max(-3, Math.min(heights[side] - bottom, 4)) + 3);
          // Whether a match beside it can ever come level with it.
          const high = beside >> floor;
          const canMeet =
            high !== 0 && countBits(masks[side * colours + saved] & ((1 << (lowestBit(high) + floor)) - 1)) <= top;
          traits[out++] = kind + SIDE_REACH + (canMeet ? 2 : beside === 0 ? 0 : 1);
        }
        const upTo = (rest & -rest) - 1;
        const savedAbove = rest !== 0 && (savedHere & upTo) >> (top + 1) !== 0;
        traits[out++] = kind + MATCH_ABOVE + gapAbove(own, top) + (savedAbove ? 5 : 0);
        const savedBelow = (own & under) !== 0 && (savedHere & under) > (own & under);
        traits[out++] = kind + MATCH_BELOW + gapBelow(own, bottom) + (savedBelow ? 5 : 0);
        traits[out++] = kind + FOOTING + Math.min(bottom - floor, 6) * 4 + Math.min(floor, 3);
        traits[out++] = kind + COVER + Math.min(heights[x] - 1 - top, 4);
        traits[out++] = kind + LOOSE_BELOW + Math.min(countBits(loose & under), 2) * 2 + (((loose << 1) >> bottom) & 1);
        this.colours[runs++] = colour;
      }
    }
    return runs;
  }
}
