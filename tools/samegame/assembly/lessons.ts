// Plays a narrow beam, and turns the positions that it expanded into lessons. A position's outcome is that of its best
// move: what the beam went on to find after it or, where the beam did not go, the network's own estimate. Every
// expanded position is as likely to become a lesson, so those on the winning line do not flatter the rest.
import { allocate } from '../../../src/games/samegame/solver/assembly/arena';
import {
  ballsOf,
  boardBytes,
  hasGroup,
  hashBoard,
  MOST_BOARD_BYTES,
} from '../../../src/games/samegame/solver/assembly/board';
import {
  admit,
  candidateAt,
  resetBuckets,
  sizeOf,
  thresholdOf,
} from '../../../src/games/samegame/solver/assembly/buckets';
import {
  groupColour,
  groupSize,
  nextGroup,
  playGroup,
  rewindGroups,
} from '../../../src/games/samegame/solver/assembly/group';
import { evaluate, groupPoints } from '../../../src/games/samegame/solver/assembly/judge';
import { CLEARED, nearness, noteEstimates, OUTCOME_BYTES, worthOf } from './outcome';

/** A position in the beam. Its outcome and its board follow. */
class Position {
  points: f32 = 0;
  hash: u32 = 0;
  /** The position that was expanded before it. */
  previous: usize = 0;
  /** Its best move, and the hash of the position after that. */
  colour: i32 = 0;
  size: i32 = 0;
  nextHash: u32 = 0;
}
export const POSITION_OUTCOME = 32;
export const POSITION_BOARD = POSITION_OUTCOME + OUTCOME_BYTES;

const TABLE_BITS = 15;
/** By hash: the hash, the most points that it was reached with, and the position if it was expanded. */
const TABLE = memory.data(16 << TABLE_BITS, 16);
const CHILD = memory.data(MOST_BOARD_BYTES, 16);
const FORESEEN = memory.data(OUTCOME_BYTES, 16);

/** The last position that was expanded; each leads to the one before. */
export let lastPosition: usize = 0;
let salt: u32 = 0;

export function previousPosition(position: usize): usize {
  return changetype<Position>(position).previous;
}

function tableAt(hash: u32): usize {
  return TABLE + (hash >> (32 - TABLE_BITS)) * 16;
}

function foresee(board: usize, outcome: usize, isOver: bool): void {
  if (isOver) {
    for (let at = 0; at < OUTCOME_BYTES; at += 16) v128.store(outcome + at, f32x4.splat(0));
    store<f32>(outcome, nearness(ballsOf(board)), CLEARED);
    return;
  }
  evaluate(board);
  noteEstimates(board, outcome);
}

function enter(board: usize, points: f32, hash: u32, value: f32, width: i32): void {
  const position = changetype<Position>(allocate(POSITION_BOARD + boardBytes));
  admit(ballsOf(board), width, value, changetype<u32>(position), 0, 0);
  position.points = points;
  position.hash = hash;
  memory.copy(changetype<usize>(position) + POSITION_BOARD, board, boardBytes);
  store<u32>(tableAt(hash), hash);
  store<f32>(tableAt(hash), points, 4);
  store<usize>(tableAt(hash), 0, 8);
}

/** Tries every move, and keeps the best by the estimates. */
function expand(position: Position, width: i32): void {
  const outcome = changetype<usize>(position) + POSITION_OUTCOME;
  const board = changetype<usize>(position) + POSITION_BOARD;
  position.previous = lastPosition;
  lastPosition = changetype<usize>(position);
  store<u32>(tableAt(position.hash), position.hash);
  store<usize>(tableAt(position.hash), lastPosition, 8);
  let best: f32 = -Infinity;
  for (rewindGroups(board); nextGroup(board); ) {
    playGroup(CHILD, board);
    const isOver = !hasGroup(CHILD);
    foresee(CHILD, FORESEEN, isOver);
    const hash = hashBoard(CHILD) ^ salt;
    const points = position.points + <f32>groupPoints(groupSize);
    const value = points + worthOf(FORESEEN);
    if (value > best) {
      best = value;
      position.nextHash = hash;
      position.colour = groupColour(board);
      position.size = groupSize;
      memory.copy(outcome, FORESEEN, OUTCOME_BYTES);
    }
    if (!isOver && value > thresholdOf(ballsOf(CHILD))) {
      const isKnown = load<u32>(tableAt(hash)) === hash && load<f32>(tableAt(hash), 4) >= points;
      if (!isKnown) enter(CHILD, points, hash, value, width);
    }
  }
}

/** Completes a position's outcome, once those of the positions after it are complete. */
function backUp(position: Position, lambda: f32): void {
  const outcome = changetype<usize>(position) + POSITION_OUTCOME;
  const known = tableAt(position.nextHash);
  const next = load<u32>(known) === position.nextHash ? load<usize>(known, 8) : 0;
  const balls = ballsOf(changetype<usize>(position) + POSITION_BOARD);
  if (next !== 0 && ballsOf(next + POSITION_BOARD) === balls - position.size) {
    for (let at = 0; at < OUTCOME_BYTES; at += 4) {
      const estimated = load<f32>(outcome + at);
      store<f32>(outcome + at, estimated + lambda * (load<f32>(next + at, POSITION_OUTCOME) - estimated));
    }
  }
  const own = outcome + position.colour * 4;
  store<f32>(own, load<f32>(own) + <f32>groupPoints(position.size));
}

/**
 * Searches a board that has a group, until `reach` balls have gone. `lambda` is how much of an outcome comes from later
 * positions, and not from the estimate.
 */
export function playBeam(start: usize, width: i32, reach: i32, lambda: f32): void {
  salt += 0x9e3779b1;
  lastPosition = 0;
  resetBuckets(ballsOf(start) + 1, width);
  enter(start, 0, hashBoard(start) ^ salt, 0, 1);
  for (let balls = ballsOf(start); balls > max(ballsOf(start) - reach, 0); balls--) {
    for (let rank = 0; rank < sizeOf(balls); rank++) expand(load<Position>(candidateAt(balls, rank), 4), width);
  }
  for (let at = lastPosition; at !== 0; at = previousPosition(at)) backUp(changetype<Position>(at), lambda);
}
