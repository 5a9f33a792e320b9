import { batch, type Signal, signal } from '@preact/signals';
import type { GameEvent, Step } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { CommonState } from '../core/level.ts';
import type { Venue } from '../ui/venue.ts';
import type { BoardLook } from './look.ts';
import { Stage, type Surface } from './stage.ts';
import { animateAbove, type Tile } from './tile.ts';

const WIGGLE: Keyframe[] = [0, -9, 8, -5, 3, 0].map((swing) => ({ transform: `translateX(${swing}%)` }));
const DIP: Keyframe[] = [{ scale: 0.9 }, { scale: 0.86, offset: 0.3 }, { scale: 1 }];
/** Past this many tiles, a board just appears. */
const MOST_ANIMATED = 700;

/** Glides the tiles that a position shares with the one shown, and grows the others. */
function glideTo(stage: Stage, tiles: readonly Tile[]): Promise<unknown> {
  const shown = tiles.map(({ id }) => stage.tile(id));
  stage.sync(tiles);
  return Promise.all(
    tiles.map((tile, i) => {
      const from = shown[i];
      if (!from) return stage.add(tile, { duration: 180 });
      const hasMoved = Math.abs(from.x - tile.x) + Math.abs(from.y - tile.y) > 0;
      if (!hasMoved || from.width !== tile.width) return undefined;
      stage.put({ ...tile, x: from.x, y: from.y });
      return stage.move(tile.id, [tile], { duration: 170 });
    }),
  );
}

/** The event player: a position, and the animation that is catching up with it. A `Board` shows it. */
export class Scene<State extends CommonState = CommonState, Event extends GameEvent = GameEvent> {
  /** The position, which is final even while tiles still move. */
  readonly state: Signal<State>;
  /** Whether tiles are moving. */
  readonly busy = signal(false);
  /** How much faster than usual its animations run. */
  pace = 1;
  /** How many times as wide as high its board draws a cell. */
  stretch = 1;
  /** The venue that it was given, with the look's art. */
  readonly venue: Venue;
  #surface: Surface | undefined;
  #isEntering: boolean;
  #stage: Stage | undefined;
  #nudges: Animation[] = [];

  constructor(
    readonly look: BoardLook<State, Event>,
    venue: Venue,
    state: State,
    isEntering = false,
  ) {
    this.venue = venue.withArt(look.art);
    this.#isEntering = isEntering;
    this.state = signal(state);
  }

  /** Gives the scene a board to draw on, until the returned function is called. */
  attach(surface: Surface): () => void {
    this.#surface = surface;
    this.hurry();
    if (this.#isEntering) this.enter(this.state.peek());
    this.#isEntering = false;
    return () => {
      this.#stage?.hurry();
      this.#surface = undefined;
    };
  }

  /** Ends any animation, and shows the position as it is. */
  hurry(): void {
    this.#stage?.hurry();
    this.#stage = undefined;
    this.#surface?.tiles.sync(this.#tilesOf(this.state.peek()));
    this.busy.value = false;
  }

  /** Plays a move's events. It resolves when they have been shown or hurried. */
  play({ state, events }: Step<State, Event>): Promise<void> {
    const before = this.state.peek();
    return this.perform((stage) => this.look.animate(stage, events, before, state), state);
  }

  /** Goes to a position that no single move led to, as undo does. */
  show(state: State): Promise<void> {
    const tiles = this.#tilesOf(state);
    return this.perform(async (stage) => tiles.length <= MOST_ANIMATED && glideTo(stage, tiles), state);
  }

  /** Brings in a new board. */
  enter(state: State): Promise<void> {
    const tiles = this.#tilesOf(state);
    const step = 320 / (state.width + state.height);
    return this.perform(async (stage) => {
      stage.sync(tiles);
      if (tiles.length > MOST_ANIMATED) return;
      await (this.look.enter?.(stage, state) ??
        Promise.all(tiles.map((tile) => stage.add(tile, { delay: (tile.x + tile.y) * step }))));
    }, state);
  }

  /** Runs any animation, such as a swap that springs back, and then shows `state`. */
  async perform(animation: (stage: Stage) => Promise<unknown>, state = this.state.peek()): Promise<void> {
    const stage = new Stage(this.venue, this.#surface, this.pace);
    // Two animations of one property would both leave the compositor.
    for (const nudge of this.#nudges.splice(0)) nudge.cancel();
    batch(() => {
      if (this.#stage) this.hurry();
      this.#stage = stage;
      this.state.value = state;
      this.busy.value = true;
    });
    try {
      await animation(stage);
    } finally {
      if (this.#stage === stage) this.hurry();
    }
  }

  /** The element of a tile, for a view that moves it with the pointer through its `transform`. */
  element(id: Tile['id']): HTMLElement | undefined {
    return this.#surface?.tiles.get(id)?.element;
  }

  /** Shakes the tiles on these cells, to say no. */
  wiggle(cells: readonly Cell[]): void {
    const tiles = this.#surface?.tiles;
    const shown = tiles?.at(cells) ?? [];
    if (shown.length > 0) this.#nudge(shown, WIGGLE, 320);
    else if (tiles)
      this.#nudge(
        [tiles],
        [0, -5, 4, -2, 0].map((x) => ({ translate: `${x}px` })),
        320,
      );
  }

  /** Dips the tile under a press. */
  dip(cell: Cell): void {
    this.#nudge(this.#surface?.tiles.at([cell]) ?? [], DIP, 180);
  }

  #tilesOf(state: State): readonly Tile[] {
    return this.look.tiles(state, this.venue, this.stretch);
  }

  #nudge(targets: readonly { element: HTMLElement }[], keyframes: Keyframe[], duration: number): void {
    if (!this.venue.preferences.reducedMotion.peek())
      this.#nudges = targets.map(({ element }) => animateAbove(element, keyframes, { duration }));
  }
}
