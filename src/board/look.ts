import type { Art } from '../core/art.ts';
import type { GameEvent } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { CommonState } from '../core/level.ts';
import type { Venue } from '../ui/venue.ts';
import type { Stage } from './stage.ts';
import type { Tile } from './tile.ts';

/** How a game's board is drawn and moves. It holds no rule: it shows states and replays events. */
export interface BoardLook<State extends CommonState = CommonState, Event extends GameEvent = GameEvent> {
  /** SVG gradients and symbols that the art refers to. Start their ids with the game's. */
  readonly defs?: string;
  /** Art that was handed in. The methods below find it in their venue. */
  readonly art?: Art;
  /** The room around the grid, in cells. By default a thin rim. */
  readonly gutter?: number;
  /** Whether tiles are cut off at the grid's edge, as when they pour in or wrap around. */
  readonly clips?: boolean;
  /** How many times as wide as high a cell may be drawn, where there is room. `stretch` below is what was chosen. */
  mostStretch?(state: State): number;
  /** The tiles of a position. After every animation the board shows exactly these. */
  tiles(state: State, venue: Venue, stretch?: number): readonly Tile[];
  /** SVG elements under the tiles, at 100 units a cell. They may reach into the gutter. */
  backdrop?(state: State, venue: Venue, stretch?: number): string;
  /** SVG elements over the tiles. */
  foreground?(state: State): string;
  /** What a screen reader calls the contents of a cell. The board adds its row and column. */
  cellName(state: State, cell: Cell, venue: Venue): string;
  /** Replays one move's events. The stage starts with the tiles of `before`. */
  animate(stage: Stage, events: readonly Event[], before: State, after: State): Promise<unknown>;
  /** Brings in a new board, whose tiles are already in place. By default they pop up in a wave. */
  enter?(stage: Stage, state: State): Promise<unknown>;
}
