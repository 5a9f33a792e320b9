// A cursor over the groups of a board. It describes one group at a time.
import { ballsOf, colourAt, columnHash, columnOf, leastGroup, MOST_COLUMNS, matches, remove, widthOf } from './board';
import { stageOf } from './layout';

// By column: the balls that match the one above, those that match the one to the right, those with a match that are
// in no group seen so far, and those of the current group.
const UP = memory.data((MOST_COLUMNS + 2) * 4, 16);
const RIGHT = memory.data((MOST_COLUMNS + 2) * 4, 16);
const UNSEEN = memory.data((MOST_COLUMNS + 2) * 4, 16);
const ROWS = memory.data((MOST_COLUMNS + 2) * 4, 16);

export let groupSize = 0;
/** The group's first and last column, and its lowest row in the first. */
let groupFirst = 0;
let groupLast = 0;
let groupRow = 0;

function noteMatches(board: usize, x: i32): void {
  const column = columnOf(board, x);
  const up = matches(column, i32x4.shr_u(column, 1));
  const right = matches(column, columnOf(board, x + 1));
  store<u32>(UP + x * 4, up);
  store<u32>(RIGHT + x * 4, right);
  // The first ball of a group has a match above or to the right.
  store<u32>(UNSEEN + x * 4, up | right);
}

/** Goes to before the first group. */
export function rewindGroups(board: usize): void {
  for (let x = 1; x <= widthOf(board); x++) noteMatches(board, x);
  groupFirst = 1;
}

/** Goes to the next group that can be taken, if there is one. */
export function nextGroup(board: usize): bool {
  for (let x = groupFirst; x <= widthOf(board); ) {
    const unseen = load<u32>(UNSEEN + x * 4);
    if (unseen === 0) x++;
    else {
      flood(x, ctz(unseen));
      if (groupSize >= leastGroup) return true;
    }
  }
  return false;
}

/** The group's first ball, as `column * 64 + row`, both counted from 0 at the bottom left. */
export function groupMove(): i32 {
  return (groupFirst - 1) * 64 + groupRow;
}

/** The group's last column, counted like the first in `groupMove`. */
export function groupEnd(): i32 {
  return groupLast - 1;
}

/** Goes straight to a group, by its `groupMove` and its `groupEnd`. The cursor must be rewound after this. */
export function findGroup(board: usize, move: i32, end: i32): void {
  const first = (move >> 6) + 1;
  for (let x = first; x <= end + 1; x++) noteMatches(board, x);
  flood(first, move & 63);
}

export function groupColour(board: usize): i32 {
  return colourAt(columnOf(board, groupFirst), groupRow);
}

export function playGroup(child: usize, parent: usize): void {
  remove(child, parent, groupColour(parent), groupSize, groupFirst, groupLast, ROWS);
}

/**
 * The hash of the current group's move in its surroundings: its columns, the two beside them, and roughly how far the
 * game is. In the same surroundings a move changes the value of a position by about the same amount.
 */
export function hashSurroundings(board: usize, salt: u32): u32 {
  let hash = salt + groupRow + ((ballsOf(board) >> 5) << 8) + (stageOf(ballsOf(board) - groupSize) << 6);
  for (let x = groupFirst - 1; x <= groupLast + 1; x++) hash = rotl<u32>(hash, 7) * 0x2c1b3c6d + columnHash(board, x);
  return hash * 0x9e3779b1;
}

function flood(first: i32, row: i32): void {
  let last = first;
  store<u32>(ROWS + first * 4, 1 << row);
  // Sweeps to the right, and steps back whenever a column has new balls for the one before it.
  for (let x = first; x <= last; ) {
    const at = x * 4;
    const up = load<u32>(UP + at);
    let reached = load<u32>(ROWS + at);
    // The carry of a sum climbs a whole run at once.
    reached |= (up + (reached & up)) ^ up;
    while (((reached >> 1) & up & ~reached) !== 0) reached |= (reached >> 1) & up;
    store<u32>(ROWS + at, reached);
    const right = reached & load<u32>(RIGHT + at);
    store<u32>(ROWS + at + 4, right | select<u32>(0, load<u32>(ROWS + at + 4), x === last));
    last += i32(x === last) & i32(right !== 0);
    const left = reached & load<u32>(RIGHT + at - 4) & ~load<u32>(ROWS + at - 4);
    if ((i32(left !== 0) & i32(x > first)) === 0) x++;
    else store<u32>(ROWS + --x * 4, load<u32>(ROWS + at - 4) | left);
  }
  let size = 0;
  for (let x = first; x <= last; x++) {
    const rows = load<u32>(ROWS + x * 4);
    size += popcnt(rows);
    store<u32>(UNSEEN + x * 4, load<u32>(UNSEEN + x * 4) & ~rows);
  }
  groupSize = size;
  groupFirst = first;
  groupLast = last;
  groupRow = row;
}
