// Back-propagation through the solver's network, with cross-entropy on every output. The forward pass is the solver's
// own, in whole steps; the gradient is added up for unrounded weights.
import {
  colours,
  columnOf,
  countOf,
  MOST_COLUMNS,
  rowsOf,
  widthOf,
} from '../../../src/games/samegame/solver/assembly/board';
import {
  computeEntry,
  LANE_BYTES,
  LANES,
  SAVED_BALLS,
  SUMS,
  TO_LEFT,
  TO_RIGHT,
  UNITS,
  WORKINGS_BYTES,
} from '../../../src/games/samegame/solver/assembly/column';
import { groupPoints } from '../../../src/games/samegame/solver/assembly/judge';
import {
  BORDER_CHANNELS,
  biasOf,
  CHANNELS,
  CLEARING,
  FINE_STEPS,
  HEAD_CHANNELS,
  HEAD_IN,
  HEAD_INPUTS,
  HEAD_OUT,
  HEAD_OUTPUTS,
  KEEP,
  KEEP_BIAS,
  LINK,
  LINK_BIAS,
  OWN_WEIGHTS,
  PROJECTION,
  PROJECTION_SCALE,
  SAVED_KEEP,
  SAVED_LINK,
  SECOND_LINK,
  SIDE_WEIGHTS,
  STAGES,
  stage,
  TRAIT_STEPS,
  WALL,
  WEIGHT_COUNT,
  weights,
} from '../../../src/games/samegame/solver/assembly/layout';
import {
  borderChannels,
  CHAINED,
  clearChance,
  ENTRIES,
  entryOf,
  estimate,
  GATHERED,
  HIDDEN,
  INPUTS,
  KEEP_CHANCES,
  LINK_CHANCES,
  lateScale,
  SAVED_CHAIN,
  SECOND_FACTORS,
  steadyScale,
} from '../../../src/games/samegame/solver/assembly/network';
import { castRoles, laneOf, roleOf, saved, second } from '../../../src/games/samegame/solver/assembly/roles';
import {
  LEFT_TRAITS,
  OWN_TRAITS,
  RIGHT_TRAITS,
  SIDE_TRAITS,
  UNIT_BYTES,
  UNIT_CHANNELS,
  UNIT_COLOUR,
} from '../../../src/games/samegame/solver/assembly/traits';
import { addProduct, orLanes } from '../../../src/games/samegame/solver/assembly/vectors';
import { CLEARED, noteEstimates, OUTCOME_BYTES, worthOf } from './outcome';

/** Floats, laid out like the weights of all stages, and like those of one. */
export const UNROUNDED = memory.data(STAGES * WEIGHT_COUNT * 4, 16);
export const GRADIENT = memory.data(WEIGHT_COUNT * 4, 16);

/** A colour matters by its points, as clearing does by the bonus. */
const POINTS_PER_IMPORTANCE: f32 = 400;
const MOST_IMPORTANCE: f32 = 5;
const CLEAR_IMPORTANCE: f32 = 2;

const COLUMNS = MOST_COLUMNS + 2;
const ENTRY_BYTES = LANES + 3 * LANE_BYTES;
const OWN_ENTRIES = memory.data(COLUMNS * ENTRY_BYTES, 16);
const WORKINGS = memory.data(COLUMNS * WORKINGS_BYTES, 16);

// An error is the slope of the loss by some sum.
const OUTPUT_ERRORS = memory.data(HEAD_OUTPUTS * 4, 16);
const HEAD_ERRORS = memory.data((HEAD_CHANNELS + HEAD_OUTPUTS) * 4, 16);
const POOL_ERRORS = memory.data(BORDER_CHANNELS * 4, 16);
/** By column and colour: that of the link on the column's right, and that of its keeping. */
const LINK_ERRORS = memory.data(COLUMNS * 64, 16);
const KEEP_ERRORS = memory.data(COLUMNS * 64, 16);
/** By column: of what it gives to its left border, and to its right one. */
const GIVEN_BYTES = 2 * BORDER_CHANNELS * 4;
const GIVEN_ERRORS = memory.data(COLUMNS * 2 * GIVEN_BYTES, 16);
/** Of a column's summed channels: facing left, then right. */
const SUM_ERRORS = memory.data(2 * CHANNELS * 4, 16);
const ESTIMATED = memory.data(OUTCOME_BYTES, 16);
const CARRIED = memory.data(COLUMNS * 4, 16);

/** The unrounded weights of the stage in use. */
export function unrounded(): usize {
  return UNROUNDED + stage * WEIGHT_COUNT * 4;
}

function add(at: usize, amount: f32): void {
  store<f32>(at, load<f32>(at) + amount);
}

function addVector(at: usize, amounts: v128): void {
  v128.store(at, f32x4.add(v128.load(at), amounts));
}

function sumLanes(vector: v128): f32 {
  const half = f32x4.add(vector, f32x4.shuffle(vector, vector, 2, 3, 0, 1));
  return f32x4.extract_lane(half, 0) + f32x4.extract_lane(half, 1);
}

function inUnits(steps: v128, stepsInOne: f32): v128 {
  return f32x4.mul(f32x4.convert_i32x4_s(steps), f32x4.splat(1 / stepsInOne));
}

function whereActive(errors: v128, steps: v128): v128 {
  return v128.and(errors, i32x4.gt_s(steps, i32x4.splat(0)));
}

/** Adds the gradient of a position's estimates against its outcome, and returns how far off they were in points. */
export function addGradient(board: usize, outcome: usize, optimism: f32): f32 {
  const width = widthOf(board);
  castRoles(board);
  for (let x = 1; x <= width; x++) {
    store<usize>(ENTRIES + x * 4, OWN_ENTRIES + x * ENTRY_BYTES);
    computeEntry(board, x, entryOf(x), WORKINGS + x * WORKINGS_BYTES);
  }
  estimate(board);

  memory.fill(LINK_ERRORS, 0, (width + 2) * 64);
  memory.fill(KEEP_ERRORS, 0, (width + 2) * 64);
  v128.store(OUTPUT_ERRORS, f32x4.splat(0));
  noteEstimates(board, ESTIMATED);
  const pointsOff = worthOf(ESTIMATED) - worthOf(outcome);
  const weight: f32 = pointsOff < 0 ? 1 + optimism : 1 - optimism;
  const clearError = weight * (clearChance - load<f32>(outcome, CLEARED));
  store<f32>(OUTPUT_ERRORS + CLEARING * 4, CLEAR_IMPORTANCE * clearError);
  let savedError: f32 = 0;
  for (let colour = 0; colour < colours; colour++) {
    const count = countOf(board, colour);
    if (count <= 2) continue;
    const most = <f32>groupPoints(count);
    const miss = load<f32>(GATHERED + colour * 4) - load<f32>(outcome + colour * 4) / most;
    const error = weight * miss * min<f32>(0.1 + most / POINTS_PER_IMPORTANCE, MOST_IMPORTANCE);
    const chained = load<f32>(CHAINED + colour * 4);
    add(OUTPUT_ERRORS + roleOf(colour) * 4, error);
    if (colour === saved) savedError = error / (chained * (1 - chained));
    else backThroughChain(board, colour, error / (chained * (1 - chained)));
  }
  backThroughChain(board, saved, savedError + backThroughHead());
  for (let x = 0; x <= width; x++) backThroughBorder(x, width);
  for (let x = 1; x <= width; x++) {
    backThroughProjection(x);
    backThroughUnits(board, x);
  }
  return pointsOff;
}

function laneAt(x: i32, colour: i32): usize {
  const lane = laneOf(colour);
  return entryOf(x) + LANES + (lane >> 2) * LANE_BYTES + (lane & 3) * 4;
}

function keptBalls(x: i32, colour: i32): f32 {
  if (colour !== saved) return load<f32>(laneAt(x, colour), 32);
  return load<f32>(entryOf(x), SAVED_BALLS) * load<f32>(KEEP_CHANCES + x * 4);
}

/** The chance of the link on a column's right. */
function linkChance(x: i32, colour: i32): f32 {
  if (colour === saved) return load<f32>(LINK_CHANCES + x * 4);
  const factor: f32 = colour === second ? load<f32>(SECOND_FACTORS + x * 4) : 1;
  return 1 / (1 + factor * load<f32>(laneAt(x, colour), 16) * load<f32>(laneAt(x + 1, colour)));
}

function backThroughChain(board: usize, colour: i32, shareError: f32): void {
  const error = shareError / <f32>(countOf(board, colour) * countOf(board, colour));
  const width = widthOf(board);
  store<f32>(CARRIED + 4, 0);
  for (let x = 1; x < width; x++) {
    store<f32>(CARRIED + x * 4, linkChance(x, colour) * (load<f32>(CARRIED + x * 4) + keptBalls(x, colour)), 4);
  }
  let fromRight: f32 = 0;
  for (let x = width; x >= 1; x--) {
    const balls = <f32>popcnt(rowsOf(columnOf(board, x), colour));
    const kept = keptBalls(x, colour);
    const carried = load<f32>(CARRIED + x * 4);
    const onward = kept + fromRight;
    if (balls > 0)
      store<f32>(KEEP_ERRORS + x * 64 + colour * 4, error * 2 * (carried + onward) * kept * (1 - kept / balls));
    if (x === 1) break;
    const link = linkChance(x - 1, colour);
    store<f32>(LINK_ERRORS + (x - 1) * 64 + colour * 4, error * 2 * carried * onward * (1 - link));
    fromRight = link * onward;
  }
}

/** Returns the error of the saved colour's chain, which the head reads as a fact. */
function backThroughHead(): f32 {
  let chainError: f32 = 0;
  const errors = v128.load(OUTPUT_ERRORS);
  v128.store(HEAD_ERRORS, errors, HEAD_CHANNELS * 4);
  for (let channel = 0; channel < HEAD_CHANNELS; channel++) {
    const at = (HEAD_OUT + channel * HEAD_OUTPUTS) * 4;
    const active = load<f32>(HIDDEN + channel * 4);
    addVector(GRADIENT + at, f32x4.mul(errors, f32x4.splat(active)));
    store<f32>(HEAD_ERRORS + channel * 4, active > 0 ? sumLanes(f32x4.mul(errors, v128.load(unrounded() + at))) : 0);
  }
  memory.fill(POOL_ERRORS, 0, BORDER_CHANNELS * 4);
  const rowBytes = (HEAD_CHANNELS + HEAD_OUTPUTS) * 4;
  for (let input = 0; input < HEAD_INPUTS; input++) {
    const row = HEAD_IN * 4 + input * rowBytes;
    let sum = f32x4.splat(0);
    for (let at = 0; at < rowBytes; at += 16) {
      addVector(GRADIENT + row + at, f32x4.mul(v128.load(HEAD_ERRORS + at), v128.load32_splat(INPUTS + input * 4)));
      sum = addProduct(sum, v128.load(HEAD_ERRORS + at), v128.load(unrounded() + row + at));
    }
    if (input * 4 === SAVED_CHAIN) chainError = sumLanes(sum) * 3;
    if (input >= 2 * BORDER_CHANNELS) continue;
    add(
      POOL_ERRORS + (input % BORDER_CHANNELS) * 4,
      sumLanes(sum) * (input < BORDER_CHANNELS ? steadyScale : lateScale),
    );
  }
  return chainError;
}

/** The border between column `x` and the next. */
function backThroughBorder(x: i32, width: i32): void {
  const left = x > 0 ? entryOf(x) + TO_RIGHT : weights + WALL * 2;
  const right = x < width ? entryOf(x + 1) + TO_LEFT : weights + WALL * 2;
  const leftErrors = GIVEN_ERRORS + (2 * x + 1) * GIVEN_BYTES;
  const rightErrors = leftErrors + GIVEN_BYTES;
  backThroughBorderSide(x, left, right, leftErrors, rightErrors, load<f32>(KEEP_ERRORS + x * 64 + saved * 4));
  backThroughBorderSide(x, right, left, rightErrors, leftErrors, load<f32>(KEEP_ERRORS + x * 64 + saved * 4, 64));
  if (x > 0 && x < width) return;
  const wallErrors = x === 0 ? leftErrors : rightErrors;
  for (let at = 0; at < GIVEN_BYTES; at += 16) addVector(GRADIENT + WALL * 4 + at, v128.load(wallErrors + at));
}

function backThroughBorderSide(
  x: i32,
  own: usize,
  other: usize,
  ownErrors: usize,
  otherErrors: usize,
  keep: f32,
): void {
  const link = load<f32>(LINK_ERRORS + x * 64 + saved * 4);
  const secondLink = f32x4.splat(second < 0 ? 0 : load<f32>(LINK_ERRORS + x * 64 + second * 4));
  for (let at = 0; at < BORDER_CHANNELS * 4; at += 16) {
    const steps = i32x4.extend_low_i16x8_s(borderChannels(own + at / 2, other + at / 2));
    const active = inUnits(steps, FINE_STEPS);
    addVector(GRADIENT + SAVED_LINK * 4 + at, f32x4.mul(active, f32x4.splat(link)));
    addVector(GRADIENT + SAVED_KEEP * 4 + at, f32x4.mul(active, f32x4.splat(keep)));
    let errors = addProduct(
      v128.load(POOL_ERRORS + at),
      f32x4.splat(link),
      v128.load(unrounded() + SAVED_LINK * 4 + at),
    );
    addVector(GRADIENT + SECOND_LINK * 4 + at, f32x4.mul(active, secondLink));
    errors = addProduct(errors, secondLink, v128.load(unrounded() + SECOND_LINK * 4 + at));
    errors = whereActive(addProduct(errors, f32x4.splat(keep), v128.load(unrounded() + SAVED_KEEP * 4 + at)), steps);
    v128.store(ownErrors + at, errors);
    v128.store(otherErrors + at, errors, BORDER_CHANNELS * 4);
  }
}

function pairAt(inputs: usize): v128 {
  return inUnits(i32x4.extend_low_i16x8_s(v128.load32_splat(inputs)), TRAIT_STEPS);
}

const DOUBLED = memory.data(4 * GIVEN_BYTES, 16);

function backThroughProjection(x: i32): void {
  const sums = WORKINGS + x * WORKINGS_BYTES + SUMS;
  // The weights lie in pairs of inputs, so each error is needed twice in a row.
  for (let at = 0; at < 2 * GIVEN_BYTES; at += 16) {
    const errors = f32x4.mul(v128.load(GIVEN_ERRORS + 2 * x * GIVEN_BYTES + at), f32x4.splat(PROJECTION_SCALE));
    v128.store(DOUBLED + 2 * at, f32x4.shuffle(errors, errors, 0, 0, 1, 1));
    v128.store(DOUBLED + 2 * at, f32x4.shuffle(errors, errors, 2, 2, 3, 3), 16);
  }
  memory.fill(SUM_ERRORS, 0, 2 * CHANNELS * 4);
  for (let pair = 0; pair < CHANNELS; pair++) {
    const leftward = pairAt(sums + pair * 4);
    const rightward = pairAt(sums + CHANNELS * 2 + pair * 4);
    let leftSum = f32x4.splat(0);
    let rightSum = leftSum;
    for (let at = 0, row = pair * 2 * GIVEN_BYTES; at < 2 * GIVEN_BYTES; at += 16, row += 16) {
      const left = v128.load(at, DOUBLED);
      const right = v128.load(at, DOUBLED + 2 * GIVEN_BYTES);
      const factors = v128.load(unrounded() + row, PROJECTION * 4);
      const slope = addProduct(f32x4.mul(left, leftward), right, rightward);
      v128.store(row, f32x4.add(v128.load(row, GRADIENT + PROJECTION * 4), slope), GRADIENT + PROJECTION * 4);
      leftSum = addProduct(leftSum, left, factors);
      rightSum = addProduct(rightSum, right, factors);
    }
    addToPair(SUM_ERRORS + pair * 8, leftSum);
    addToPair(SUM_ERRORS + ((pair + CHANNELS / 2) % CHANNELS) * 8, rightSum);
  }
}

function addToPair(at: usize, sums: v128): void {
  const pair = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
  v128.store64_lane(at, f32x4.add(v128.load64_zero(at), pair), 0);
}

/** Of a unit's channels, facing left and then right. */
const UNIT_ERRORS = memory.data(2 * CHANNELS * 4, 16);

function backThroughUnits(board: usize, x: i32): void {
  const workings = WORKINGS + x * WORKINGS_BYTES;
  const column = columnOf(board, x);
  const facing = CHANNELS * 4;
  for (let colour = 0; colour < colours; colour++) {
    if (colour === saved) continue;
    const bias = biasOf(roleOf(colour), popcnt(rowsOf(column, colour)), popcnt(orLanes(column)));
    const here = x * 64 + colour * 4;
    add(GRADIENT + (LINK_BIAS + bias) * 4, load<f32>(LINK_ERRORS + here - 64) + load<f32>(LINK_ERRORS + here));
    add(GRADIENT + (KEEP_BIAS + bias) * 4, load<f32>(KEEP_ERRORS + here));
  }
  for (let unit = workings + UNITS; unit < load<usize>(workings); unit += UNIT_BYTES) {
    const colour = load<i32>(unit, UNIT_COLOUR);
    const hasChain = colour >= 0 && colour !== saved;
    const here = x * 64 + colour * 4;
    const leftLink = f32x4.splat(hasChain ? load<f32>(LINK_ERRORS + here - 64) : 0);
    const rightLink = f32x4.splat(hasChain ? load<f32>(LINK_ERRORS + here) : 0);
    const keep = f32x4.splat(hasChain ? load<f32>(KEEP_ERRORS + here) : 0);
    const role = hasChain ? roleOf(colour) * facing : 0;
    for (let at = 0; at < facing; at += 16) {
      const leftSteps = v128.load16x4_s(unit + (at >> 1), UNIT_CHANNELS);
      const rightSteps = v128.load16x4_s(unit + (at >> 1), UNIT_CHANNELS + CHANNELS * 2);
      const left = inUnits(leftSteps, TRAIT_STEPS);
      const right = inUnits(rightSteps, TRAIT_STEPS);
      addVector(GRADIENT + LINK * 4 + role + at, addProduct(f32x4.mul(left, leftLink), right, rightLink));
      addVector(GRADIENT + KEEP * 4 + role + at, f32x4.mul(f32x4.add(left, right), keep));
      const link = v128.load(unrounded() + role + at, LINK * 4);
      const kept = f32x4.mul(keep, v128.load(unrounded() + role + at, KEEP * 4));
      const leftError = addProduct(f32x4.add(kept, v128.load(at, SUM_ERRORS)), leftLink, link);
      const rightError = addProduct(f32x4.add(kept, v128.load(at, SUM_ERRORS + facing)), rightLink, link);
      v128.store(at, whereActive(leftError, leftSteps), UNIT_ERRORS);
      v128.store(at, whereActive(rightError, rightSteps), UNIT_ERRORS + facing);
    }
    addToRows(unit, 0);
    addToRows(unit, facing / 2);
  }
}

function addThree(at: usize, a: v128, b: v128, c: v128): void {
  v128.store(at, f32x4.add(v128.load(at), a));
  v128.store(at, f32x4.add(v128.load(at, 16), b), 16);
  v128.store(at, f32x4.add(v128.load(at, 32), c), 32);
}

/** Adds twelve of UNIT_ERRORS of each facing to the rows of a unit's traits. */
function addToRows(unit: usize, from: usize): void {
  const facing = CHANNELS * 4;
  const left0 = v128.load(from, UNIT_ERRORS);
  const left1 = v128.load(from, UNIT_ERRORS + 16);
  const left2 = v128.load(from, UNIT_ERRORS + 32);
  const right0 = v128.load(from, UNIT_ERRORS + facing);
  const right1 = v128.load(from, UNIT_ERRORS + facing + 16);
  const right2 = v128.load(from, UNIT_ERRORS + facing + 32);
  for (let trait = 0; trait < OWN_TRAITS * 2; trait += 2) {
    const row = GRADIENT + OWN_WEIGHTS * 4 + from + <usize>load<u16>(unit + trait) * facing;
    addThree(row, f32x4.add(left0, right0), f32x4.add(left1, right1), f32x4.add(left2, right2));
  }
  for (let trait = 0; trait < SIDE_TRAITS * 2; trait += 2) {
    const left = GRADIENT + SIDE_WEIGHTS * 4 + from + <usize>load<u16>(unit + trait, LEFT_TRAITS) * 2 * facing;
    const right = GRADIENT + SIDE_WEIGHTS * 4 + from + <usize>load<u16>(unit + trait, RIGHT_TRAITS) * 2 * facing;
    addThree(left, left0, left1, left2);
    addThree(left + facing, right0, right1, right2);
    addThree(right, right0, right1, right2);
    addThree(right + facing, left0, left1, left2);
  }
}
