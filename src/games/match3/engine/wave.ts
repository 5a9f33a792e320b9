import { fireSpecials, hit, MATCHED } from './blasts.ts';
import { BISCUITS, type Board, CHOCOLATES, JELLY, LOCKS, POINTS } from './board.ts';
import {
  BISCUIT,
  BLOCK,
  BOMB,
  CHOCOLATE,
  COLOUR,
  COLUMN,
  colourIndex,
  INGREDIENT,
  isLocked,
  LAYER,
  LOOSE,
  RAINBOW,
  ROW,
  UNDRAWN,
} from './pieces.ts';
import { nextLine } from './swaps.ts';

const SWEET_POINTS = 10;
/** For a layer of biscuit or jelly, a lock or a chocolate. */
const OBSTACLE_POINTS = 20;

export function addPoints(board: Board, points: number): void {
  board.score += points;
  board.left[POINTS] -= points;
  board.sink?.score(points);
}

function runLength(pieces: Uint16Array, cell: number, step: number, colour: number): number {
  let length = 1;
  for (let next = cell + step; pieces[next] & colour; next += step) length++;
  for (let next = cell - step; pieces[next] & colour; next -= step) length++;
  return length;
}

/** Marks the match that begins at `start`. If it makes a special, adds that one's cell and piece to `made`. */
function markMatch(board: Board, start: number, from: number, to: number, made: number[]): void {
  const { pieces, marks, stride, scratch: members } = board;
  const colour = pieces[start] & COLOUR;
  let size = 1;
  let longest = 0;
  let crossing = 0;
  let swapped = 0;
  members[0] = start;
  hit(board, start, MATCHED);
  for (let i = 0; i < size; i++) {
    const cell = members[i];
    const across = runLength(pieces, cell, 1, colour);
    const down = runLength(pieces, cell, stride, colour);
    longest = Math.max(longest, across, down);
    if (across > 2 && down > 2 && !(crossing && crossing < cell)) crossing = cell;
    if (cell === from || cell === to) swapped = cell;
    for (let side = 0; side < 4; side++) {
      const next = cell + (side & 1 ? 1 : -1) * (side < 2 ? 1 : stride);
      if (pieces[next] & BLOCK) hit(board, next);
      else if (pieces[next] & colour && (side < 2 ? across : down) > 2 && !(marks[next] & MATCHED)) {
        hit(board, next, MATCHED);
        members[size++] = next;
      }
    }
  }
  board.sink?.match(members.subarray(0, size));
  if (size < 4) return;
  const special = longest > 4 ? RAINBOW : colour | (crossing ? BOMB : members[1] === start + 1 ? COLUMN : ROW);
  const wanted = swapped || crossing || members[size >> 1];
  // A locked sweet only loses its lock, so it cannot give up its cell.
  const spot = [wanted, ...members.subarray(0, size).sort()].find((cell) => pieces[cell] & LOOSE);
  if (spot) made.push(spot, special | UNDRAWN);
}

/** Takes what one hit takes from a cell, and returns the points. */
function strike(board: Board, cell: number, wave: number): number {
  const { pieces, jelly, left, sink } = board;
  const piece = pieces[cell];
  if (piece === INGREDIENT) return 0;
  if (piece & BLOCK || isLocked(piece)) {
    const rest = piece & BISCUIT ? piece - LAYER : piece === CHOCOLATE ? 0 : piece | LOOSE;
    left[piece & BISCUIT ? BISCUITS : rest ? LOCKS : CHOCOLATES]--;
    pieces[cell] = rest;
    sink?.tile(rest ? 'change' : 'remove', cell, rest || piece);
    return OBSTACLE_POINTS;
  }
  const points = piece && SWEET_POINTS * wave;
  if (piece & COLOUR) left[colourIndex(piece)]--;
  if (piece) sink?.tile('remove', cell, piece);
  pieces[cell] = 0;
  if (!jelly[cell]) return points;
  jelly[cell]--;
  left[JELLY]--;
  sink?.jelly(cell, jelly[cell]);
  return points + OBSTACLE_POINTS;
}

/** Plays one wave: the matches from cell `line` on, with whatever is hit already. `from` and `to` were swapped. */
export function playWave(board: Board, wave: number, line: number, from: number, to: number): void {
  const { marks, hits } = board;
  const made: number[] = [];
  for (let cell = line; cell; cell = nextLine(board, cell + 1)) {
    if (!(marks[cell] & MATCHED)) markMatch(board, cell, from, to, made);
  }
  fireSpecials(board);
  let points = 0;
  for (let i = 0; i < board.hitCount; i++) {
    marks[hits[i]] = 0;
    points += strike(board, hits[i], wave);
  }
  board.hitCount = 0;
  // New specials come last: their cells have been cleared like any other, and no blast of this wave can reach them.
  for (let i = 0; i < made.length; i += 2) {
    board.pieces[made[i]] = made[i + 1];
    board.sink?.tile('spawn', made[i], made[i + 1]);
  }
  board.waves++;
  addPoints(board, points);
}
