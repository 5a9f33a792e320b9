// The second part of the network, which estimates what a position will yield from the entries of its columns.
// Each colour is a chain of columns, in which a link holds with some chance, and the balls between two breaks go as
// one group. The saved colour's links are read from the borders between columns, each of which sees four columns.
// A head then looks at the whole board: it corrects the chains, and gives the odds of clearing.
import { ballsOf, colours, countOf, leastGroup, MOST_COLOURS, MOST_COLUMNS, widthOf } from './board';
import { LANE_BYTES, LANES, SAVED_BALLS, TO_LEFT, TO_RIGHT } from './column';
import {
  ALL_WEIGHTS,
  BORDER_CHANNELS,
  CLEARING,
  FINE_STEPS,
  HEAD_CHANNELS,
  HEAD_IN,
  HEAD_INPUTS,
  HEAD_OUT,
  HEAD_OUTPUTS,
  SAVED_KEEP,
  SAVED_LINK,
  SECOND_LINK,
  STAGES,
  stage,
  WALL,
  WEIGHT_COUNT,
  weights,
} from './layout';
import { laneOf, laneVectors, roleOf, saved, second } from './roles';
import { addProduct, chanceOf, oddsAgainst, sumsOfFour } from './vectors';

/** The address of each column's entry. */
export const ENTRIES = memory.data((MOST_COLUMNS + 2) * 4, 16);
/** For each colour, the share that it will score of what it would as a single group. */
export const GATHERED = memory.data(MOST_COLOURS * 4, 16);
/** The log-odds that the board will be cleared, or nearly, and that chance. */
export let clearOdds: f32 = 0;
export let clearChance: f32 = 0;

// The workings, which training reads.
/** By column: the chance of the saved colour's link on its right, and the share of its saved balls that go together. */
export const LINK_CHANCES = memory.data((MOST_COLUMNS + 8) * 4, 16);
export const KEEP_CHANCES = memory.data((MOST_COLUMNS + 8) * 4, 16);
/** GATHERED before the head's correction. */
export const CHAINED = memory.data(MOST_COLOURS * 4, 16);
export const INPUTS = memory.data(HEAD_INPUTS * 4, 16);
export const HIDDEN = memory.data(HEAD_CHANNELS * 4, 16);
/** The two scales at which the head reads the borders: one for all of the game, and one that grows toward its end. */
export let steadyScale: f32 = 0;
export let lateScale: f32 = 0;
/** By column: the factor that its right border puts on the odds against the second colour's link. */
export const SECOND_FACTORS = memory.data((MOST_COLUMNS + 8) * 4, 16);

const HEAD_WEIGHTS = WEIGHT_COUNT - HEAD_IN;
/** For each stage, the weights from HEAD_IN on, as floats. */
const HEADS = memory.data(STAGES * HEAD_WEIGHTS * 4, 16);

const LINK_SUMS = memory.data((MOST_COLUMNS + 8) * 16, 16);
const KEEP_SUMS = memory.data((MOST_COLUMNS + 8) * 16, 16);
const SECOND_SUMS = memory.data((MOST_COLUMNS + 8) * 16, 16);
const SQUARES = memory.data(12 * 4, 16);
const CORRECTIONS = memory.data(16, 16);

/** The head takes a larger board for one of this many balls, as it has seen few such. */
const MOST_BALLS: f32 = 400;

// The facts of the whole board, as bytes of INPUTS. Each is scaled to about −1 to 1.
const ALWAYS_ONE = 2 * BORDER_CHANNELS * 4;
const ROOT_OF_BALLS = ALWAYS_ONE + 4;
const NEARNESS_OF_END = ROOT_OF_BALLS + 4;
const BALLS = NEARNESS_OF_END + 4;
const FLATNESS = BALLS + 4;
const TALLNESS = FLATNESS + 4;
const SAVED_SHARE = TALLNESS + 4;
const SECOND_SHARE = SAVED_SHARE + 4;
const UNEVENNESS_OF_OTHERS = SECOND_SHARE + 4;
const COLOURS_LEFT = UNEVENNESS_OF_OTHERS + 4;
export const SAVED_CHAIN = COLOURS_LEFT + 4;
const NEEDS_THREE = SAVED_CHAIN + 4;
const COLOURS_TOO_FEW_TO_TAKE = NEEDS_THREE + 4;
const COLOURS_OF_ONE_GROUP = COLOURS_TOO_FEW_TO_TAKE + 4;
const RARITY_OF_COLOURS = COLOURS_OF_ONE_GROUP + 4;
const ROOT_OF_UNSAVED = RARITY_OF_COLOURS + 4;

/** To be called once ALL_WEIGHTS are written. */
export function prepareHead(): void {
  for (let i = 0; i < STAGES * HEAD_WEIGHTS; i++) {
    const place = (i / HEAD_WEIGHTS + 1) * HEAD_IN + i;
    store<f32>(HEADS + i * 4, <f32>load<i16>(ALL_WEIGHTS + place * 2) / FINE_STEPS);
  }
}

export function entryOf(x: i32): usize {
  return load<usize>(ENTRIES + x * 4);
}

/** Eight channels of a border for one of its columns: that column's own part, and its neighbour's part for it. */
export function borderChannels(own: usize, neighbour: usize): v128 {
  return i16x8.max_s(i16x8.add_sat_s(v128.load(own), v128.load(neighbour, BORDER_CHANNELS * 2)), i32x4.splat(0));
}

function weigh(low: v128, high: v128, at: usize): v128 {
  return i32x4.add(i32x4.dot_i16x8_s(low, v128.load(at)), i32x4.dot_i16x8_s(high, v128.load(at, 16)));
}

function setPooled(at: usize, sums: v128): void {
  const pooled = f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.splat(1 / FINE_STEPS));
  v128.store(INPUTS + at, f32x4.mul(pooled, f32x4.splat(steadyScale)));
  v128.store(INPUTS + at, f32x4.mul(pooled, f32x4.splat(lateScale)), BORDER_CHANNELS * 4);
}

function oddsOfFour(sums: usize): v128 {
  return oddsAgainst(f32x4.mul(f32x4.convert_i32x4_s(sumsOfFour(sums)), f32x4.splat(1 / (FINE_STEPS * FINE_STEPS))));
}

function readBorders(width: i32): void {
  let pool0 = i32x4.splat(0);
  let pool1 = pool0;
  let pool2 = pool0;
  let pool3 = pool0;
  let keep = pool0;
  const base = weights;
  let left = base + WALL * 2;
  for (let x = 0; x <= width; x++) {
    const next = entryOf(x + 1);
    const right = select<usize>(next + TO_LEFT, base + WALL * 2, x < width);
    const leftLow = borderChannels(left, right);
    const leftHigh = borderChannels(left + 16, right + 16);
    const rightLow = borderChannels(right, left);
    const rightHigh = borderChannels(right + 16, left + 16);
    const low = i16x8.add_sat_s(leftLow, rightLow);
    const high = i16x8.add_sat_s(leftHigh, rightHigh);
    v128.store(x * 16, weigh(low, high, base + SAVED_LINK * 2), LINK_SUMS);
    v128.store(x * 16, weigh(low, high, base + SECOND_LINK * 2), SECOND_SUMS);
    v128.store(x * 16, i32x4.add(keep, weigh(leftLow, leftHigh, base + SAVED_KEEP * 2)), KEEP_SUMS);
    keep = weigh(rightLow, rightHigh, base + SAVED_KEEP * 2);
    pool0 = i32x4.add(pool0, i32x4.extend_low_i16x8_s(low));
    pool1 = i32x4.add(pool1, i32x4.extend_high_i16x8_s(low));
    pool2 = i32x4.add(pool2, i32x4.extend_low_i16x8_s(high));
    pool3 = i32x4.add(pool3, i32x4.extend_high_i16x8_s(high));
    left = next + TO_RIGHT;
  }
  setPooled(0, pool0);
  setPooled(16, pool1);
  setPooled(32, pool2);
  setPooled(48, pool3);
  for (let x = 1; x <= width; x += 4) {
    v128.store(LINK_CHANCES + x * 4, chanceOf(oddsOfFour(LINK_SUMS + x * 16)));
    v128.store(KEEP_CHANCES + x * 4, chanceOf(oddsOfFour(KEEP_SUMS + x * 16)));
    v128.store(SECOND_FACTORS + x * 4, oddsOfFour(SECOND_SUMS + x * 16));
  }
}

/** The expected sum of the squared sizes of the saved colour's groups. */
function savedSquares(width: i32): f32 {
  let squares: f32 = 0;
  // The balls expected in the group that reaches this column from the left.
  let carried: f32 = 0;
  for (let x = 1; x <= width; x++) {
    const balls = load<f32>(entryOf(x), SAVED_BALLS) * load<f32>(KEEP_CHANCES + x * 4);
    squares += balls * (balls + 2 * carried);
    carried = (carried + balls) * load<f32>(LINK_CHANCES + x * 4);
  }
  return squares;
}

/** The same for four other colours, which are in this vector of each entry. */
function otherSquares(width: i32, vector: i32): v128 {
  const lanes = LANES + vector * LANE_BYTES;
  const isSecond = i32x4.eq(i32x4(0, 1, 2, 3), i32x4.splat(laneOf(second) - vector * 4));
  let squares = f32x4.splat(0);
  let carried = squares;
  let against = squares;
  for (let x = 1; x <= width; x++) {
    const at = entryOf(x) + lanes;
    const balls = v128.load(at, 32);
    carried = f32x4.mul(carried, chanceOf(f32x4.mul(against, v128.load(at))));
    squares = addProduct(squares, balls, f32x4.add(balls, f32x4.add(carried, carried)));
    carried = f32x4.add(carried, balls);
    const factor = v128.bitselect(v128.load32_splat(x * 4, SECOND_FACTORS), f32x4.splat(1), isSecond);
    against = f32x4.mul(v128.load(at, 16), factor);
  }
  return squares;
}

function setFact(fact: usize, value: f32): void {
  store<f32>(INPUTS + fact, value);
}

function noteFacts(board: usize): void {
  let coloursLeft = 0;
  let tooFew = 0;
  let oneGroup = 0;
  let otherSquares = 0;
  let rarity = 0;
  for (let colour = 0; colour < colours; colour++) {
    const count = countOf(board, colour);
    const isLeft = i32(count > 0);
    coloursLeft += isLeft;
    tooFew += isLeft & i32(count < leastGroup);
    oneGroup += isLeft & i32(count < 2 * leastGroup);
    rarity += isLeft * max(12 - count, 0);
    otherSquares += select(0, count * count, colour === saved);
  }
  const balls = <f32>ballsOf(board);
  const root = sqrt(min(balls, MOST_BALLS));
  const flatness = <f32>widthOf(board) / sqrt(balls);
  const savedShare = <f32>countOf(board, saved) / balls;
  const others = balls - <f32>countOf(board, saved) + 1;
  setFact(ALWAYS_ONE, 1);
  setFact(ROOT_OF_BALLS, root * 0.25 - 2);
  setFact(NEARNESS_OF_END, 3 / root);
  setFact(BALLS, root * root * 0.01 - 1);
  setFact(FLATNESS, min<f32>(flatness, 4) - 1.3);
  setFact(TALLNESS, min<f32>(1 / flatness, 3) - 0.8);
  setFact(SAVED_SHARE, 4 * savedShare - 1.5);
  setFact(SECOND_SHARE, second < 0 ? 0 : (4 * <f32>countOf(board, second)) / others - 1.5);
  setFact(UNEVENNESS_OF_OTHERS, (4 * <f32>otherSquares) / (others * others) - 1.2);
  setFact(COLOURS_LEFT, <f32>(coloursLeft - 5) * root * 0.1);
  setFact(SAVED_CHAIN, 3 * load<f32>(CHAINED + saved * 4) - 1);
  setFact(NEEDS_THREE, <f32>(leastGroup - 2));
  setFact(COLOURS_TOO_FEW_TO_TAKE, <f32>tooFew);
  setFact(COLOURS_OF_ONE_GROUP, <f32>oneGroup * 0.5);
  setFact(RARITY_OF_COLOURS, <f32>rarity * 0.05);
  setFact(ROOT_OF_UNSAVED, root * sqrt<f32>(1 - savedShare) * 0.25 - 1.5);
}

function runHead(): v128 {
  const zero = f32x4.splat(0);
  let a = zero;
  let b = zero;
  let c = zero;
  let d = zero;
  let outputs = zero;
  const head = HEADS + stage * HEAD_WEIGHTS * 4;
  for (let at = 0, row = head; at < HEAD_INPUTS * 4; at += 4, row += (HEAD_CHANNELS + HEAD_OUTPUTS) * 4) {
    const input = v128.load32_splat(at, INPUTS);
    a = addProduct(a, input, v128.load(row));
    b = addProduct(b, input, v128.load(row, 16));
    c = addProduct(c, input, v128.load(row, 32));
    d = addProduct(d, input, v128.load(row, 48));
    outputs = addProduct(outputs, input, v128.load(row, 64));
  }
  v128.store(HIDDEN, f32x4.pmax(a, zero));
  v128.store(HIDDEN, f32x4.pmax(b, zero), 16);
  v128.store(HIDDEN, f32x4.pmax(c, zero), 32);
  v128.store(HIDDEN, f32x4.pmax(d, zero), 48);
  for (let at = 0; at < HEAD_CHANNELS * 4; at += 4) {
    const row = v128.load(head + at * HEAD_OUTPUTS, (HEAD_OUT - HEAD_IN) * 4);
    outputs = addProduct(outputs, v128.load32_splat(at, HIDDEN), row);
  }
  return outputs;
}

/** Sets GATHERED and the odds of clearing, for a board that has balls and whose ENTRIES are set. */
export function estimate(board: usize): void {
  const width = widthOf(board);
  const balls = <f32>ballsOf(board);
  const counted = min(balls, MOST_BALLS);
  steadyScale = ((counted / balls) * 0.4) / sqrt(counted + 10);
  lateScale = counted / balls / (counted + 6);
  readBorders(width);
  for (let vector = 0; vector < laneVectors(); vector++) {
    v128.store(SQUARES + vector * 16, otherSquares(width, vector));
  }
  store<f32>(SQUARES + 11 * 4, savedSquares(width));
  for (let colour = 0; colour < colours; colour++) {
    const count = max(countOf(board, colour), 1);
    const squares = load<f32>(SQUARES + select(11, laneOf(colour), colour === saved) * 4);
    store<f32>(CHAINED + colour * 4, (squares / <f32>(count * count)) * 0.998 + 0.001);
  }
  noteFacts(board);
  const outputs = runHead();
  const against = oddsAgainst(outputs);
  v128.store(CORRECTIONS, against);
  clearOdds = f32x4.extract_lane(outputs, <u8>CLEARING);
  clearChance = 1 / (1 + f32x4.extract_lane(against, <u8>CLEARING));
  for (let colour = 0; colour < colours; colour++) {
    const share = load<f32>(CHAINED + colour * 4);
    store<f32>(GATHERED + colour * 4, share / (share + (1 - share) * load<f32>(CORRECTIONS + roleOf(colour) * 4)));
  }
}
