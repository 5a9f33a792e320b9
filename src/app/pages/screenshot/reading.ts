import { ART_KINDS } from '../../../core/art.ts';
import { cellAt, type Size } from '../../../core/grid.ts';
import type { Area } from '../../../import/screenshot/raster.ts';
import type { Sighting } from '../../../import/screenshot/read.ts';
import { EXTRA, NOTHING } from '../../../import/screenshot/spelling.ts';
import type { Pictured } from '../../progress/pictured.ts';

/** A board as it was seen in a picture, with the player's corrections. */
export type Reading = Sighting;

/** What a cell can be besides a tile of some kind. */
export const OTHER_CELLS = {
  samegame: ['.'],
  link: ['.', '#'],
  match3: ['_', '#', '%', '@', EXTRA],
} as const;

/** A game in another app is seldom left for longer than this. */
const SAME_SITTING_MS = 12 * 3_600_000;

export function cellArea(reading: Reading, at: number): Area {
  const { x, y } = cellAt(reading, at);
  const [width, height] = [reading.area.width / reading.width, reading.area.height / reading.height];
  return { x: reading.area.x + x * width, y: reading.area.y + y * height, width, height };
}

export const countOf = ({ game, cells }: Reading): number => cells.filter((cell) => cell !== NOTHING[game]).length;

/** For each kind, in the game's order, a cell that shows it: the last that is in no doubt, as overlays cover the top. */
export function samplesOf({ game, cells, doubts }: Reading): Map<string, number> {
  const doubted = new Set(doubts);
  const sampleOf = (kind: string): number => {
    const sure = cells.findLastIndex((cell, at) => cell === kind && !doubted.has(at));
    return sure < 0 ? cells.indexOf(kind) : sure;
  };
  return new Map(ART_KINDS[game].filter((kind) => cells.includes(kind)).map((kind) => [kind, sampleOf(kind)]));
}

export const unusedKind = ({ game, cells }: Reading): string | undefined =>
  ART_KINDS[game].find((kind) => !cells.includes(kind));

/** Gives a cell another meaning or, with `isForKind`, every cell that now has the same. They are then in no doubt. */
export function corrected(reading: Reading, at: number, meaning: string, isForKind: boolean): Reading {
  const isMeant = (other: number): boolean => other === at || (isForKind && reading.cells[other] === reading.cells[at]);
  return {
    ...reading,
    cells: reading.cells.map((cell, other) => (isMeant(other) ? meaning : cell)),
    doubts: reading.doubts.filter((other) => !isMeant(other)),
  };
}

/**
 * A reading as a later position of an earlier screenshot's game, if it can be one: its cells lie on that grid, and no
 * tile has come. It gets the whole grid back, as the rows that have emptied still count for paths and gravity.
 */
export function carriedOn(reading: Reading, picture: Size, earlier: Pictured, now: number): Reading | undefined {
  const { game, area, grid } = earlier;
  const isSameScreen = earlier.picture.width === picture.width && earlier.picture.height === picture.height;
  if (game !== reading.game || !isSameScreen || now - earlier.updated > SAME_SITTING_MS) return undefined;
  const edges = (start: 'x' | 'y', side: 'width' | 'height'): number[] =>
    [0, reading.area[side]].map((offset) => ((reading.area[start] + offset - area[start]) * grid[side]) / area[side]);
  const found = [...edges('x', 'width'), ...edges('y', 'height')];
  const [left, right, top, bottom] = found.map(Math.round);
  const isOnGrid = found.every((edge) => Math.abs(edge - Math.round(edge)) < 0.3);
  const isInside = left >= 0 && top >= 0 && right <= grid.width && bottom <= grid.height;
  const hasSameCells = right - left === reading.width && bottom - top === reading.height;
  if (!isOnGrid || !isInside || !hasSameCells || (game !== 'match3' && countOf(reading) > earlier.count))
    return undefined;
  const placeOf = (at: number): number => (top + cellAt(reading, at).y) * grid.width + left + cellAt(reading, at).x;
  const cells = Array<string>(grid.width * grid.height).fill(NOTHING[reading.game]);
  for (const [at, cell] of reading.cells.entries()) cells[placeOf(at)] = cell;
  return { ...reading, ...grid, area, cells, doubts: reading.doubts.map(placeOf) };
}
