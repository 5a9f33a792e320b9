import type { Cell } from '../../core/grid.ts';

/**
 * What a special, or a swapped pair of them, covers: a `row`, a `column`, 3×3 (`bomb`), a row and a column (`cross`),
 * three of each (`wide-cross`), 5×5 (`big-bomb`), every sweet of one `colour`, or the whole `board`.
 */
export type Match3Effect = 'row' | 'column' | 'bomb' | 'cross' | 'wide-cross' | 'big-bomb' | 'colour' | 'board';

/** The way that one tile takes while the board fills. */
export interface Match3Fall {
  /** The tile's identity. */
  readonly id: number;
  /** The spelling of a tile that is new. Its path starts one cell above the top of its column. */
  readonly tile?: string;
  /** Where the tile is at which step of the fill. Between two points it goes straight, or waits. */
  readonly path: readonly (Cell & { readonly step: number })[];
}

/** What a move caused, in order. `tile` is a spelling of board text, without jelly. */
export type Match3Event =
  /** The tiles on two cells trade places. `id` starts on `from`, `otherId` on `to`. */
  | { readonly type: 'swap'; readonly from: Cell; readonly to: Cell; readonly id: number; readonly otherId: number }
  /** A wave begins, counted from 1. It lasts until the next `fall`. */
  | { readonly type: 'wave'; readonly wave: number }
  /** Lines that share cells are matched. */
  | { readonly type: 'match'; readonly cells: readonly Cell[] }
  /** A special or a pair fires. One that another set off comes after it. */
  | { readonly type: 'blast'; readonly effect: Match3Effect; readonly at: Cell; readonly cells: readonly Cell[] }
  /** A tile leaves: a sweet is collected, a biscuit or chocolate breaks, or an ingredient arrives. */
  | { readonly type: 'remove'; readonly id: number; readonly at: Cell; readonly tile: string }
  /** A tile becomes `tile`: it loses a layer or its lock, turns special or into chocolate, or is recoloured. */
  | { readonly type: 'change'; readonly id: number; readonly at: Cell; readonly tile: string }
  /** A match makes a special. */
  | { readonly type: 'spawn'; readonly id: number; readonly at: Cell; readonly tile: string }
  /** A cell loses a layer of jelly, and has `layers` left. */
  | { readonly type: 'jelly'; readonly at: Cell; readonly layers: number }
  /** Points are scored for what has just left. */
  | { readonly type: 'score'; readonly points: number }
  /** Tiles fall, slide and enter until nothing moves. */
  | { readonly type: 'fall'; readonly tiles: readonly Match3Fall[] }
  /** There was no legal swap, so the sweets go to new cells. */
  | { readonly type: 'shuffle'; readonly tiles: readonly { readonly id: number; readonly to: Cell }[] }
  /** The goals are met, and the moves that are left become clearers and points. */
  | { readonly type: 'finale'; readonly moves: number };
