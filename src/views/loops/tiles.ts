import type { Tile } from '../../board/tile.ts';
import { cellAt, cellsAt, heartOf, indexOf } from '../../core/grid.ts';
import { type CellLook, cellLooks, SLATE, tileArt } from '../../games/loops/art.ts';
import { type Shape, shapePoints } from '../../games/loops/shapes.ts';
import type { LoopsState } from '../../games/loops/state.ts';
import type { Venue } from '../../ui/venue.ts';

const looksByTiles = new WeakMap<LoopsState['tiles'], readonly CellLook[]>();

/** The look of each cell, worked out once for a position. */
export function looksOf(state: LoopsState): readonly CellLook[] {
  const looks = looksByTiles.get(state.tiles) ?? cellLooks(state);
  looksByTiles.set(state.tiles, looks);
  return looks;
}

/** A label for one cell with what a shape is worth: white once it can be popped, and an outline until then. */
export function priceTag({ cells, closed }: Shape, venue: Venue): string {
  const text = venue.number(shapePoints(cells.length));
  const fontSize = Math.min(32, 140 / text.length);
  const width = Math.min(96, 28 + text.length * 19);
  const paint = closed ? `fill="#fff" stroke="${SLATE}"` : `fill="${SLATE}" stroke="#fff" stroke-dasharray="7 5"`;
  return (
    `<rect x="${50 - width / 2}" y="28" width="${width}" height="44" rx="22" stroke-width="3" ${paint}/>` +
    `<text x="50" y="50" dy=".36em" text-anchor="middle" font-size="${fontSize}" font-weight="800" ` +
    `fill="${closed ? SLATE : '#fff'}">${text}</text>`
  );
}

export function tilesOf(state: LoopsState, venue: Venue): Tile[] {
  const looks = looksOf(state);
  const tags = new Map<number, string>();
  for (const [index, { shape }] of looks.entries()) {
    if (state.mode === 'arcade' && shape?.closed && shape.cells[0] === index) {
      tags.set(indexOf(state, heartOf(cellsAt(state, shape.cells))), priceTag(shape, venue));
    }
  }
  return looks.map((look, index) => ({
    id: state.tiles[index].id,
    ...cellAt(state, index),
    art: tileArt(look) + (tags.get(index) ?? ''),
    colour: look.colour,
    className: 'loops-tile',
  }));
}
