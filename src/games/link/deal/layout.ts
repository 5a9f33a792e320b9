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

/** Blank tiles in a shape, among stones. If their number is odd, the one nearest the centre is left out. */
export function drawLayout(size: Size, shape: Shape, stones: number, chance: Chance): number[] {
  const { width, height } = size;
  const offCentre = (index: number): [number, number] => {
    const { x, y } = cellAt(size, index);
    return [Math.abs(2 * x + 1 - width) / width, (2 * y + 1 - height) / height];
  };
  const cells = Array.from({ length: width * height }, (_, index): number =>
    OUTLINES[shape](...offCentre(index)) ? BLANK : EMPTY,
  );
  const tiles = tileCells(cells);
  if ((tiles.length - stones) % 2 > 0) {
    const distance = (index: number): number => offCentre(index).reduce((sum, part) => sum + part * part, 0);
    cells[tiles.reduce((nearest, index) => (distance(index) < distance(nearest) ? index : nearest))] = EMPTY;
  }
  placeStones(size, cells, stones, chance);
  return cells;
}
