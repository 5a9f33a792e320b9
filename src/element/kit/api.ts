import type { Game, GameEvent } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import type { CommonState } from '../../core/level.ts';
import type { Hint, Solver } from '../../core/solver.ts';
import type { Ending, Figure, GameInPlay, Keys, Tip, Tool } from '../../play/contract.ts';

/** Which way a finger or the mouse went. */
export type Direction = 'left' | 'right' | 'up' | 'down';

/** Something that stands on the board. */
export interface KitTile extends Cell {
  /** Its identity. While it stays the same, the tile glides from cell to cell. */
  readonly id: number | string;
  /** SVG elements, at 100 units to a cell. It is markup: never put a user's text into it unescaped. */
  readonly art: string;
  /** Its width in cells, if that is not 1. */
  readonly width?: number;
  /** Its height in cells, if that is not 1. */
  readonly height?: number;
}

/** When an animation runs, in milliseconds. */
export interface KitTiming {
  /** How long it takes. */
  readonly duration?: number;
  /** How long it waits first. */
  readonly delay?: number;
}

/**
 * What a game animates a move with. Each promise resolves when its motion has been shown, and at once if the player
 * moves on or prefers less motion. Afterwards the board shows exactly the tiles of the new position.
 */
export interface KitStage {
  /** Adds a tile, growing from nothing. */
  add(tile: KitTile, timing?: KitTiming): Promise<void>;
  /** Shrinks a tile away. */
  remove(id: KitTile['id'], timing?: KitTiming): Promise<void>;
  /** Moves a tile through each cell of a path. */
  move(id: KitTile['id'], path: readonly Cell[], timing?: KitTiming): Promise<void>;
  /** Like `move`, but it speeds up and lands with a bounce. */
  fall(id: KitTile['id'], path: readonly Cell[], timing?: KitTiming): Promise<void>;
  /** Floats a few words or points up from a cell. */
  float(text: string, at: Cell): void;
  /** Throws sparks of a CSS colour from a cell. */
  burst(at: Cell, colour: string): void;
  /** Draws a line through cells, which then fades. */
  trace(path: readonly Cell[], timing?: KitTiming): void;
  /** Waits so many milliseconds. */
  wait(ms: number): Promise<void>;
}

/** A game's rules with a description of its tiles: all that a `<tile-box>` needs in order to play it. */
export interface KitGame<State extends CommonState = CommonState, Event extends GameEvent = GameEvent> {
  /** The rules. Their `id` is the value for the element's `game`. */
  readonly game: Game<State, Event>;
  /** The tiles of a position. */
  tiles(state: State): readonly KitTile[];
  /** What a screen reader calls the contents of a cell. By default, its spelling in board text. */
  cellName?(state: State, cell: Cell): string;
  /** The move that a tap on a cell makes, if any. In a game with no other kind of input, it is the cell's `x,y`. */
  tap?(state: State, cell: Cell): string | undefined;
  /** The move that two cells make, if any: the player taps a tile and then another cell, or drags between them. */
  pair?(state: State, from: Cell, to: Cell): string | undefined;
  /** The move that a path makes, if any: the player draws it from cell to cell, or taps them and the last one again. */
  path?(state: State, cells: readonly Cell[]): string | undefined;
  /** The move that a swipe makes, if any. It may begin anywhere; `from` is the cell, if it began on one. */
  swipe?(state: State, direction: Direction, from: Cell | undefined): string | undefined;
  /** Keys of the game's own. They come before the usual ones, and before the board's arrows. */
  readonly keys?: Keys<GameInPlay<State>>;
  /** Up to two more buttons in the toolbar. */
  tools?(play: GameInPlay<State>): readonly Tool[];
  /** The figures above the board. By default, the score and the moves. */
  stats?(play: GameInPlay<State>): readonly Figure[];
  /** What a move did, briefly, for a screen reader. By default, the score. */
  announce?(events: readonly Event[], before: State, after: State): string;
  /** What the box says when the game has ended. */
  ending?(play: GameInPlay<State>): Ending;
  /** A move in words, such as “Slide left”, which a hint then gives. */
  nameMove?(move: string, state: State): string | undefined;
  /** Words a whole hint, and says where it points. Where it gives nothing, the usual one stands. */
  showHint?(hint: Hint, state: State): Tip | undefined;
  /** SVG elements under the tiles, at 100 units to a cell. */
  backdrop?(state: State): string;
  /** Shows a move's events. By default tiles glide to their new cells, new ones grow and those that left shrink. */
  animate?(stage: KitStage, events: readonly Event[], before: State, after: State): Promise<unknown>;
  /** Gives the solver, when the first hint is asked for. Without it there is no Hint button. */
  solver?(): Solver<State> | Promise<Solver<State>>;
  /** The cells that a hint rings for a move. By default, each `x,y` in its text. */
  cellsOf?(state: State, move: string): readonly Cell[];
  /** How to play, in a sentence that is shown until the first move. */
  readonly lesson?: string;
  /** The CSS background of the board. */
  readonly surface?: string;
}
