// The first part of the network, which reads one column with the two beside it. Its answer is the column's entry.
import { colours, columnOf, rowsOf } from './board';
import {
  BORDER_CHANNELS,
  biasOf,
  CHANNELS,
  FINE_STEPS,
  KEEP,
  KEEP_BIAS,
  LINK,
  LINK_BIAS,
  OWN_WEIGHTS,
  PROJECTION,
  PROJECTION_SCALE,
  SIDE_WEIGHTS,
  TRAIT_STEPS,
  weights,
} from './layout';
import { laneOf, laneVectors, roleOf, saved } from './roles';
import {
  describeColumn,
  LEFT_TRAITS,
  MOST_UNITS,
  OWN_TRAITS,
  RIGHT_TRAITS,
  SIDE_TRAITS,
  UNIT_BYTES,
  UNIT_CHANNELS,
  UNIT_COLOUR,
} from './traits';
import { chanceOf, oddsAgainst, orLanes, sumsOfFour } from './vectors';

// The bytes of an entry: what the column gives to its left border and to its right one, its saved balls, and then for
// each four other colours: the odds against a link to the left, those to the right, and the balls that go together.
export const TO_LEFT = 0;
export const TO_RIGHT = 4 * BORDER_CHANNELS;
export const SAVED_BALLS = 2 * TO_RIGHT;
export const LANES = SAVED_BALLS + 16;
export const LANE_BYTES = 48;

// The bytes of the workings, which training reads: where the units end; the sums of their channels facing left, facing
// right and facing left again; and the units.
export const SUMS = 16;
export const UNITS = SUMS + 3 * CHANNELS * 2;
export const WORKINGS_BYTES = UNITS + (MOST_UNITS + 1) * UNIT_BYTES;

const FACING_BYTES = CHANNELS * 2;
/** For each lane, a vector that sums to the log-odds. */
const LEFT_LINKS = memory.data(12 * 16, 16);
const RIGHT_LINKS = memory.data(12 * 16, 16);
const KEEPS = memory.data(12 * 16, 16);
const LANE_BALLS = memory.data(12 * 4, 16);

function plus(sum: v128, at: usize): v128 {
  return i16x8.add(sum, v128.load(at));
}

/** Sums a unit's rows of weights into its channels, and keeps the positive part. */
function activate(unit: usize): void {
  const base = weights;
  const zero = i32x4.splat(0);
  let left0 = zero;
  let left1 = zero;
  let left2 = zero;
  for (let trait = 0; trait < OWN_TRAITS * 2; trait += 2) {
    const row = base + <usize>load<u16>(unit + trait) * FACING_BYTES;
    left0 = i16x8.add(left0, v128.load(row, OWN_WEIGHTS * 2));
    left1 = i16x8.add(left1, v128.load(row, OWN_WEIGHTS * 2 + 16));
    left2 = i16x8.add(left2, v128.load(row, OWN_WEIGHTS * 2 + 32));
  }
  let right0 = left0;
  let right1 = left1;
  let right2 = left2;
  const near = SIDE_WEIGHTS * 2;
  const far = near + FACING_BYTES;
  for (let trait = 0; trait < SIDE_TRAITS * 2; trait += 2) {
    const left = base + <usize>load<u16>(unit + trait, LEFT_TRAITS) * 2 * FACING_BYTES;
    const right = base + <usize>load<u16>(unit + trait, RIGHT_TRAITS) * 2 * FACING_BYTES;
    left0 = i16x8.add(left0, i16x8.add(v128.load(left, near), v128.load(right, far)));
    left1 = i16x8.add(left1, i16x8.add(v128.load(left, near + 16), v128.load(right, far + 16)));
    left2 = i16x8.add(left2, i16x8.add(v128.load(left, near + 32), v128.load(right, far + 32)));
    right0 = i16x8.add(right0, i16x8.add(v128.load(right, near), v128.load(left, far)));
    right1 = i16x8.add(right1, i16x8.add(v128.load(right, near + 16), v128.load(left, far + 16)));
    right2 = i16x8.add(right2, i16x8.add(v128.load(right, near + 32), v128.load(left, far + 32)));
  }
  v128.store(unit, i16x8.max_s(left0, zero), UNIT_CHANNELS);
  v128.store(unit, i16x8.max_s(left1, zero), UNIT_CHANNELS + 16);
  v128.store(unit, i16x8.max_s(left2, zero), UNIT_CHANNELS + 32);
  v128.store(unit, i16x8.max_s(right0, zero), UNIT_CHANNELS + 48);
  v128.store(unit, i16x8.max_s(right1, zero), UNIT_CHANNELS + 64);
  v128.store(unit, i16x8.max_s(right2, zero), UNIT_CHANNELS + 80);
}

function addDot(sum: v128, inputs: v128, weights: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(inputs, weights));
}

/** A vector that sums to a bias plus the product of one facing's channels with their weights. */
function readOut(bias: i32, place: i32, a: v128, b: v128, c: v128): v128 {
  const at = weights + place * 2;
  // A quarter in each lane, in the steps of the product.
  const start = i32x4.splat(<i32>load<i16>(weights + bias * 2) * (<i32>TRAIT_STEPS / 4));
  return addDot(addDot(addDot(start, a, v128.load(at)), b, v128.load(at, 16)), c, v128.load(at, 32));
}

function toFineSteps(low: v128, high: v128): v128 {
  const shift = ctz(<i32>(TRAIT_STEPS / PROJECTION_SCALE));
  return i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift));
}

/** What a column gives to a border, from its channels that face the border and those that face away. */
function project(out: usize, inputs: usize): void {
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  let h = a;
  const first = weights + PROJECTION * 2;
  for (let at = first; at < first + CHANNELS * 128; at += 128, inputs += 4) {
    const pair = v128.load32_splat(inputs);
    a = addDot(a, pair, v128.load(at));
    b = addDot(b, pair, v128.load(at, 16));
    c = addDot(c, pair, v128.load(at, 32));
    d = addDot(d, pair, v128.load(at, 48));
    e = addDot(e, pair, v128.load(at, 64));
    f = addDot(f, pair, v128.load(at, 80));
    g = addDot(g, pair, v128.load(at, 96));
    h = addDot(h, pair, v128.load(at, 112));
  }
  v128.store(out, toFineSteps(a, b));
  v128.store(out, toFineSteps(c, d), 16);
  v128.store(out, toFineSteps(e, f), 32);
  v128.store(out, toFineSteps(g, h), 48);
}

function oddsOfFour(sums: usize): v128 {
  return oddsAgainst(f32x4.mul(f32x4.convert_i32x4_s(sumsOfFour(sums)), f32x4.splat(1 / (TRAIT_STEPS * FINE_STEPS))));
}

export function computeEntry(board: usize, x: i32, entry: usize, workings: usize): void {
  const end = describeColumn(board, x, workings + UNITS);
  store<usize>(workings, end);
  store<i32>(end, -1, UNIT_COLOUR);
  for (let unit = workings + UNITS; unit < end; unit += UNIT_BYTES) activate(unit);

  const sums = workings + SUMS;
  const column = columnOf(board, x);
  const height = <i32>popcnt(orLanes(column));
  for (let at = 0; at < 2 * FACING_BYTES; at += 16)
    v128.store(sums + at, v128.load(workings + at, UNITS + UNIT_CHANNELS));
  for (let colour = 0, unit = workings + UNITS + UNIT_BYTES; colour < colours; colour++) {
    let left0 = i32x4.splat(0);
    let left1 = left0;
    let left2 = left0;
    let right0 = left0;
    let right1 = left0;
    let right2 = left0;
    for (; load<i32>(unit, UNIT_COLOUR) === colour; unit += UNIT_BYTES) {
      left0 = plus(left0, unit + UNIT_CHANNELS);
      left1 = plus(left1, unit + UNIT_CHANNELS + 16);
      left2 = plus(left2, unit + UNIT_CHANNELS + 32);
      right0 = plus(right0, unit + UNIT_CHANNELS + 48);
      right1 = plus(right1, unit + UNIT_CHANNELS + 64);
      right2 = plus(right2, unit + UNIT_CHANNELS + 80);
    }
    v128.store(sums, plus(left0, sums));
    v128.store(sums, plus(left1, sums + 16), 16);
    v128.store(sums, plus(left2, sums + 32), 32);
    v128.store(sums, plus(right0, sums + 48), 48);
    v128.store(sums, plus(right1, sums + 64), 64);
    v128.store(sums, plus(right2, sums + 80), 80);

    const balls = <i32>popcnt(rowsOf(column, colour));
    if (colour === saved) {
      store<f32>(entry, <f32>balls, SAVED_BALLS);
      continue;
    }
    const lane = laneOf(colour);
    const role = roleOf(colour);
    const bias = biasOf(role, balls, height);
    const link = LINK + role * CHANNELS;
    const both0 = i16x8.add(left0, right0);
    const both1 = i16x8.add(left1, right1);
    const both2 = i16x8.add(left2, right2);
    v128.store(LEFT_LINKS + lane * 16, readOut(LINK_BIAS + bias, link, left0, left1, left2));
    v128.store(RIGHT_LINKS + lane * 16, readOut(LINK_BIAS + bias, link, right0, right1, right2));
    v128.store(KEEPS + lane * 16, readOut(KEEP_BIAS + bias, KEEP + role * CHANNELS, both0, both1, both2));
    store<f32>(LANE_BALLS + lane * 4, <f32>balls);
  }

  for (let at = 0; at < FACING_BYTES; at += 16) v128.store(sums + at, v128.load(sums + at), 2 * FACING_BYTES);
  project(entry + TO_LEFT, sums);
  project(entry + TO_RIGHT, sums + FACING_BYTES);
  for (let vector = 0; vector < laneVectors(); vector++) {
    const out = entry + LANES + vector * LANE_BYTES;
    v128.store(out, oddsOfFour(LEFT_LINKS + vector * 64));
    v128.store(out, oddsOfFour(RIGHT_LINKS + vector * 64), 16);
    v128.store(out, f32x4.mul(v128.load(LANE_BALLS + vector * 16), chanceOf(oddsOfFour(KEEPS + vector * 64))), 32);
  }
}
