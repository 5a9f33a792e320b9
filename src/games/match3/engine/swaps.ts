import type { Board } from './board.ts';
import { COLOUR, LOOSE, RAINBOW, SPECIAL, SWEET } from './pieces.ts';

// A swap is one number: its first cell, then its second in the low bits.
const CELL_BITS = 13;

export const swapOf = (from: number, to: number): number => (from << CELL_BITS) | to;

export const swapFrom = (swap: number): number => swap >> CELL_BITS;

export const swapTo = (swap: number): number => swap & ((1 << CELL_BITS) - 1);

/** The colours that would stand in a line on this cell. */
export function lineColours({ pieces, stride }: Board, cell: number): number {
  const left = pieces[cell - 1];
  const right = pieces[cell + 1];
  const up = pieces[cell - stride];
  const down = pieces[cell + stride];
  const across = (left & (pieces[cell - 2] | right)) | (right & pieces[cell + 2]);
  return (across | (up & (pieces[cell - 2 * stride] | down)) | (down & pieces[cell + 2 * stride])) & COLOUR;
}

export const isInLine = (board: Board, cell: number): boolean => (board.pieces[cell] & lineColours(board, cell)) !== 0;

/** The first cell from `start` on at which three of a colour begin, or 0. */
export function nextLine({ pieces, stride, end }: Board, start: number): number {
  for (let cell = start; cell < end; cell++) {
    const partners = (pieces[cell + 1] & pieces[cell + 2]) | (pieces[cell + stride] & pieces[cell + 2 * stride]);
    if (pieces[cell] & partners & COLOUR) return cell;
  }
  return 0;
}

/** Lists the swap of two neighbours if it is legal; a pair of specials in both orders. */
function consider(board: Board, from: number, to: number, makesLine: number): void {
  const a = board.pieces[from];
  const b = board.pieces[to];
  if (!(a & b & LOOSE)) return;
  const isPair = a & SPECIAL && b & SPECIAL;
  if (makesLine || isPair || ((a | b) & RAINBOW && a & b & SWEET)) board.swaps[board.swapCount++] = swapOf(from, to);
  if (isPair) board.swaps[board.swapCount++] = swapOf(to, from);
}

/** Lists the legal swaps in `board.swaps` and returns their number. One pass looks at each cell's neighbours once. */
export function findSwaps(board: Board): number {
  const { pieces, stride, first, end, scratch: linesFromBelow } = board;
  let lineFromRight = 0;
  board.swapCount = 0;
  for (let cell = first; cell < end; cell++) {
    const left = pieces[cell - 1];
    const right = pieces[cell + 1];
    const up = pieces[cell - stride];
    const down = pieces[cell + stride];
    const twoLeft = left & pieces[cell - 2];
    const twoRight = right & pieces[cell + 2];
    const twoUp = up & pieces[cell - 2 * stride];
    const twoDown = down & pieces[cell + 2 * stride];
    const across = twoLeft | twoRight | (left & right);
    const upright = twoUp | twoDown | (up & down);
    const sideways = (lineFromRight | (left & (twoRight | upright))) & COLOUR;
    const vertical = (linesFromBelow[cell - stride] | (up & (twoDown | across))) & COLOUR;
    if (sideways | ((pieces[cell] | left) & SPECIAL)) consider(board, cell - 1, cell, sideways);
    if (vertical | ((pieces[cell] | up) & SPECIAL)) consider(board, cell - stride, cell, vertical);
    lineFromRight = right & (twoLeft | upright);
    linesFromBelow[cell] = down & (twoUp | across);
  }
  return board.swapCount;
}
