// Where each weight lies. Places count weights, each of which is 16 bits: a whole number of steps.
import { OWN_ROWS, SIDE_ROWS } from './traits';

/** A unit has so many channels facing left, and as many facing right. */
export const CHANNELS = 24;
/** A border between two columns has so many channels for each of them. */
export const BORDER_CHANNELS = 16;
export const FACTS = 16;
/** The head reads the borders' channels, summed, at two scales; and the facts. */
export const HEAD_INPUTS = 2 * BORDER_CHANNELS + FACTS;
export const HEAD_CHANNELS = 16;
/** The head corrects the log-odds of gathering for each of the three roles, and gives those of clearing. */
export const HEAD_OUTPUTS = 4;
export const CLEARING = 3;

/** The steps in 1: for the rows of traits, and for all other weights. */
export const TRAIT_STEPS: f32 = 64;
export const FINE_STEPS: f32 = 256;
/** A column sums a dozen units, so its projection is scaled down to keep learning steady. */
export const PROJECTION_SCALE: f32 = 0.25;

/** CHANNELS for each row. */
export const OWN_WEIGHTS = 0;
/** For each row, CHANNELS for facing that side and CHANNELS for facing away from it. */
export const SIDE_WEIGHTS = OWN_WEIGHTS + OWN_ROWS * CHANNELS;
/** From a column's channels to its own and its neighbour's at a border: by pair of inputs, output, and input. */
export const PROJECTION = SIDE_WEIGHTS + SIDE_ROWS * 2 * CHANNELS;
/** What the edge of the board gives in place of that. */
export const WALL = PROJECTION + 2 * CHANNELS * 2 * BORDER_CHANNELS;
/** From a border's channels: that the saved colour joins up across it, and that a column's saved balls go together. */
export const SAVED_LINK = WALL + 2 * BORDER_CHANNELS;
export const SAVED_KEEP = SAVED_LINK + BORDER_CHANNELS;
/** What the border adds to the second colour's link. */
export const SECOND_LINK = SAVED_KEEP + BORDER_CHANNELS;
/** The same two for another colour, from the channels of its runs; the second colour's follow the others'. */
export const LINK = SECOND_LINK + BORDER_CHANNELS;
export const KEEP = LINK + 2 * CHANNELS;
/** What those start from, by `biasOf`. */
export const LINK_BIAS = KEEP + 2 * CHANNELS;
export const KEEP_BIAS = LINK_BIAS + 64;
/** For each input of the head, its weight in each channel and then directly in each output. */
export const HEAD_IN = KEEP_BIAS + 64;
export const HEAD_OUT = HEAD_IN + HEAD_INPUTS * (HEAD_CHANNELS + HEAD_OUTPUTS);
export const WEIGHT_COUNT = HEAD_OUT + HEAD_CHANNELS * HEAD_OUTPUTS;

/**
 * The opening, the middle game and the ending each have a network of their own. That costs no time, and the positions
 * that compete in a bucket are all judged by the same one.
 */
export const STAGES = 3;
const BALLS_OF_A_STAGE = 64;
export const ALL_WEIGHTS = memory.data(STAGES * WEIGHT_COUNT * 2, 64);

/** The stage in use, and the address of its weights. */
export let stage = 0;
export let weights: usize = ALL_WEIGHTS;

export function stageOf(balls: i32): i32 {
  return min(balls / BALLS_OF_A_STAGE, STAGES - 1);
}

export function setStage(newStage: i32): void {
  stage = newStage;
  weights = ALL_WEIGHTS + stage * WEIGHT_COUNT * 2;
}

export function biasOf(role: i32, balls: i32, height: i32): i32 {
  return role * 32 + min(balls, 3) * 8 + min(height, 8) - 1;
}
