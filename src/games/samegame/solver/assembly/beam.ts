// The kernel's entry: a beam search whose layers are the numbers of balls left. So only positions that are equally far
// on compete, and all ways to one position meet in one bucket. The caller opens each bucket, and sets its width.
import { allocate } from './arena';
import {
  ballsOf,
  boardBytes,
  colours,
  countOf,
  hasGroup,
  hashBoard,
  leastGroup,
  MOST_BOARD_BYTES,
  MOST_COLOURS,
  MOST_COLUMNS,
  setMostWidth,
  unpackBoard,
  widthOf,
} from './board';
import { admit, candidateAt, rank, resetBuckets, sizeOf, thresholdOf } from './buckets';
import {
  findGroup,
  groupEnd,
  groupMove,
  groupSize,
  hashSurroundings,
  nextGroup,
  playGroup,
  rewindGroups,
} from './group';
import { groupPoints, judge } from './judge';
import { forgetPairs, hasNewPair } from './novelty';
import { mix } from './vectors';

export { bytesInUse } from './arena';
export { setRules } from './board';
export { clearColumns } from './column-cache';
export { GROUP_POINTS, setStyle } from './judge';
export { ALL_WEIGHTS } from './layout';
export { prepareHead } from './network';
export { prefer } from './roles';

/** Hears of a finished game: the node before its last move, that move, and its points. COUNTS has the balls left. */
declare function finished(node: usize, move: i32, points: i32): void;

/** How far a guess at a value may fall short of a threshold before it is turned down. */
const MARGIN: f32 = 6;
/** The best positions of a bucket may always have children, so that a beam never dies out early. */
const ELITE = 4;
/** With fewer balls, a move's effect depends on the whole board, so a remembered one is too rough to rank it by. */
const FEW_BALLS = 36;
const MOST_BITS = 20;

// A node is a position that was expanded: the node before it, the move between them, the points so far, and the board.
const NODE_MOVE = 4;
const NODE_POINTS = 8;
const NODE_BOARD = 16;

// A candidate is a move that waits in a bucket: its value, the node to play it from, the move, the last column of its
// group, whether the value is the network's own or a guess from an effect, and the hash of the position after it.
const CANDIDATE_PARENT = 4;
const CANDIDATE_MOVE = 8;
const CANDIDATE_END = 10;
const CANDIDATE_IS_JUDGED = 11;
const CANDIDATE_HASH = 12;

// An effect is what a move did when it was last tried: the hash of its surroundings, and the change in value and hash.
const EFFECT_VALUE = 4;
const EFFECT_HASH = 8;
const EFFECT_BYTES = 12;

/** The position to start from, which the caller writes. */
export const PACKED = memory.data(MOST_COLUMNS * 30, 16);
export const COUNTS = memory.data(MOST_COLOURS * 4, 16);
const CHILD = memory.data(MOST_BOARD_BYTES, 16);
/** Pairs of a position's hash and the most points that it was reached with. A newer hash replaces an older. */
const seen = heap.alloc(8 << MOST_BITS);
const effects = heap.alloc(EFFECT_BYTES << MOST_BITS);

/** Differs from run to run, which empties both tables. */
let salt: u32 = 0;
let noise: f32 = 0;
let width = 1;
let seenBits = 0;
let effectBits = 0;
/** Tells how much of the tables has been written. */
let mostWidthBits = 0;
let bucket = 0;
/** Whether the open bucket had to turn positions away. */
let isFull = false;
let floor: f32 = 0;
/** What an empty board adds, and the points that a game must pass to be of use. */
let bonus: f64 = 0;
let toBeat: f64 = 0;
let work = 0;
/** Where the next candidate is played. It only stays if that is expanded. */
let nextNode: usize = 0;
let root: usize = 0;
/** Whether the run has kept every position that it came to. */
export let hadRoom = true;

export function setGoal(forClearing: f64, pointsToBeat: f64): void {
  bonus = forClearing;
  toBeat = pointsToBeat;
}

/** Begins a run from PACKED, which was reached with so many points. No bucket may be wider than `mostWidth`. */
export function begin(balls: i32, columns: i32, points: i32, firstWidth: i32, mostWidth: i32, mostNoise: f32): void {
  salt = mix(salt, 1);
  noise = mostNoise / 4294967296;
  width = firstWidth;
  hadRoom = true;
  // The tables grow with the width, as waiting for memory is much of the time that a position takes.
  const widthBits = max(32 - clz(firstWidth), 6);
  mostWidthBits = max(mostWidthBits, widthBits);
  seenBits = min(widthBits + 5, MOST_BITS);
  effectBits = min(widthBits + 6, MOST_BITS);
  setMostWidth(columns);
  resetBuckets(balls, mostWidth);
  root = allocate(NODE_BOARD + boardBytes);
  nextNode = allocate(NODE_BOARD + boardBytes);
  store<usize>(root, 0);
  store<i32>(root, points, NODE_POINTS);
  unpackBoard(root + NODE_BOARD, PACKED, balls);
  expand(root, hashBoard(root + NODE_BOARD) + salt, <f32>points + judge(root + NODE_BOARD), -Infinity);
}

/** The board of the node at this share of the last run, for training. */
export function expandedBoard(share: f32): usize {
  const bytes = (NODE_BOARD + boardBytes + 15) & ~15;
  return root + <usize>(share * <f32>((nextNode - root) / bytes - 1)) * bytes + NODE_BOARD;
}

/** Makes the next run the same as a new kernel's first. */
export function forgetRuns(): void {
  salt = 0;
  memory.fill(seen, 0, 8 << min(mostWidthBits + 5, MOST_BITS));
  memory.fill(effects, 0, EFFECT_BYTES << min(mostWidthBits + 6, MOST_BITS));
  mostWidthBits = 0;
}

export function isEmpty(balls: i32): bool {
  return sizeOf(balls) === 0;
}

/** Goes on to the positions with so many balls, and returns how many of them to expand. */
export function open(balls: i32, newWidth: i32): i32 {
  bucket = balls;
  width = newWidth;
  rank(bucket);
  isFull = sizeOf(bucket) > width || thresholdOf(bucket) > -Infinity;
  hadRoom = hadRoom && !isFull;
  forgetPairs(seenBits - 1);
  // The buckets ahead have not filled yet, but their thresholds will end up about as high as these.
  floor = min(thresholdOf(bucket), thresholdOf(bucket - 1)) - MARGIN;
  return min(sizeOf(bucket), width);
}

/** Plays the open bucket's candidates of these ranks and expands them. Returns the work that it took, in columns. */
export function expandRanks(from: i32, to: i32): i32 {
  work = 0;
  for (let place = from; place < to; place++) {
    const candidate = candidateAt(bucket, place);
    const parent = load<usize>(candidate, CANDIDATE_PARENT);
    const move = <i32>load<u16>(candidate, CANDIDATE_MOVE);
    const hash = load<u32>(candidate, CANDIDATE_HASH);
    const points = load<i32>(parent, NODE_POINTS) + groupPoints(ballsOf(parent + NODE_BOARD) - bucket);
    if (mostPoints(hash) > points) continue;
    const node = nextNode;
    const board = node + NODE_BOARD;
    findGroup(parent + NODE_BOARD, move, load<u8>(candidate, CANDIDATE_END));
    playGroup(board, parent + NODE_BOARD);
    work += widthOf(board);
    if (isFull && !hasNewPair(board)) continue;
    let value = load<f32>(candidate) - noiseOf(hash);
    if (load<u8>(candidate, CANDIDATE_IS_JUDGED) === 0) {
      if (!goesOn(board, parent, points)) continue;
      value = <f32>points + judge(board);
    }
    store<usize>(node, parent);
    store<i32>(node, move, NODE_MOVE);
    store<i32>(node, points, NODE_POINTS);
    nextNode = allocate(NODE_BOARD + boardBytes);
    expand(node, hash, value, place < ELITE ? -Infinity : floor);
  }
  return work;
}

function noiseOf(hash: u32): f32 {
  return noise * <f32>(hash * (salt | 1));
}

function seenAt(hash: u32): usize {
  return seen + (hash >> (32 - seenBits)) * 8;
}

function mostPoints(hash: u32): i32 {
  return select(load<i32>(seenAt(hash), 4), -1, load<u32>(seenAt(hash)) === hash);
}

/** The most that a board's balls can still add to the score. */
function ceiling(board: usize): f64 {
  let points = 0;
  let canClear = true;
  for (let colour = 0; colour < colours; colour++) {
    points += groupPoints(countOf(board, colour));
    if (<u32>(countOf(board, colour) - 1) < <u32>(leastGroup - 1)) canClear = false;
  }
  return <f64>points + (canClear ? bonus : 0);
}

/** Whether the board after the current group has moves, and may still beat the goal. A finished game is reported. */
function goesOn(board: usize, parent: usize, points: i32): bool {
  if (<f64>points + ceiling(board) <= toBeat) return false;
  if (hasGroup(board)) return true;
  for (let colour = 0; colour < colours; colour++) store<i32>(COUNTS + colour * 4, countOf(board, colour));
  finished(parent, groupMove(), points);
  return false;
}

/** Sends a node's moves to their buckets. One whose effect is known is not played until its turn comes there. */
function expand(node: usize, hash: u32, value: f32, least: f32): void {
  const board = node + NODE_BOARD;
  const isLate = ballsOf(board) < FEW_BALLS;
  for (rewindGroups(board); nextGroup(board); work++) {
    const balls = ballsOf(board) - groupSize;
    const threshold = max(thresholdOf(balls), least);
    const surroundings = hashSurroundings(board, salt);
    const effect = effects + (surroundings >> (32 - effectBits)) * EFFECT_BYTES;
    const isKnown = load<u32>(effect) === surroundings;
    if (isKnown && value + load<f32>(effect, EFFECT_VALUE) + (isLate ? MARGIN : 0) <= threshold) continue;
    const points = load<i32>(node, NODE_POINTS) + groupPoints(groupSize);
    if (isKnown && mostPoints(hash + load<u32>(effect, EFFECT_HASH)) >= points) continue;
    const isJudged = !isKnown || isLate;
    if (isJudged) {
      work += widthOf(board);
      playGroup(CHILD, board);
      if (!goesOn(CHILD, node, points)) continue;
      store<u32>(effect, surroundings);
      store<f32>(effect, <f32>points + judge(CHILD) - value, EFFECT_VALUE);
      store<u32>(effect, hashBoard(CHILD) + salt - hash, EFFECT_HASH);
    }
    const childHash = hash + load<u32>(effect, EFFECT_HASH);
    const promise = value + load<f32>(effect, EFFECT_VALUE) + noiseOf(childHash);
    if (promise <= threshold || mostPoints(childHash) >= points) continue;
    store<u32>(seenAt(childHash), childHash);
    store<i32>(seenAt(childHash), points, 4);
    admit(balls, width, promise, node, groupMove() | (groupEnd() << 16) | (i32(isJudged) << 24), childHash);
  }
}
