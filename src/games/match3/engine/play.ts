import { firePair, hit } from './blasts.ts';
import { type Board, CHOCOLATES, isWon } from './board.ts';
import { drawColours } from './draw.ts';
import { fill } from './fill.ts';
import { CHOCOLATE, COLOUR, COLUMN, isPlain, LOOSE, ROW, SPECIAL } from './pieces.ts';
import { shuffle } from './shuffle.ts';
import { findSwaps, nextLine, swapFrom, swapTo } from './swaps.ts';
import { addPoints, playWave } from './wave.ts';

const MOST_WAVES = 100;
const FINALE_POINTS = 100;

function change(board: Board, cell: number, piece: number): void {
  board.pieces[cell] = piece;
  board.sink?.tile('change', cell, piece);
}

function recolourLines(board: Board): void {
  const { pieces } = board;
  const before = pieces.slice();
  const sweets = board.cells.filter((cell) => pieces[cell] & COLOUR);
  drawColours(board, sweets);
  for (const cell of sweets) if (pieces[cell] !== before[cell]) change(board, cell, pieces[cell]);
}

/** Plays wave after wave. The first takes in what is hit already, and the swap of `from` and `to` unless they are 0. */
function cascade(board: Board, from: number, to: number, mostWaves: number): void {
  for (let wave = 1; wave <= mostWaves; wave++) {
    const line = nextLine(board, board.first);
    if (wave > 1 && !line) return;
    board.sink?.wave(wave);
    if (wave === 1) {
      firePair(board, from, to);
      playWave(board, wave, line, from, to);
    } else playWave(board, wave, line, 0, 0);
    fill(board);
  }
  if (mostWaves === MOST_WAVES) recolourLines(board);
}

/** Makes a legal swap and plays its waves: all that a bot needs to judge a move. */
export function resolveSwap(board: Board, swap: number, mostWaves: number = MOST_WAVES): void {
  const { pieces } = board;
  const from = swapFrom(swap);
  const to = swapTo(swap);
  const piece = pieces[from];
  pieces[from] = pieces[to];
  pieces[to] = piece;
  board.sink?.swap(from, to);
  cascade(board, from, to, mostWaves);
}

function spreadChocolate(board: Board): void {
  const { pieces, stride } = board;
  const prey: number[] = [];
  for (let cell = board.first; cell < board.end; cell++) {
    const beside = pieces[cell - 1] | pieces[cell + 1] | pieces[cell - stride] | pieces[cell + stride];
    if (beside & CHOCOLATE && isPlain(pieces[cell])) prey.push(cell);
  }
  if (prey.length === 0) return;
  change(board, board.chance.pick(prey), CHOCOLATE);
  board.left[CHOCOLATES]++;
}

function playFinale(board: Board): void {
  const { pieces, chance, movesLeft } = board;
  board.sink?.finale(movesLeft);
  const plain = chance.shuffle(board.cells.filter((cell) => isPlain(pieces[cell])));
  for (const cell of plain.slice(0, movesLeft)) change(board, cell, pieces[cell] | chance.pick([ROW, COLUMN]));
  board.movesLeft = 0;
  addPoints(board, movesLeft * FINALE_POINTS);
  for (const cell of board.cells) if (pieces[cell] & SPECIAL && pieces[cell] & LOOSE) hit(board, cell);
  cascade(board, 0, 0, MOST_WAVES);
}

/** Lists the legal swaps, after a shuffle if there are none and the game goes on. */
export function offerSwaps(board: Board): void {
  if (!findSwaps(board) && board.refill && board.movesLeft > 0 && !isWon(board)) shuffle(board);
}

/** Plays a legal swap and all that follows from it. */
export function play(board: Board, swap: number): void {
  const chocolates = board.left[CHOCOLATES];
  resolveSwap(board, swap);
  board.movesLeft--;
  if (isWon(board)) {
    if (board.finale && board.movesLeft > 0 && board.movesLeft < Infinity) playFinale(board);
  } else if (chocolates > 0 && board.left[CHOCOLATES] === chocolates) spreadChocolate(board);
  offerSwaps(board);
}
