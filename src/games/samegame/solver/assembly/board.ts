// A position in memory. A column is one vector of four bit planes, which together spell each ball's colour + 1, with
// bit 0 on the floor. Columns count from 1, and an empty one stands on either side, so that no loop tests for the edge.
import { orLanes, sumLanes } from './vectors';

export const MOST_COLUMNS = 64;
export const MOST_COLOURS = 10;
/** Marks the last ball of a column in a packed position. */
export const TOP = 16;

// The bytes of a board: its width, its balls, the balls of each colour, the columns, and a hash of each.
const COUNTS = 8;
const COLUMNS = 32;
export const MOST_BOARD_BYTES = COLUMNS + (MOST_COLUMNS + 2) * 16 + (MOST_COLUMNS + 6) * 4;
let hashes = 0;
export let boardBytes = 0;

/** Lays out all boards from now on for at most so many columns. */
export function setMostWidth(width: i32): void {
  hashes = COLUMNS + (width + 2) * 16;
  boardBytes = hashes + (width + 6) * 4;
}

/** For each colour, the planes of a column that is full of it. */
const CODES = memory.data(MOST_COLOURS * 16, 16);
for (let plane = 0; plane < MOST_COLOURS * 4; plane++) {
  store<i32>(CODES + plane * 4, -((((plane >> 2) + 1) >> (plane & 3)) & 1));
}

/** The number of colours, and the least group that can be taken. */
export let colours = 0;
export let leastGroup = 2;

export function setRules(colourCount: i32, least: i32): void {
  colours = colourCount;
  leastGroup = least;
}

export function widthOf(board: usize): i32 {
  return load<i32>(board);
}

export function ballsOf(board: usize): i32 {
  return load<i32>(board, 4);
}

export function countOf(board: usize, colour: i32): i32 {
  return load<u16>(board + colour * 2, COUNTS);
}

export function columnOf(board: usize, x: i32): v128 {
  return v128.load(board + x * 16, COLUMNS);
}

export function columnHash(board: usize, x: i32): u32 {
  return load<u32>(board + hashes + x * 4);
}

/** The hashes of four columns from `x` on. */
export function columnHashes(board: usize, x: i32): v128 {
  return v128.load(board + hashes + x * 4);
}

/** The hashes of four pairs of neighbouring columns, from `x` and `x + 1` on. That of two empty columns is 0. */
export function pairHashes(board: usize, x: i32): v128 {
  const sums = i32x4.add(i32x4.mul(columnHashes(board, x), i32x4.splat(0x2c1b3c6d)), columnHashes(board, x + 1));
  return i32x4.mul(v128.xor(sums, i32x4.shr_u(sums, 15)), i32x4.splat(0x85ebca6b));
}

/** The rows of a column that hold a colour. */
export function rowsOf(column: v128, colour: i32): u32 {
  return ~orLanes(v128.xor(column, v128.load(CODES + colour * 16)));
}

/** The rows in which both columns have a ball, and of one colour. */
export function matches(a: v128, b: v128): u32 {
  return orLanes(a) & ~orLanes(v128.xor(a, b));
}

export function colourAt(column: v128, row: i32): i32 {
  return i32x4.bitmask(i32x4.shl(column, 31 - row)) - 1;
}

function setColumn(board: usize, x: i32, column: v128): void {
  const low = <u64>i64x2.extract_lane(column, 0) * (((<u64>0x9e3779b9) << 32) | 0x7f4a7c15);
  const both = (rotl<u64>(low, 29) + <u64>i64x2.extract_lane(column, 1)) * (((<u64>0xd6e8feb8) << 32) | 0x6659fd93);
  v128.store(board + x * 16, column, COLUMNS);
  store<u32>(board + hashes + x * 4, <u32>(both >> 32) ^ <u32>both);
}

/** Ends a board after so many columns. The hashes are read four at a time, so four empty ones follow. */
function setWidth(board: usize, width: i32): void {
  store<i32>(board, width);
  v128.store(board + width * 16, i32x4.splat(0), COLUMNS + 16);
  v128.store(board + hashes + width * 4, i32x4.splat(0), 4);
  store<u32>(board + hashes + width * 4, 0, 20);
}

/** Reads a packed position: one byte a ball, column by column from the floor. */
export function unpackBoard(board: usize, packed: usize, balls: i32): void {
  memory.fill(board, 0, boardBytes);
  let column = i32x4.splat(0);
  let width = 0;
  for (let i = 0, row = 0; i < balls; i++) {
    const ball = <i32>load<u8>(packed + i);
    const colour = ball & (TOP - 1);
    store<u16>(board + colour * 2, countOf(board, colour) + 1, COUNTS);
    column = v128.or(column, v128.and(v128.load(CODES + colour * 16), i32x4.splat(1 << row++)));
    if (ball < TOP) continue;
    setColumn(board, ++width, column);
    column = i32x4.splat(0);
    row = 0;
  }
  store<i32>(board, width);
  store<i32>(board, balls, 4);
}

/** A sum over pairs of columns, so that a move changes it by the same amount wherever its surroundings are the same. */
export function hashBoard(board: usize): u32 {
  let sums = i32x4.splat(0);
  for (let x = 0; x <= widthOf(board); x += 4) sums = i32x4.add(sums, pairHashes(board, x));
  return sumLanes(sums);
}

export function hasGroup(board: usize): bool {
  let left: u32 = 0;
  for (let x = 1; x <= widthOf(board); x++) {
    const column = columnOf(board, x);
    const up = matches(column, i32x4.shr_u(column, 1));
    const right = matches(column, columnOf(board, x + 1));
    // A group of three has a ball with two neighbours in it.
    const found =
      leastGroup === 2 ? up | right : (up & (up << 1)) | (left & right) | ((up | (up << 1)) & (left | right));
    if (found !== 0) return true;
    left = right;
  }
  return false;
}

/** A column after the balls in these rows have gone. Each unbroken run of them goes at once, the highest first. */
export function without(column: v128, gone: u32): v128 {
  while (gone !== 0) {
    const above = 32 - clz(gone);
    const length = clz(~(gone << (32 - above)));
    const below: u32 = (1 << (above - length)) - 1;
    column = v128.bitselect(column, i32x4.shr_u(column, length), i32x4.splat(below));
    gone &= below;
  }
  return column;
}

/** Makes `child` what is left of `parent` without `size` balls of a colour, whose rows are listed by column. */
export function remove(child: usize, parent: usize, colour: i32, size: i32, first: i32, last: i32, rows: usize): void {
  for (let at = 0; at <= COLUMNS; at += 16) v128.store(child + at, v128.load(parent + at));
  store<u32>(child + hashes, 0);
  store<i32>(child, ballsOf(parent) - size, 4);
  store<u16>(child + colour * 2, countOf(parent, colour) - size, COUNTS);
  let width = 0;
  for (let x = 1, end = widthOf(parent); x <= end; x++) {
    let column = columnOf(parent, x);
    if (<u32>(x - first) > <u32>(last - first)) {
      v128.store(child + ++width * 16, column, COLUMNS);
      store<u32>(child + hashes + width * 4, columnHash(parent, x));
      continue;
    }
    column = without(column, load<u32>(rows + x * 4));
    if (v128.any_true(column)) setColumn(child, ++width, column);
  }
  setWidth(child, width);
}
