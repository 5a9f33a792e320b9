import type { LinkState } from '../../games/link/index.ts';
import { openPairs } from '../../games/link/paths.ts';
import { tileCells } from '../../games/link/state.ts';
import { scoreStat } from '../../play/stats.tsx';
import type { Stat } from '../../play/view.ts';
import { Art } from '../../ui/Art.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { messages as shell } from '../../ui/messages/index.ts';
import type { Venue } from '../../ui/venue.ts';
import { gravityArt } from './marks.ts';
import { messages } from './messages/index.ts';
import type { LinkPlay } from './tools.ts';

export const countOpen = (state: LinkState): number => [...openPairs(state)].length;

function gravityStat({ gravity }: LinkState, venue: Venue): Stat {
  const t = messages(venue);
  const value = (
    <span class="link-sign" role="img" aria-label={t(`slides.${gravity}`)}>
      <Art art={gravityArt(gravity)} />
    </span>
  );
  return { label: t('setting.gravity'), value };
}

/** A timed game is paused at its clock. A relaxed one shows none, but its play time goes into the records. */
function pauseStat(play: LinkPlay): Stat {
  const label = shell(play.venue)('play.pause');
  const isPaused = play.paused.value;
  const value = (
    <button
      type="button"
      class="link-sign link-pause"
      data-action="pause"
      aria-label={label}
      aria-pressed={isPaused}
      aria-disabled={play.status.value !== 'playing' || undefined}
      onClick={() => play.togglePause()}
    >
      <Icon icon={isPaused ? 'play' : 'pause'} />
    </button>
  );
  return { label, value };
}

export function stats(play: LinkPlay): Stat[] {
  const { venue } = play;
  const t = messages(venue);
  const state = play.state.value;
  const open = countOpen(state);
  const left = tileCells(state.cells).length;
  return [
    scoreStat(state, venue),
    { label: t('stat.open'), value: venue.number(open), tone: open < 2 && left > 2 * open ? 'bad' : undefined },
    state.gravity === 'none' ? { label: t('stat.left'), value: venue.number(left) } : gravityStat(state, venue),
    ...(play.isTimed ? [] : [pauseStat(play)]),
  ];
}
