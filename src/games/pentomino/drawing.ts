import type { Cell } from '../../core/grid.ts';
import { heartOf } from '../../core/grid.ts';

/** Wood stains for the twelve, far enough apart to tell neighbours by, and all light enough for a dark letter. */
const STAINS: Readonly<Record<string, string>> = {
  F: '#e8845c',
  I: '#6fb1d8',
  L: '#f0b849',
  N: '#8fbf6a',
  P: '#e896b4',
  T: '#55b8a5',
  U: '#f1dfb4',
  V: '#a592d8',
  W: '#c9cf62',
  X: '#e66f6f',
  Y: '#c99a68',
  Z: '#a9c4cf',
  // The calendar's rectangle, which would otherwise look like its L.
  R: '#6fb1d8',
};

/** The colours of the toys, so that their owners know each piece at a glance. */
// biome-ignore format: a table
const TOY_COLOURS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  kanoodle: {
    A: '#f58a1f', B: '#e0312f', C: '#2456c9', D: '#f7c3cd', E: '#1f9447', F: '#f4f2ea',
    G: '#93d5f0', H: '#ec4fa5', I: '#f7dc2e', J: '#8348b5', K: '#a3dc4e', L: '#a4a8ad',
  },
  'iq-puzzler': {
    C: '#86cdf2', F: '#f58a1f', J: '#23409e', L: '#e8392f', N: '#f07fb5', P: '#7fdcc0',
    S: '#9e1f35', T: '#12866b', U: '#98c93c', V: '#2a8fdb', W: '#7b3a99', Y: '#f7d22e',
  },
};

export const hasOwnColours = (set = ''): boolean => Object.hasOwn(TOY_COLOURS, set);

/** A piece's own colour, as `#rrggbb`. Other letters than the twelve take the same stains in turn. */
export const stainOf = (letter: string, set = ''): string =>
  TOY_COLOURS[set]?.[letter] ??
  STAINS[letter] ??
  Object.values(STAINS)[[...letter].reduce((sum, mark) => sum * 3 + mark.charCodeAt(0) * 5, 0) % 12];

/** Right, down, left and up: the way along each side of a cell, going clockwise from its top. */
const WAYS: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/**
 * SVG path data around some cells, holes included, at 100 units to a cell. It runs `inset` units inside their edge,
 * or outside it if that is negative, and its corners are rounded.
 */
export function pathAround(cells: readonly Cell[], inset: number, radius: number): string {
  const inside = new Set(cells.map(({ x, y }) => `${x},${y}`));
  const has = (x: number, y: number): boolean => inside.has(`${x},${y}`);
  const walked = new Set<string>();
  let path = '';
  for (const first of cells) {
    // Every loop has a top side somewhere. The walk keeps the cells on its right.
    if (has(first.x, first.y - 1)) continue;
    let { x, y } = first;
    let side = 0;
    let loop = '';
    while (!walked.has(`${x},${y},${side}`)) {
      walked.add(`${x},${y},${side}`);
      const along = WAYS[side];
      const outward = WAYS[(side + 3) % 4];
      const goesOn = has(x + along.x, y + along.y);
      if (!goesOn || has(x + along.x + outward.x, y + along.y + outward.y)) {
        side = (side + (goesOn ? 3 : 1)) % 4;
        const reach = goesOn ? 50 + inset : 50 - inset;
        const cornerX = x * 100 + 50 + along.x * reach + outward.x * (50 - inset);
        const cornerY = y * 100 + 50 + along.y * reach + outward.y * (50 - inset);
        loop += `${loop ? 'L' : 'M'}${cornerX - along.x * radius} ${cornerY - along.y * radius}`;
        loop += `Q${cornerX} ${cornerY} ${cornerX + WAYS[side].x * radius} ${cornerY + WAYS[side].y * radius}`;
        if (goesOn) [x, y] = [x + along.x + outward.x, y + along.y + outward.y];
      } else [x, y] = [x + along.x, y + along.y];
    }
    if (loop) path += `${loop}Z`;
  }
  return path;
}

/** Dark or light, whichever reads better on a `#rrggbb` colour. */
export function inkOn(colour: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 ? '#2a1a0e' : '#ffffff';
}

/** A piece's letter, standing on its middle cell. */
export function drawLetter(letter: string, cells: readonly Cell[], colour: string): string {
  const { x, y } = heartOf(cells);
  return `<text x="${x * 100 + 50}" y="${y * 100 + 67}" text-anchor="middle" font-family="system-ui,sans-serif" font-size="${[48, 42, 32, 26][letter.length - 1] ?? 26}" font-weight="700" fill="${inkOn(colour)}" opacity=".8">${letter}</text>`;
}

/** The ring on a cell that may stay open. */
export const drawOptionalMark = ({ x, y }: Cell): string =>
  `<circle cx="${x * 100 + 50}" cy="${y * 100 + 50}" r="20" fill="none" stroke="#d9b384" stroke-width="6" stroke-dasharray="9 6.7"/>`;

/** A piece in flat colour with its letter, as for print. */
export const drawFlatPiece = (letter: string, cells: readonly Cell[], colour: string): string =>
  `<path d="${pathAround(cells, 3, 12)}" fill="${colour}" stroke="#2a1a0e" stroke-width="6"/>${drawLetter(letter, cells, colour)}`;
