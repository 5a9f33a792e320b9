import { type Cell, cellAt, cellsAt, indexOf } from '../../core/grid.ts';
import { tryReplay } from '../../core/replay.ts';
import type { Hint } from '../../core/solver.ts';
import { loops } from '../../games/loops/index.ts';
import { lineCells, parseShift } from '../../games/loops/shifts.ts';
import { BOTTOM, centreOf, countSides, RIGHT, SIDES, typeOf } from '../../games/loops/sides.ts';
import type { LoopsEvent, LoopsState, PoppedEvent, Shift } from '../../games/loops/state.ts';
import type { Advice } from '../../play/view.ts';
import type { Venue } from '../../ui/venue.ts';
import { messages } from './messages/index.ts';
import { looksOf } from './tiles.ts';

/** Lines are counted from 1 here, as cells are when they are spoken. */
export const shiftName = ({ direction, line }: Shift, venue: Venue): string =>
  messages(venue)(`shift.${direction}`, { line: line + 1 });

export const looseEnds = (state: LoopsState): number =>
  looksOf(state).reduce((sum, { loose }) => sum + countSides(loose), 0);

export const litTiles = (state: LoopsState): number => looksOf(state).filter(({ lit }) => lit).length;

/** How many tiles the largest closed shape has. */
export const largestClosed = (state: LoopsState): number =>
  Math.max(...looksOf(state).map(({ lit, shape }) => (lit && shape ? shape.cells.length : 0)));

/** A tile's type, the ways that it points, and any walls. */
export function tileName(sides: number, walls: number, venue: Venue): string {
  const t = messages(venue);
  const type = typeOf(sides);
  const ways = SIDES.flatMap((side) => (sides & side && type !== 'cross' ? t(`side.${side}`) : []));
  const wallNames = [walls & RIGHT && t('wall.right'), walls & BOTTOM && t('wall.below')];
  return [[t(`tile.${type}`), ...ways].join(' '), ...wallNames].filter(Boolean).join(', ');
}

export function cellName(state: LoopsState, cell: Cell, venue: Venue): string {
  const t = messages(venue);
  const index = indexOf(state, cell);
  const { sides, loose, lit, shape } = looksOf(state)[index];
  const netslide = state.mode === 'netslide';
  const standing = netslide
    ? lit && t(index === centreOf(state) ? 'cell.centre' : 'cell.joined')
    : lit && shape && t('cell.closed', { count: shape.cells.length });
  const ends = loose && t('loose-ends', { count: countSides(loose) });
  return [tileName(sides, state.walls[index], venue), standing, ends].filter(Boolean).join(', ');
}

const poppedIn = (events: readonly LoopsEvent[]): PoppedEvent | undefined =>
  events.find((event) => event.type === 'popped');

export function announce(events: readonly LoopsEvent[], _before: LoopsState, after: LoopsState, venue: Venue): string {
  const t = messages(venue);
  const popped = poppedIn(events);
  if (popped) return t('said.popped', { count: popped.tiles.length, points: popped.points });
  if (after.mode === 'netslide') return t('said.joined', { joined: litTiles(after), total: after.tiles.length });
  if (after.mode !== 'arcade') return t('loose-ends', { count: looseEnds(after) });
  const count = largestClosed(after);
  return count ? t('cell.closed', { count }) : t('said.none-closed');
}

/** Rings the tiles that the hint's shifts bring together, wherever they are now. */
function showClosing(moves: readonly string[], state: LoopsState, venue: Venue): Advice | undefined {
  const t = messages(venue);
  const count = moves.findIndex((move) => !parseShift(move));
  const ready = count >= 0 && tryReplay(loops, state, moves.slice(0, count));
  const popped = ready && poppedIn(loops.apply(ready, moves[count]).events);
  if (!popped) return undefined;
  const ids = new Set(popped.tiles.map(({ id }) => id));
  const cells = state.tiles.flatMap(({ id }, index) => (ids.has(id) ? cellAt(state, index) : []));
  const { points } = popped;
  const first = parseShift(moves[0]);
  return {
    text: first ? t('hint.closes', { shift: shiftName(first, venue), count, points }) : t('hint.pop', { points }),
    cells,
  };
}

const TURNS = { R: 0, D: 90, L: 180, U: 270 };

/** An arrow at each end of a line, pointing the way that it is shifted. */
function arrowsAt(cells: readonly Cell[], { direction }: Shift): string {
  const [first, last] = [cells[0], cells[cells.length - 1]];
  const [dx, dy] = [Math.sign(last.x - first.x) * 88, Math.sign(last.y - first.y) * 88];
  const arrow = (x: number, y: number): string =>
    `<g data-way="${direction}" transform="translate(${x + 50} ${y + 50}) rotate(${TURNS[direction]})"><circle r="28" fill="currentColor"/><path d="M-14 0h26M2-12 14 0 2 12" fill="none" stroke="#111826" stroke-width="7" stroke-linecap="round"/></g>`;
  return arrow(first.x * 100 - dx, first.y * 100 - dy) + arrow(last.x * 100 + dx, last.y * 100 + dy);
}

export function showHint({ kind, moves, note }: Hint, state: LoopsState, venue: Venue): Advice {
  const t = messages(venue);
  if (kind === 'lost') return { text: venue.wordCode(note?.code ?? '') ?? t('loops.no-arrangement') };
  const closing = state.mode === 'arcade' && showClosing(moves, state, venue);
  if (closing) return closing;
  const shift = parseShift(moves[0] ?? '');
  if (!shift) return { text: t(looseEnds(state) ? 'hint.none' : 'end.closed') };
  const params = { shift: shiftName(shift, venue), count: moves.length };
  const text = kind === 'winning' ? t('hint.wins', params) : t('hint.shift', params);
  const cells = cellsAt(state, lineCells(state, shift));
  return { text, cells, arrows: arrowsAt(cells, shift) };
}
