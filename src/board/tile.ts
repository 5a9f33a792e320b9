import type { Cell } from '../core/grid.ts';
import { trusted } from '../ui/markup.ts';

export type TileId = number | string;

/** A rectangle in cells; 1×1 unless it says otherwise. Fractions are allowed. */
export interface Box extends Cell {
  readonly width?: number;
  readonly height?: number;
}

/** Something drawn on the board. */
export interface Sprite extends Box {
  /** SVG elements at 100 units a cell. It is markup, so a user's text is escaped. The CSP forbids `style`. */
  readonly art: string;
  /** The same picture from `imageOf`, which is far cheaper by the hundred. It gives way to `art` while highlighted. */
  readonly image?: string;
  /** How many times as wide as high the cells are that `art` is drawn for. */
  readonly stretch?: number;
  readonly className?: string;
  /** The CSS `color`, for art that uses `currentColor`. */
  readonly colour?: string;
}

/** A sprite with an identity, which keeps its element as it moves. */
export interface Tile extends Sprite {
  readonly id: TileId;
}

/** The address of an image of one cell's art. It sees none of the page's styles or definitions. */
export const imageOf = (art: string): string =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${art}</svg>`)}`;

export type Drawing = Pick<Sprite, 'art' | 'image'>;

/** One cell's art in both forms. */
export const drawingOf = (art: string): Drawing => ({ art, image: imageOf(art) });

function markupOf(sprite: Sprite): string {
  const { art, width = 1, height = 1, stretch = 1 } = sprite;
  return art && !sprite.image ? `<svg viewBox="0 0 ${width * 100 * stretch} ${height * 100}">${art}</svg>` : '';
}

/** The CSS `translate` that puts a box at a cell. It is in shares of the box, so resizing the board moves nothing. */
export const translation = ({ width = 1, height = 1 }: Box, at: Cell): string =>
  `${(at.x * 100) / width}% ${(at.y * 100) / height}%`;

const classesOf = (sprite: Sprite | undefined): string[] => sprite?.className?.split(' ').filter(Boolean) ?? [];

/** Makes an element show a sprite, touching only what differs from the one it showed. */
export function paint(element: HTMLElement, sprite: Sprite, shown?: Sprite): void {
  const { style, classList } = element;
  if (sprite.width !== shown?.width || sprite.height !== shown?.height) {
    style.width = sprite.width ? `calc(var(--cell-width) * ${sprite.width})` : '';
    style.height = sprite.height ? `calc(var(--cell) * ${sprite.height})` : '';
  }
  const markup = markupOf(sprite);
  if (markup !== (shown ? markupOf(shown) : '')) element.innerHTML = trusted(markup);
  const place = translation(sprite, sprite);
  if (!shown || place !== translation(shown, shown)) style.translate = place;
  if (sprite.image !== shown?.image) style.backgroundImage = sprite.image ? `url("${sprite.image}")` : '';
  if (sprite.colour !== shown?.colour) style.color = sprite.colour ?? '';
  if (sprite.className !== shown?.className) {
    classList.remove(...classesOf(shown));
    classList.add(...classesOf(sprite));
  }
}

const latestAnimations = new WeakMap<Element, Animation>();

/** Animates a tile above the others, which a browser would otherwise split into layers around it and draw again. */
export function animateAbove(element: Element, keyframes: Keyframe[], options: KeyframeAnimationOptions): Animation {
  const animation = element.animate(keyframes, options);
  element.classList.add('above');
  latestAnimations.set(element, animation);
  animation.oncancel = () => latestAnimations.get(element) === animation && element.classList.remove('above');
  // Left finished, it would keep the element's next animation off the compositor.
  if (options.fill !== 'both') animation.onfinish = () => animation.cancel();
  return animation;
}

export function createSprite(sprite: Sprite, className: string): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className });
  paint(element, sprite);
  return element;
}
