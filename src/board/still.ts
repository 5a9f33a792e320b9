import type { CommonState } from '../core/level.ts';
import type { Venue } from '../ui/venue.ts';
import type { BoardLook } from './look.ts';

/** SVG elements that show a position at rest, in the game's own art, at 100 units a cell. */
export function stillArt<State extends CommonState>(
  look: Pick<BoardLook<State>, 'tiles' | 'backdrop' | 'foreground' | 'art'>,
  state: State,
  place: Venue,
): string {
  const venue = place.withArt(look.art);
  const tiles = look.tiles(state, venue).map(({ x, y, art, className = '', colour }) => {
    const colouring = colour ? ` color="${colour}"` : '';
    return `<g class="${className}"${colouring} transform="translate(${x * 100} ${y * 100})">${art}</g>`;
  });
  return [look.backdrop?.(state, venue), ...tiles, look.foreground?.(state)].join('');
}
