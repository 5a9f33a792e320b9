import { type Chance, createChance } from '../../../core/chance.ts';
import type { Cell } from '../../../core/grid.ts';
import type { Match3Effect } from '../events.ts';
import { type Match3State, TARGETS } from '../state.ts';
import {
  BISCUIT,
  CHOCOLATE,
  COLOUR_LETTERS,
  HOLE,
  INGREDIENT,
  isLocked,
  jellyOf,
  LAYER,
  pieceOf,
  spell,
} from './pieces.ts';

// Places in `Board.left`, after the six colours. They follow `TARGETS`.
export const BISCUITS = 6;
export const JELLY = 7;
export const LOCKS = 8;
export const CHOCOLATES = 9;
export const INGREDIENTS = 10;
export const POINTS = 11;
/** No goal: how many ingredients stand on the board. */
export const CARRIED = 12;

/** Hears what the engine does. Without one, as in the bots' games, nothing is recorded. */
export interface Sink {
  swap(from: number, to: number): void;
  wave(wave: number): void;
  match(cells: Iterable<number>): void;
  blast(effect: Match3Effect, cell: number): void;
  /** The last blast covers this cell. */
  cover(cell: number): void;
  tile(type: 'remove' | 'change' | 'spawn', cell: number, piece: number): void;
  jelly(cell: number, layers: number): void;
  score(points: number): void;
  /** A piece moves in a step of the fill. `from` is 0 for one that enters. */
  fall(from: number, to: number, step: number): void;
  /** The piece that stood on `origins[cell]` is now on `cell`. */
  shuffle(origins: ArrayLike<number>): void;
  finale(moves: number): void;
}

/**
 * The one mutable engine behind players and bots. Cells are indexes into arrays that have two rings of holes
 * around the board, so looking two cells away needs no bounds check, and index 0 can mean "no cell".
 */
export interface Board {
  readonly width: number;
  readonly height: number;
  /** The distance from a cell to the one below. */
  readonly stride: number;
  /** The first cell, and one past the last. */
  readonly first: number;
  readonly end: number;
  /** Every cell, holes too, row by row. */
  readonly cells: readonly number[];
  /** For each cell the nearest above and below that is no hole, or 0. */
  readonly above: Uint16Array;
  readonly below: Uint16Array;
  /** Whether new sweets enter, for each column. */
  readonly spawns: readonly boolean[];
  readonly refill: boolean;
  /** The colours to draw from, each as often as its weight. */
  readonly bag: readonly number[];
  readonly script: readonly (readonly number[])[];
  /** The places in `left` that must reach 0. */
  readonly goals: readonly number[];
  finale: boolean;

  readonly pieces: Uint16Array;
  readonly jelly: Uint16Array;
  /** What is left of each target, whether or not it is a goal. */
  readonly left: Float64Array;
  /** How much of each column's script has entered. */
  readonly scriptUsed: Uint16Array;
  score: number;
  movesLeft: number;
  chance: Chance;
  /** Whether refills enter as undrawn sweets, using neither chance nor the script. */
  blind: boolean;
  sink?: Sink;

  /** The legal swaps as of the last `findSwaps`. */
  readonly swaps: Int32Array;
  swapCount: number;
  /** The cells that the current wave hits, and what is known of each. Both are empty between waves. */
  readonly hits: Uint16Array;
  hitCount: number;
  readonly marks: Uint16Array;
  /** A number for each cell, for whichever routine is running. */
  readonly scratch: Uint16Array;
  /** Running totals, for statistics. */
  waves: number;
  shuffles: number;
}

export const cellOf = (board: Board, { x, y }: Cell): number => board.first + y * board.stride + x;

export const placeOf = ({ stride }: Board, cell: number): Cell => ({
  x: cell % stride,
  y: Math.floor(cell / stride) - 2,
});

export function isWon({ goals, left }: Board): boolean {
  for (const goal of goals) if (left[goal] > 0) return false;
  return goals.length > 0;
}

/** The engine, set to a position. */
export function loadBoard(state: Match3State): Board {
  const { width, height, rules } = state;
  const stride = width + 2;
  const size = stride * (height + 4) + 2;
  const board: Board = {
    width,
    height,
    stride,
    first: 2 * stride,
    end: (height + 2) * stride - 2,
    cells: state.cells.map((_, index) => index + 2 * (stride + Math.floor(index / width))),
    above: new Uint16Array(size),
    below: new Uint16Array(size),
    spawns: state.script.map((_, x) => rules.refill && (rules.spawn?.includes(x) ?? true)),
    refill: rules.refill,
    bag: COLOUR_LETTERS.flatMap((letter, index) =>
      Array<number>(rules.weights?.[letter] ?? Number(index < rules.colours)).fill(1 << index),
    ),
    script: state.script.map((tiles) => tiles.map(pieceOf)),
    goals: state.goals.map(({ target }) => TARGETS.indexOf(target)),
    finale: rules.finale,
    pieces: new Uint16Array(size).fill(HOLE),
    jelly: new Uint16Array(size),
    left: new Float64Array(CARRIED + 1),
    scriptUsed: new Uint16Array(width),
    score: state.score,
    movesLeft: state.movesLeft ?? Infinity,
    chance: createChance(state.seed),
    blind: false,
    swaps: new Int32Array(4 * size),
    swapCount: 0,
    hits: new Uint16Array(size),
    hitCount: 0,
    marks: new Uint16Array(size),
    scratch: new Uint16Array(size),
    waves: 0,
    shuffles: 0,
  };
  const { left } = board;
  state.goals.forEach((goal, index) => {
    left[board.goals[index]] = goal.left;
  });
  left.fill(0, BISCUITS, INGREDIENTS);
  const lowest: number[] = [];
  board.cells.forEach((cell, index) => {
    const piece = pieceOf(state.cells[index]);
    board.pieces[cell] = piece;
    board.jelly[cell] = jellyOf(state.cells[index]);
    left[JELLY] += board.jelly[cell];
    left[BISCUITS] += (piece & BISCUIT) / LAYER;
    if (isLocked(piece)) left[LOCKS]++;
    if (piece === CHOCOLATE) left[CHOCOLATES]++;
    if (piece === INGREDIENT) left[CARRIED]++;
    if (piece === HOLE) return;
    board.above[cell] = lowest[cell % stride] ?? 0;
    board.below[board.above[cell]] = cell;
    lowest[cell % stride] = cell;
  });
  return board;
}

/** The position that the engine has reached from `start`. Identities are left as they were. */
export function saveBoard(board: Board, start: Match3State): Match3State {
  return {
    ...start,
    cells: board.cells.map((cell) => spell(board.pieces[cell]) + '~'.repeat(board.jelly[cell])),
    script: start.script.map((tiles, x) => tiles.slice(board.scriptUsed[x])),
    goals: board.goals.map((goal) => ({
      target: TARGETS[goal],
      left: goal === POINTS ? board.left[goal] : Math.max(board.left[goal], 0),
    })),
    movesLeft: board.movesLeft < Infinity ? board.movesLeft : undefined,
    score: board.score,
    seed: board.chance.seed(),
    stuck: board.swapCount === 0,
  };
}
