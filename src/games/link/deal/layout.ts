import type { Chance } from '../../../core/chance.ts';
import { cellAt, neighbours, type Size } from '../../../core/grid.ts';
import { linkError } from '../errors.ts';
import { EMPTY, STONE, tileCells } from '../state.ts';

/** A tile whose kind is still to be chosen. */
export const BLANK = 1;

/** Whether a point lies in a shape. `x` is its distance from the upright axis, 0 to 1; `y` runs from -1 down to 1. */
const OUTLINES = {
  rectangle: () => true,
  diamond: (x, y) => x + Math.abs(y) < 1.2,
  ring: (x, y) => Math.max(x, Math.abs(y)) > 0.42,
  cross: (x, y) => Math.min(x, Math.abs(y)) < 0.5,
  pyramid: (x, y) => x < 0.65 + y / 2,
  hourglass: (x, y) => x < 0.35 + Math.abs(y) * 0.8,
  butterfly: (x, y) => Math.abs(y) < 0.35 + x * 0.8,
  heart: (x, y) => x + y < 1.1 && y > Math.abs(x - 0.5) * 0.9 - 1.15,
} satisfies Record<string, (x: number, y: number) => boolean>;

export type Shape = keyof typeof OUTLINES;
export const SHAPES = Object.keys(OUTLINES) as Shape[];

/** Stones come in mirrored pairs, which look built rather than spilt, and keep apart while there is room. */
function placeStones(size: Size, cells: number[], count: number, chance: Chance): void {
  const places = chance.shuffle(tileCells(cells));
  const max = Math.floor(places.length / 3);
  if (count > max) throw linkError('link.too-many-stones', { max });
  let left = count;
  for (const keepApart of [true, false]) {
    for (const place of places) {
      for (const index of [place, place + size.width - 1 - 2 * (place % size.width)]) {
        if (left === 0) return;
        const crowded = keepApart && neighbours(size, index).some((beside) => cells[beside] === STONE);
        if (cells[index] !== BLANK || crowded) continue;
        cells[index] = STONE;
        left--;
      }
    }
  }
}

/** How far a cell lies from the upright axis, 0 to 1, and from the level one, -1 to 1. */
function offCentre(size: Size, index: number): [number, number] {
  const { width, height } = size;
  const { x, y } = cellAt(size, index);
  return [Math.abs(2 * x + 1 - width) / width, (2 * y + 1 - height) / height];
}

/** A shape that is full of blank tiles. */
export const fillShape = (size: Size, shape: Shape): number[] =>
  Array.from({ length: size.width * size.height }, (_, index) =>
    OUTLINES[shape](...offCentre(size, index)) ? BLANK : EMPTY,
  );

/** Blank tiles in a shape, among stones. Those nearest the centre are left out, to leave an even number or `most`. */
export function drawLayout(size: Size, shape: Shape, stones: number, chance: Chance, most?: number): number[] {
  const cells = fillShape(size, shape);
  const tiles = tileCells(cells);
  const spare = most === undefined ? (tiles.length - stones) % 2 : tiles.length - stones - most;
  if (spare > 0) {
    const distance = (index: number): number => offCentre(size, index).reduce((sum, part) => sum + part * part, 0);
    for (const index of tiles.sort((a, b) => distance(a) - distance(b)).slice(0, spare)) cells[index] = EMPTY;
  }
  placeStones(size, cells, stones, chance);
  return cells;
}
