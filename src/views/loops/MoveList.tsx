import { type Signal, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { parseShift } from '../../games/loops/shifts.ts';
import { hasWin } from '../../games/loops/state.ts';
import { Icon } from '../../ui/Icon.tsx';
import { messages as shell } from '../../ui/messages/index.ts';
import { ICONS } from './Arrows.tsx';
import { messages } from './messages/index.ts';
import type { LoopsPlay } from './moves.ts';
import { shiftName } from './words.ts';

const MOST_LISTED = 300;

/** A hint's whole line, and the player's moves before it. */
interface Listing {
  readonly from: readonly string[];
  readonly moves: readonly string[];
}

const listings = new WeakMap<LoopsPlay, Signal<Listing | undefined>>();

/** `undefined` while the list is closed. */
export function listingOf(play: LoopsPlay): Signal<Listing | undefined> {
  const listing = listings.get(play) ?? signal<Listing | undefined>(undefined);
  listings.set(play, listing);
  return listing;
}

const playedIn = (play: LoopsPlay): string[] => play.line.value.split(' ').filter(Boolean);

/** How many of the listed moves have been played; `undefined` if the player has left the list, or used it up. */
function placeIn({ from, moves }: Listing, played: readonly string[]): number | undefined {
  const whole = [...from, ...moves];
  const isOnIt = played.length >= from.length && played.length < whole.length;
  return isOnIt && played.every((move, index) => move === whole[index]) ? played.length - from.length : undefined;
}

/** The move that an open list has come to. */
export function listedMove(play: LoopsPlay): string | undefined {
  const listing = listingOf(play).value;
  return listing?.moves[placeIn(listing, playedIn(play)) ?? -1];
}

/** The whole of a hint's line, under the board. It follows the player, and asks for a hint again if they leave it. */
export function MoveList({ play }: { play: LoopsPlay }): JSX.Element | null {
  const { venue } = play;
  const t = messages(venue);
  const listing = listingOf(play);
  const listed = play.status.value === 'playing' ? listing.value : undefined;
  const played = listed ? playedIn(play) : [];
  const place = listed && placeIn(listed, played);
  const isStale = listed !== undefined && place === undefined && play.isLive.value;
  const hint = play.coach.found.value;
  const list = useRef<HTMLOListElement>(null);

  useEffect(() => {
    if (!isStale) return;
    if (!hint) play.coach.ask();
    else listing.value = hint.moves.length > 0 ? { from: played, moves: hint.moves } : undefined;
  }, [isStale, hint, played.join()]);
  useLayoutEffect(() => {
    const { current } = list;
    const next = current?.querySelector<HTMLElement>('[aria-current]');
    if (current && next) current.scrollLeft = next.offsetLeft - current.clientWidth / 3;
  }, [listed, place]);

  if (!listed) return null;
  return (
    <ol
      class="loops-solution"
      ref={list}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
      tabIndex={0}
      aria-label={t(hasWin(play.state.value) ? 'list-moves' : 'list-shifts')}
    >
      {place === undefined ? (
        <li>{shell(venue)('hint.thinking')}</li>
      ) : (
        listed.moves.slice(0, place + MOST_LISTED).map((move, order) => {
          const shift = parseShift(move);
          const axis = shift && (shift.direction === 'L' || shift.direction === 'R' ? 'row' : 'column');
          return (
            <li key={order} class={order < place ? 'played' : ''} aria-current={order === place ? 'step' : undefined}>
              {shift && axis ? (
                <>
                  <span class="unseen">{shiftName(shift, venue)}</span>
                  <span aria-hidden="true">
                    {t(`list.${axis}`, { line: shift.line + 1 })}
                    <Icon icon={ICONS[shift.direction]} />
                  </span>
                </>
              ) : (
                t('list.pop')
              )}
            </li>
          );
        })
      )}
    </ol>
  );
}
