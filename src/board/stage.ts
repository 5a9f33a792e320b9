import type { Cell } from '../core/grid.ts';
import { afterFrame } from '../ui/after-frame.ts';
import type { Cue } from '../ui/sound.ts';
import type { Venue } from '../ui/venue.ts';
import { pathThrough } from './path.ts';
import { animateAbove, createSprite, type Sprite, type Tile, type TileId, translation } from './tile.ts';
import type { TileLayer } from './tile-layer.ts';

/** Milliseconds at normal speed. */
export interface Timing {
  readonly duration?: number;
  readonly delay?: number;
  readonly easing?: string;
}

/** The parts of a board that a stage draws on. */
export interface Surface {
  readonly tiles: TileLayer;
  readonly effects: HTMLElement;
}

const SHRINK: Keyframe[] = [
  { scale: 1, opacity: 1 },
  { scale: 1.15, offset: 0.3 },
  { scale: 0, opacity: 0.4 },
];
const GROW: Keyframe[] = [{ scale: 0 }, { scale: 1.12, offset: 0.7 }, { scale: 1 }];
const FLOAT: Keyframe[] = [
  { transform: 'scale(.5)', opacity: 0 },
  { transform: 'translateY(-25%) scale(1.1)', opacity: 1, offset: 0.18 },
  { transform: 'translateY(-60%)', opacity: 1, offset: 0.7 },
  { transform: 'translateY(-95%)', opacity: 0 },
];
const BURST: Keyframe[] = [
  { transform: 'scale(.3)' },
  { transform: 'translateY(4%) scale(.9)', opacity: 1, offset: 0.75 },
  { transform: 'translateY(22%)', opacity: 0 },
];
const MOST_EFFECTS = 120;

/** Scattered dots as one path, so that a burst is a single sprite and needs no script while it flies. */
function sparks(count: number): string {
  const dots = Array.from({ length: count + 2 }, (_, i) => {
    const angle = ((i + Math.random()) * 2 * Math.PI) / (count + 2);
    const reach = 60 + Math.random() * 50;
    return `M${50 + Math.cos(angle) * reach} ${50 + Math.sin(angle) * reach}h0`;
  });
  return `<path d="${dots.join('')}" stroke="currentColor" stroke-width="15" stroke-linecap="round"/>`;
}

/** The share of a path's length at each of its points, and that length. */
function measure(path: readonly Cell[]): { shares: number[]; length: number } {
  let length = 0;
  const reached = path.map((point, i) => {
    if (i > 0) length += Math.hypot(point.x - path[i - 1].x, point.y - path[i - 1].y);
    return length;
  });
  return { shares: reached.map((part) => part / (length || 1)), length };
}

/**
 * What a view animates one move with. Tiles are positioned by `translate`; `scale`, `rotate`, `transform` and
 * `opacity` are free. Once hurried, a stage ignores every call and every wait ends at once, so a view needs no
 * checks of its own. Under reduced motion tiles jump, and effects stand still for their time.
 */
export class Stage {
  readonly venue: Venue;
  readonly #pace: number;
  #surface: Surface | undefined;
  /** Whether a frame has shown the start of the move. */
  #hasBegun = false;
  readonly #running = new Set<{ cancel(): void }>();

  constructor(venue: Venue, surface: Surface | undefined, pace = 1) {
    this.venue = venue;
    this.#pace = pace;
    this.#surface = surface;
    afterFrame(() => {
      this.#hasBegun = true;
    });
  }

  /** Stops the tiles' animations for good. Effects play out. */
  hurry(): void {
    this.#surface = undefined;
    for (const animation of this.#running) animation.cancel();
    this.#running.clear();
  }

  /** A tile as it is now shown. */
  tile(id: TileId): Tile | undefined {
    return this.#surface?.tiles.get(id)?.tile;
  }

  /** Adds a tile, or changes the one with its identity, at once. */
  put(tile: Tile): void {
    this.#surface?.tiles.put(tile);
  }

  /** Shows exactly these tiles, at once. */
  sync(tiles: readonly Tile[]): void {
    this.#surface?.tiles.sync(tiles);
  }

  /** Makes tiles one for the rest of the move, under a new identity that starts at 0,0. One animation then moves all. */
  gather(id: TileId, members: readonly TileId[]): void {
    this.#surface?.tiles.gather(id, members);
  }

  /** Plays keyframes on a tile. The first frame holds during a delay. */
  animate(id: TileId, keyframes: Keyframe[], timing: Timing = {}): Promise<void> {
    return this.#play(this.#surface?.tiles.get(id)?.element, keyframes, timing, 'backwards');
  }

  /** Adds a tile, growing from nothing. */
  add(tile: Tile, timing: Timing = {}, keyframes = GROW): Promise<void> {
    this.put(tile);
    return this.animate(tile.id, keyframes, timing);
  }

  /** Shrinks a tile away. */
  async remove(id: TileId, timing: Timing = {}, keyframes = SHRINK): Promise<void> {
    await this.#play(this.#surface?.tiles.get(id)?.element, keyframes, timing, 'both');
    this.#surface?.tiles.remove(id);
  }

  /** Moves a tile from where it is through each point of a path. */
  move(id: TileId, path: readonly Cell[], timing: Timing = {}): Promise<void> {
    const { frames } = this.#travel(id, path);
    return this.animate(id, frames, { easing: 'ease-in-out', ...timing });
  }

  /** Like `move`, but it speeds up, takes longer the further it goes, and lands with a bounce. */
  fall(id: TileId, path: readonly Cell[], timing: Timing = {}): Promise<void> {
    const { frames, length, rebound } = this.#travel(id, path);
    if (length === 0) return Promise.resolve();
    const drop = timing.duration ?? 125 * Math.sqrt(length) + 30;
    const duration = drop + 130;
    const landing = drop / duration;
    const end = frames[frames.length - 1].translate;
    const falling = frames.map(({ translate, offset }, i) => ({
      translate,
      offset: Math.sqrt(offset ?? 0) * landing,
      easing: i === frames.length - 1 ? 'ease-out' : i === 0 ? 'cubic-bezier(.33,0,.67,.33)' : 'linear',
    }));
    const bounce = [{ translate: rebound, offset: (1 + landing) / 2, easing: 'ease-in' }, { translate: end }];
    return this.animate(id, [...falling, ...bounce], { delay: timing.delay, duration, easing: 'linear' });
  }

  /** Waits, in step with the animation speed. */
  wait(ms: number): Promise<void> {
    if (!this.#surface || this.#isStill) return Promise.resolve();
    // An empty animation would do, but it has the page restyle every moving tile in every frame.
    return new Promise((cancel) => {
      this.#running.add({ cancel });
      setTimeout(cancel, this.#scaled({ duration: ms }).duration);
    });
  }

  /** Shows a sprite, and any words, above the tiles for the length of its keyframes. */
  effect(sprite: Sprite & { readonly text?: string }, keyframes: Keyframe[], timing: Timing = {}): void {
    const layer = this.#surface?.effects;
    if (!layer) return;
    // Its class makes it transparent, and so unseen during a delay. Visibility would keep it off the compositor.
    const frames = (this.#isStill ? [{}, {}] : keyframes).map((frame, i, all) =>
      i === 0 || i === all.length - 1 ? { opacity: 1, ...frame } : frame,
    );
    const show = (): void => {
      if (layer.childElementCount >= MOST_EFFECTS) layer.firstElementChild?.remove();
      const element = layer.appendChild(createSprite(sprite, 'effect'));
      element.append(sprite.text ?? '');
      element.animate(frames, this.#scaled({ duration: 450, ...timing })).onfinish = () => element.remove();
    };
    // The frame that answers a tap has the tiles to draw.
    if (this.#hasBegun) show();
    else afterFrame(show);
  }

  /** Floats a few words or points up from a cell. */
  float(text: string, at: Cell, className = '', timing: Timing = {}): void {
    const sprite = { x: at.x, y: at.y, art: '', text, className: `float ${className}` };
    this.effect(sprite, FLOAT, { duration: 950, easing: 'linear', ...timing });
  }

  /** Throws sparks from the middle of a cell. */
  burst(at: Cell, colour: string, count = 6): void {
    if (!this.#isStill) this.effect({ x: at.x, y: at.y, colour, art: sparks(count) }, BURST);
  }

  /** Draws a line through cells, which then fades. */
  trace(path: readonly Cell[], timing: Timing = {}): void {
    this.effect({ x: 0, y: 0, art: pathThrough(path) }, [{}, { opacity: 1, offset: 0.6 }, { opacity: 0 }], timing);
  }

  /** Jolts the whole board; `strength` is in pixels. */
  shake(strength = 4): Promise<void> {
    const frames = [0, 1, -0.8, 0.5, -0.2, 0].map((swing) => ({ translate: `${swing * strength}px ${swing * -2}px` }));
    return this.#play(this.#surface?.effects.closest('.board'), frames, { duration: 260 }, 'none');
  }

  /** Plays a sound; `step` raises its pitch. */
  sound(name: Cue, step = 0): void {
    if (this.#surface) this.venue.cue(name, step);
  }

  #travel(id: TileId, path: readonly Cell[]): { frames: Keyframe[]; length: number; rebound?: string } {
    const tile = this.tile(id);
    if (!tile || path.length === 0) return { frames: [], length: 0 };
    const points = [tile, ...path].filter(
      (point, i, all) => i === 0 || point.x !== all[i - 1].x || point.y !== all[i - 1].y,
    );
    const [end, before = end] = points.toReversed();
    this.put({ ...tile, x: end.x, y: end.y });
    const { shares, length } = measure(points);
    const back = Math.min(0.05 + length * 0.02, 0.14);
    const rebound = { x: end.x - Math.sign(end.x - before.x) * back, y: end.y - Math.sign(end.y - before.y) * back };
    const frames = points.map((point, i) => ({ translate: translation(tile, point), offset: shares[i] }));
    return { frames, length, rebound: translation(tile, rebound) };
  }

  #play(element: Element | null | undefined, keyframes: Keyframe[], timing: Timing, fill: FillMode): Promise<void> {
    if (!element || this.#isStill) return Promise.resolve();
    const animation = animateAbove(element, keyframes, { ...this.#scaled(timing), fill });
    this.#running.add(animation);
    return new Promise((resolve) => {
      for (const end of ['finish', 'cancel']) animation.addEventListener(end, () => resolve());
    });
  }

  get #isStill(): boolean {
    return this.venue.preferences.reducedMotion.peek();
  }

  #scaled({ duration = 200, delay = 0, easing = 'ease-out' }: Timing): Required<Timing> {
    const speed = this.venue.preferences.animationSpeed.peek() * this.#pace;
    return { duration: duration / speed, delay: delay / speed, easing };
  }
}
