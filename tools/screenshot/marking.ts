// Whether a reading is right. Only which cells are alike counts, and not what they are called.
import { unlessRefused } from '../../src/core/errors.ts';
import type { Size } from '../../src/core/grid.ts';
import type { Pixels } from '../../src/import/screenshot/raster.ts';
import { type Sighting, sight } from '../../src/import/screenshot/read.ts';

/** The kind of each cell, or −1 where there is no tile. */
export interface Kinds extends Size {
  readonly cells: readonly number[];
}

/** `doubted` and `unnoticed` are both wrong: the first with some doubt raised, and the second with none. */
export type Mark = 'right' | 'doubted' | 'unnoticed' | 'refused';

export const kindsOf = ({ width, height, cells }: Size & { readonly cells: readonly string[] }): Kinds => ({
  width,
  height,
  cells: cells.map((cell) => (cell === '.' || cell === '_' ? -1 : cells.indexOf(cell))),
});

const pattern = ({ width, cells }: Kinds): string =>
  `${width}: ${cells.map((kind) => (kind < 0 ? kind : cells.indexOf(kind))).join(' ')}`;

export function markOf(sighting: Sighting | undefined, truth?: Kinds): Mark {
  if (!sighting) return 'refused';
  if (truth && pattern(kindsOf(sighting)) === pattern(truth)) return 'right';
  return sighting.doubts.length > 0 ? 'doubted' : 'unnoticed';
}

export function readAndMark(pixels: Pixels, game: string, truth?: Kinds): { mark: Mark; doubts: number } {
  const sighting = unlessRefused(() => sight(pixels, game));
  return { mark: markOf(sighting, truth), doubts: sighting?.doubts.length ?? 0 };
}
