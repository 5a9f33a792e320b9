import type { Match3Effect } from '../events.ts';
import type { Board } from './board.ts';
import { BOMB, COLOUR, COLUMN, colourIndex, HOLE, LOOSE, RAINBOW, ROW, SPECIAL, SWEET } from './pieces.ts';

// Bits of `Board.marks`. A wave first marks all that it hits and only then removes it, so nothing is hit twice
// and the order in which specials set each other off cannot matter.
const HIT = 1;
/** A special that has gone into a pair, and so does not fire by itself. */
const SPENT = 2;
export const MATCHED = 4;

const FAR = 64;

/** The rectangles of each effect, as their reach to the sides and up and down. */
const REACHES: Record<Exclude<Match3Effect, 'colour'>, number[]> = {
  row: [FAR, 0],
  column: [0, FAR],
  bomb: [1, 1],
  cross: [FAR, 0, 0, FAR],
  'wide-cross': [FAR, 1, 1, FAR],
  'big-bomb': [2, 2],
  board: [FAR, FAR],
};

export function hit(board: Board, cell: number, mark: number = HIT): void {
  if (board.marks[cell] === 0) board.hits[board.hitCount++] = cell;
  board.marks[cell] |= mark;
}

function blast(board: Board, effect: keyof typeof REACHES, centre: number): void {
  const { stride, width, height, pieces, sink } = board;
  const reaches = REACHES[effect];
  const column = centre % stride;
  const row = (centre - column) / stride - 2;
  sink?.blast(effect, centre);
  for (let i = 0; i < reaches.length; i += 2) {
    for (let y = Math.max(row - reaches[i + 1], 0); y < height && y <= row + reaches[i + 1]; y++) {
      for (let x = Math.max(column - reaches[i], 0); x < width && x <= column + reaches[i]; x++) {
        const cell = (y + 2) * stride + x;
        if (pieces[cell] === HOLE) continue;
        sink?.cover(cell);
        hit(board, cell);
      }
    }
  }
}

/** Hits every sweet of a colour. With `special`, they turn into that first. */
function blastColour(board: Board, centre: number, colour: number, special = 0): void {
  const { pieces, sink } = board;
  sink?.blast('colour', centre);
  for (const cell of board.cells) {
    if (!(pieces[cell] & colour)) continue;
    sink?.cover(cell);
    hit(board, cell);
    if (!special || !(pieces[cell] & LOOSE)) continue;
    pieces[cell] = (pieces[cell] & ~SPECIAL) | special;
    sink?.tile('change', cell, pieces[cell]);
  }
}

function commonestColour({ cells, pieces }: Board): number {
  const counts = [0, 0, 0, 0, 0, 0];
  for (const cell of cells) if (pieces[cell] & COLOUR) counts[colourIndex(pieces[cell])]++;
  return 1 << counts.indexOf(Math.max(...counts));
}

const effectOf = (special: number): keyof typeof REACHES =>
  special & ROW ? 'row' : special & COLUMN ? 'column' : 'bomb';

/** Fires two pieces that have just been swapped, if one is a rainbow or both are specials. */
export function firePair(board: Board, from: number, to: number): void {
  const a = board.pieces[from];
  const b = board.pieces[to];
  const both = a | b;
  if (!(a & b & SWEET) || !(both & RAINBOW || (a & SPECIAL && b & SPECIAL))) return;
  hit(board, from, SPENT);
  hit(board, to, SPENT);
  if (a & b & RAINBOW) blast(board, 'board', to);
  else if (both & RAINBOW) {
    const special = both & SPECIAL & ~RAINBOW;
    blastColour(board, a & RAINBOW ? from : to, both & COLOUR, special);
    if (special) blast(board, effectOf(special), to);
  } else blast(board, a & b & BOMB ? 'big-bomb' : both & BOMB ? 'wide-cross' : 'cross', to);
}

/** Fires each special that is hit. What it covers joins the end of the same list. */
export function fireSpecials(board: Board): void {
  for (let i = 0; i < board.hitCount; i++) {
    const cell = board.hits[i];
    const piece = board.pieces[cell];
    if (!(piece & SPECIAL && piece & LOOSE) || board.marks[cell] & SPENT) continue;
    if (piece & RAINBOW) blastColour(board, cell, commonestColour(board));
    else blast(board, effectOf(piece), cell);
  }
}
