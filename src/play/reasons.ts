import type { BoardLook } from '../board/look.ts';
import { type Cell, parseCell, sameCell } from '../core/grid.ts';
import type { CommonState } from '../core/level.ts';
import type { Reason } from '../core/reason.ts';
import type { Venue } from '../ui/venue.ts';
import { messages } from './messages/index.ts';
import type { Words } from './view.ts';

/** More cells than this are not read out. */
const MOST_SPOKEN = 8;

export const cellsOf = (names: readonly string[] = []): Cell[] => names.map((name) => parseCell(name));

/** Where some cells are, for a screen reader. */
export const speakCells = (cells: readonly Cell[], venue: Venue): string =>
  cells.length > MOST_SPOKEN
    ? ''
    : cells.map(({ x, y }) => messages(venue)('cell', { row: y + 1, column: x + 1 })).join('; ');

/** A solver's reason in the player's language. One whose code no catalogue has keeps its own text. */
export function wordReason<State extends CommonState>(
  words: Pick<Words<State>, 'nameParams'>,
  reason: Reason,
  state: State,
  venue: Venue,
): string {
  const params = { ...reason.params, ...words.nameParams?.(reason, state, venue) };
  // A reason may have the code of a refusal, as `link.blocked` has, and its message then has a key of its own.
  const text = venue.wordCode(`reason.${reason.code}`, params) ?? venue.wordCode(reason.code, params);
  if (text === undefined) return reason.text;
  return reason.proved || reason.code === 'coach.best-found' ? text : messages(venue)('estimate', { text });
}

/** A move's number, with what it took or placed where the game has a name for that. */
export function nameMove<State extends CommonState>(
  words: Pick<Words<State>, 'nameMove'>,
  { number, move, before }: { number: number; move: string; before: State },
  venue: Venue,
): string {
  const name = words.nameMove?.(move, before, venue);
  return name ? messages(venue)('named-move', { number, name }) : venue.number(number);
}

/** Where the tiles on some cells stand in another position. A cell without a tile of its own stays where it is. */
export function followCells<State extends CommonState>(
  look: Pick<BoardLook<State>, 'tiles'>,
  cells: readonly Cell[],
  [from, to]: readonly [State, State],
  venue: Venue,
): Cell[] {
  const before = look.tiles(from, venue).filter(({ width }) => width === undefined);
  const after = new Map(look.tiles(to, venue).map((tile) => [tile.id, tile]));
  return cells.map((cell) => {
    const tile = before.find((each) => sameCell(each, cell));
    const { x, y } = (tile && after.get(tile.id)) ?? cell;
    return { x, y };
  });
}
