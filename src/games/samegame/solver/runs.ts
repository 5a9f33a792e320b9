import { type Bitboard, countBits, lowestBit, MOST_ROWS } from './bitboard.ts';

// A run is an unbroken stack of one colour in a column. It never splits, so it is the unit that the network looks at.
// Each of its traits picks one row of weights; these are the first rows of each trait.
const SHAPE = 0;
const MATCH_ABOVE = SHAPE + 9;
const MATCH_BELOW = MATCH_ABOVE + 9;
const FOOTING = MATCH_BELOW + 9;
const COVER = FOOTING + 21;
const LOOSE_BELOW = COVER + 12;
const SIDE_HEIGHT = LOOSE_BELOW + 10;
const SIDE_MATCH = SIDE_HEIGHT + 9;
const SIDE_REACH = SIDE_MATCH + 28;
/** From the rows of the last two traits to those that they have for the side that the run is asked about. */
const FACING = 28 + 12;
const ROWS_OF_A_KIND = SIDE_MATCH + 2 * FACING;

/** Runs are of four kinds, with weights of their own: of the saved colour or not, and playable or lone. */
export const TRAIT_ROWS = 4 * ROWS_OF_A_KIND;
/** A run's traits are these, then two that face left, then two that face right. */
export const COMMON_TRAITS = 12;
export const TRAITS_PER_RUN = COMMON_TRAITS + 4;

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
      loose |= own & ((own << 1) | (own >> 1) | masks[at - colours] | masks[at + colours]) & ~savedHere;
    }
    let runs = 0;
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
        const savedOver = savedHere >> (top + 1);
        const isCutAbove = rest !== 0 && (savedHere & ((rest & -rest) - 1)) >> (top + 1) !== 0;
        const isCutBelow = (own & under) !== 0 && (savedHere & under) > (own & under);

        let out = runs * TRAITS_PER_RUN;
        let facing = out + COMMON_TRAITS;
        traits[out++] = kind + SHAPE + Math.min(top - bottom, 2) * 3 + touches;
        traits[out++] = kind + MATCH_ABOVE + gapAbove(own, top) + (isCutAbove ? 5 : 0);
        traits[out++] = kind + MATCH_BELOW + gapBelow(own, bottom) + (isCutBelow ? 5 : 0);
        traits[out++] = kind + FOOTING + Math.min(bottom - floor, 6) * 3 + Math.min(floor, 2);
        traits[out++] = kind + COVER + Math.min(heights[x] - 1 - top, 3) * 3 + Math.min(countBits(savedOver), 2);
        traits[out++] = kind + LOOSE_BELOW + Math.min(countBits(loose & under), 4) * 2 + (((loose << 1) >> bottom) & 1);
        for (let side = x - 1; side <= x + 1; side += 2) {
          const beside = masks[side * colours + colour];
          const savedBeside = masks[side * colours + saved];
          const shared = beside & run;
          const isWall = heights[side] === 0;
          let match = isWall ? 27 : gapAbove(beside, top) * 5 + gapBelow(beside, bottom);
          if (shared !== 0) match = shared & (shared - 1) ? 26 : 25;
          // Whether a match beside it can ever come level with it, and where the saved colour lies there.
          const high = beside >> floor;
          const canMeet = high !== 0 && countBits(savedBeside & ((1 << (lowestBit(high) + floor)) - 1)) <= top;
          const savedAt = ((savedBeside & under) === 0 ? 0 : 1) + ((savedBeside & ~under) === 0 ? 0 : 2);
          const reach = savedAt * 3 + (canMeet ? 2 : beside === 0 ? 0 : 1);
          traits[out++] = kind + SIDE_HEIGHT + (isWall ? 8 : Math.max(-3, Math.min(heights[side] - bottom, 4)) + 3);
          traits[out++] = kind + SIDE_MATCH + match;
          traits[out++] = kind + SIDE_REACH + reach;
          traits[facing++] = kind + FACING + SIDE_MATCH + match;
          traits[facing++] = kind + FACING + SIDE_REACH + reach;
        }
        this.colours[runs++] = colour;
      }
    }
    return runs;
  }
}
