import { TRAIT_ROWS } from './runs.ts';

/** The hidden units of a run. The weights begin with so many for each row of traits. */
export const CHANNELS = 12;

// What a run says, each through one weight a channel. Runs of the saved colour have a set of their own, the second.
/** That its colour will join up with the column that it faces. */
export const OWN_LINK = 0;
/** That the balls of its colour in this column will go together. */
export const OWN_KEEP = 1;
/** The same two, about the saved colour. */
export const SAVED_LINK = 2;
export const SAVED_KEEP = 3;
/** That the board will be cleared: one term for all of the game, and one that grows toward its end. */
export const CLEAR = 4;
export const CLEAR_LATE = 5;
export const OUTPUTS = 6;
export const OUTPUT_WEIGHTS = TRAIT_ROWS * CHANNELS;

/** The log-odds that links and keeping start from: by saved or not, then by a column's balls of the colour (0–3) and its height (1–8). */
export const LINK_BIAS = OUTPUT_WEIGHTS + 2 * CHANNELS * OUTPUTS;
export const KEEP_BIAS = LINK_BIAS + 64;
/** The log-odds of clearing: by each colour's count up to 15, and by a few facts of the whole board. */
export const COUNT_BIAS = KEEP_BIAS + 64;
export const FACT_WEIGHTS = COUNT_BIAS + 16;
export const FACTS = 10;
export const WEIGHT_COUNT = FACT_WEIGHTS + FACTS;

export const biasOf = (isSaved: boolean, balls: number, height: number): number =>
  (isSaved ? 32 : 0) + Math.min(balls, 3) * 8 + Math.min(height, 8) - 1;
