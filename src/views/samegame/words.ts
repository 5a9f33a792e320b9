import { type Cell, cellAt, indexOf } from '../../core/grid.ts';
import { groupAt, groupPoints, type SameGameState } from '../../games/samegame/index.ts';
import { kindPictureName } from '../../ui/pictures.ts';
import type { Venue } from '../../ui/venue.ts';
import { messages } from './messages/index.ts';

type Digit = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;

export const colourName = (colour: number, venue: Venue): string =>
  kindPictureName(venue, 'samegame', String(colour)) ?? messages(venue)(`colour.${colour as Digit}`);
export const pointsText = (count: number, venue: Venue): string => messages(venue)('points', { count });
export const marblesText = (count: number, venue: Venue): string => messages(venue)('marbles', { count });

const sizesOf = new WeakMap<SameGameState, number[]>();

/** The size of each cell's group, or 0. Every cell is named after each move, so each group is flooded only once. */
function groupSizes(state: SameGameState): number[] {
  const known = sizesOf.get(state);
  if (known) return known;
  const sizes = state.balls.map(() => 0);
  sizes.forEach((size, index) => {
    const group = size === 0 ? groupAt(state, cellAt(state, index)) : [];
    for (const ball of group) sizes[indexOf(state, ball)] = group.length;
  });
  sizesOf.set(state, sizes);
  return sizes;
}

export function cellName(state: SameGameState, cell: Cell, venue: Venue): string {
  const t = messages(venue);
  const ball = state.balls[indexOf(state, cell)];
  if (!ball) return t('empty');
  const colour = colourName(ball.colour, venue);
  const size = groupSizes(state)[indexOf(state, cell)];
  if (size === 0) return t(state.group ? 'cell.too-few' : 'cell.lone', { colour });
  return t('cell.group', { colour, size, points: pointsText(groupPoints(state, size), venue) });
}
