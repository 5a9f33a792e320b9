// Everything drawn on a Link board that is not a tile, at 100 units a cell.
import type { Cell, Size } from '../../core/grid.ts';
import { lanesOf } from '../../games/link/gravity.ts';
import type { Board, Gravity } from '../../games/link/state.ts';

/** The margin is drawn as a thin gutter, in cells, so that tiles stay large on a phone. */
export const GUTTER = 0.34;
const MARGIN_MIDDLE = GUTTER * 48;

export const STONE_ART =
  '<path d="M27 8h44l24 22 2 43-21 24H27L4 77V31z" fill="#272e33"/>' +
  '<path d="M27 4h44l23 21 2 40-21 22H28L5 68V27z" fill="#87929a"/>' +
  '<path d="M27 4h44l23 21-26 9-36-3-27-4z" fill="#aeb8bf"/>' +
  '<path d="M68 34l26-9 2 40-21 22-11-25z" fill="#6c777f"/>' +
  '<path d="M32 31l8 19-9 15M40 50l13 5" fill="none" stroke="#556068" stroke-width="3" stroke-linecap="round"/>';

/** A path with its turns. `tone` is `taken`, `hinted` or `refused`. */
export function pathArt(size: Size, path: readonly Cell[], tone: string, stretch = 1): string {
  const sides = [100 * stretch, 100];
  const place = (at: number, length: number, side: number): number =>
    at < 0 ? -MARGIN_MIDDLE : at >= length ? length * side + MARGIN_MIDDLE : (at + 0.5) * side;
  const points = path.map(({ x, y }) => [place(x, size.width, sides[0]), place(y, size.height, sides[1])]);
  // The line stops short of the faces that it joins.
  for (const [end, next] of [
    [0, 1],
    [points.length - 1, points.length - 2],
  ]) {
    points[end] = points[end].map(
      (value, axis) => value + (sides[axis] / 2 - 12) * Math.sign(points[next][axis] - value),
    );
  }
  const line = `d="M${points.join('L')}" ${tone === 'taken' ? 'pathLength="1"' : ''}`;
  const turns = points.slice(1, -1).map(([x, y]) => `<circle cx="${x}" cy="${y}" r="10"/>`);
  return `<g class="link-path ${tone}"><path ${line}/><path ${line}/>${turns.join('')}</g>`;
}

const ARROWS: Record<Gravity, string> = {
  none: 'M25 50h50',
  down: 'M50 16v66M24 58l26 26 26-26',
  up: 'M50 84V18M24 42l26-26 26 26',
  left: 'M84 50H18M42 24L16 50l26 26',
  right: 'M16 50h66M58 24l26 26-26 26',
  'apart-x': 'M38 50H8M26 30L6 50l20 20M62 50h30M74 30l20 20-20 20',
  'apart-y': 'M50 38V8M30 26L50 6l20 20M50 62v30M30 74l20 20 20-20',
  'together-x': 'M4 50h32M20 30l20 20-20 20M96 50H64M80 30L60 50l20 20',
  'together-y': 'M50 4v32M30 20l20 20 20-20M50 96V64M30 80l20-20 20 20',
};

export const gravityArt = (gravity: Gravity): string => `<path class="link-arrow" d="${ARROWS[gravity]}"/>`;

/** A faint chevron in each cell, pointing the way that tiles slide there. */
function chevrons(board: Board, stretch: number): string {
  const { width } = board;
  const marks = lanesOf({ ...board, cells: [] }).flatMap((lane) => {
    if (lane.length < 2) return [];
    const step = lane[0] - lane[1];
    const [dx, dy] = Math.abs(step) === width ? [0, Math.sign(step) * 12] : [Math.sign(step) * 12, 0];
    return lane.map((index) => {
      const [x, y] = [((index % width) + 0.5) * 100 * stretch + dx / 2, Math.floor(index / width) * 100 + 50 + dy / 2];
      return `M${x - dx - dy} ${y - dy - dx}L${x} ${y}l${dy - dx} ${dx - dy}`;
    });
  });
  return `<path class="link-chevrons" d="${marks.join('')}"/>`;
}

/** The margin as a stitched track, or the wall in its place; and the pull of gravity. */
export function backdrop(board: Board, stretch = 1): string {
  const [width, height] = [board.width * stretch, board.height].map((side) => side * 100 + 2 * MARGIN_MIDDLE);
  const ring = `x="${-MARGIN_MIDDLE}" y="${-MARGIN_MIDDLE}" width="${width}" height="${height}" rx="20"`;
  const edge = board.margin
    ? `<rect class="link-track" ${ring}/>`
    : `<rect class="link-mortar" ${ring}/><rect class="link-wall" ${ring}/>`;
  return edge + chevrons(board, stretch);
}
