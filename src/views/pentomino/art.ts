import type { Sprite } from '../../board/tile.ts';
import { type Cell, cellAt, indexOf } from '../../core/grid.ts';
import { type CalendarCell, labelOf, readCalendar } from '../../games/pentomino/calendar-labels.ts';
import { drawLetter, drawOptionalMark, pathAround } from '../../games/pentomino/drawing.ts';
import { normalise, type Shape, sizeOf } from '../../games/pentomino/shape.ts';
import type { PentominoState } from '../../games/pentomino/state.ts';
import type { Venue } from '../../ui/venue.ts';
import { colourOf } from './colours.ts';

/** Wavy lines that meet themselves at the pattern's edges, each as its height, sway and width. */
const GRAIN = [
  [9, 7, 2],
  [24, 12, 1],
  [33, 14, 3],
  [58, -6, 1.5],
  [71, -13, 1],
  [83, -9, 2.5],
  [108, 5, 1],
  [121, 9, 2],
].map(([y, sway, width]) => `<path d="M0 ${y}q85 ${sway} 170 0t170 0" stroke-width="${width}"/>`);

export const defs = `<pattern id="pentomino-grain" width="340" height="134" patternUnits="userSpaceOnUse" patternTransform="rotate(-7)"><g fill="none" stroke="#3d1c00" opacity=".13">${GRAIN.join('')}</g></pattern><linearGradient id="pentomino-sheen" x2=".5" y2="1"><stop stop-color="#fff" stop-opacity=".26"/><stop offset=".55" stop-color="#fff" stop-opacity="0"/><stop offset="1" stop-color="#3d1c00" stop-opacity=".14"/></linearGradient>`;

/** A piece of stained wood: its edge, its face with the grain, a bevel and its letter. */
export function drawPiece(letter: string, cells: readonly Cell[], venue: Venue, set?: string): string {
  const colour = colourOf(letter, venue, set);
  const outline = `<path d="${pathAround(cells, 4, 13)}"`;
  return [
    `<g transform="translate(0 3)">${outline} fill="${colour}"/>${outline} fill="#2a1200" opacity=".55"/></g>`,
    `<g transform="translate(0 -3)">${outline} fill="${colour}"/>`,
    `${outline} fill="url(#pentomino-grain)"/>`,
    `${outline} fill="url(#pentomino-sheen)" stroke="#2a1200" stroke-opacity=".45" stroke-width="2"/>`,
    `<path d="${pathAround(cells, 8, 10)}" fill="none" stroke="#fff" stroke-opacity=".38" stroke-width="3"/>`,
    `${drawLetter(letter, cells, colour)}</g>`,
  ].join('');
}

/** Where a piece would land, in its own colour; or, where it cannot, a dashed outline. */
export function drawGhost(letter: string, cells: readonly Cell[], fits: boolean, venue: Venue, set?: string): string {
  const look = fits
    ? 'fill-opacity=".62" stroke="#fff"'
    : 'fill-opacity=".2" stroke="#ff9d8f" stroke-dasharray="14 12"';
  return `<path d="${pathAround(cells, 5, 13)}" fill="${colourOf(letter, venue, set)}" ${look} stroke-width="6"/>`;
}

export const drawSocket = ({ x, y }: Cell): string =>
  `<rect x="${x * 100 + 4}" y="${y * 100 + 4}" width="92" height="92" rx="12" fill="#3f2817"/>`;

/** A month or a day, faint in its socket; those of the date stand out on the frame. */
function drawCalendarCell(cell: CalendarCell, venue: Venue): string {
  const [x, y, { isDate }] = [cell.x * 100 + 50, cell.y * 100 + 50, cell];
  const disc = isDate ? `<circle cx="${x}" cy="${y}" r="42" fill="#fdf3d8"/>` : '';
  return `${disc}<text x="${x}" y="${y}" dy=".35em" text-anchor="middle" font-size="${cell.kind === 'day' ? 40 : 29}" font-weight="700" fill="${isDate ? '#2a1a0e' : '#d2ae82'}">${labelOf(venue.locale(), cell)}</text>`;
}

/** The hollow in the wooden frame, with a socket for each cell. */
export function drawWell(state: PentominoState, venue: Venue): string {
  const cells = state.outline.flatMap((isCell, index) => (isCell ? cellAt(state, index) : []));
  const well = `<path d="${pathAround(cells, -5, 16)}"`;
  return [
    `<rect x="-20" y="-20" width="${state.width * 100 + 40}" height="${state.height * 100 + 40}" rx="24" fill="url(#pentomino-grain)"/>`,
    `${well} fill="#e3b57c" opacity=".55" transform="translate(0 4)"/>${well} fill="#24150a"/>`,
    ...cells.map(drawSocket),
    ...(readCalendar(state)?.cells.map((cell) => drawCalendarCell(cell, venue)) ?? []),
    ...cells.filter((cell) => state.optional?.[indexOf(state, cell)]).map(drawOptionalMark),
  ].join('');
}

/** A piece on some cells, in a box of its own. */
export function spriteOf(letter: string, cells: readonly Cell[], venue: Venue, set?: string): Sprite {
  const shape: Shape = normalise(cells);
  const corner = { x: Math.min(...cells.map(({ x }) => x)), y: Math.min(...cells.map(({ y }) => y)) };
  return { ...corner, ...sizeOf(shape), art: drawPiece(letter, shape, venue, set) };
}
