import type { Cell, Size } from '../../core/grid.ts';
import type { CommonState } from '../../core/level.ts';

export const EMPTY = 0;
export const STONE = -1;
export const MOST_KINDS = 99;
/** The pairs of words that one board can hold, as each takes two kinds. */
export const MOST_WORD_PAIRS = 49;
/** The kinds that have a picture to themselves. */
export const FACES = 42;

export const GRAVITIES = [
  'none',
  'down',
  'up',
  'left',
  'right',
  'apart-x',
  'apart-y',
  'together-x',
  'together-y',
] as const;

/** Which way tiles slide after each move. */
export type Gravity = (typeof GRAVITIES)[number];

/** Two texts that go together, such as a word and its translation. */
export type WordPair = readonly [string, string];

/** All that decides which pairs can be taken, now and later. */
export interface Board extends Size {
  /** Row by row: a tile's kind from 1 to 99, 0 for an empty cell, or -1 for a stone. */
  readonly cells: readonly number[];
  /** Which way tiles slide. */
  readonly gravity: Gravity;
  /** Whether paths may use a ring of empty cells around the board. */
  readonly margin: boolean;
  /** On a board of words, its pairs. The first gives kinds 1 and 2 their texts, the next 3 and 4, and so on. */
  readonly words?: readonly WordPair[];
}

/** A position of Link. */
export interface LinkState extends CommonState, Board {
  /** Row by row: the identity of each tile, which it keeps as it moves, or 0 where there is no tile. */
  readonly ids: readonly number[];
  /** Shuffles left, if they are limited. */
  readonly shuffles?: number;
  /** Milliseconds left, in a timed game. */
  readonly timeLeft?: number;
  /** Milliseconds within which a pair continues a streak, if quick pairs earn a bonus. */
  readonly quick?: number;
  /** Pairs in the running streak. */
  readonly streak: number;
  /** Milliseconds since the last pair of the running streak. */
  readonly idle: number;
}

/** One tile's way from cell to cell. */
export interface TileMove {
  /** The tile's identity. */
  readonly id: number;
  /** Where it was. */
  readonly from: Cell;
  /** Where it is now. */
  readonly to: Cell;
}

/** A pair left the board. */
export interface PairRemoved {
  readonly type: 'removed';
  /** The kind of both tiles. On a board of words, that of the tile at the path's start. */
  readonly kind: number;
  /** The identities of the tiles at the path's start and end. */
  readonly ids: readonly [number, number];
  /** The first tile, each turn, and the second tile. A turn in the margin lies one cell outside the board. */
  readonly path: readonly Cell[];
  /** The points scored, with the bonus. */
  readonly points: number;
  /** The part of the points that is for speed. */
  readonly bonus: number;
}

/** Tiles changed places: `moved` by gravity, `shuffled` by a shuffle. */
export interface TilesMoved {
  readonly type: 'moved' | 'shuffled';
  /** Each tile that is now in another cell. */
  readonly tiles: readonly TileMove[];
}

/** What a move of Link causes. */
export type LinkEvent = PairRemoved | TilesMoved;

/** The indexes of the cells that hold a tile. */
export function tileCells(cells: readonly number[]): number[] {
  const found: number[] = [];
  cells.forEach((kind, index) => {
    if (kind > 0) found.push(index);
  });
  return found;
}

/** For each kind, the indexes of the cells that hold it. */
export function cellsByKind(cells: readonly number[]): number[][] {
  const groups = Array.from({ length: MOST_KINDS + 1 }, (): number[] => []);
  for (const index of tileCells(cells)) groups[cells[index]].push(index);
  return groups;
}
