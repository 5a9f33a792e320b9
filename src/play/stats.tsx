import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CommonState } from '../core/level.ts';
import { Art } from '../ui/Art.tsx';
import { Icon } from '../ui/Icon.tsx';
import { formatClock } from '../ui/i18n/clock.ts';
import { messages } from '../ui/messages/index.ts';
import type { Venue } from '../ui/venue.ts';
import type { Play } from './play.ts';
import type { Stat } from './view.ts';

const HURRY_MS = 10_000;

export const scoreStat = ({ score }: CommonState, venue: Venue): Stat => ({
  label: messages(venue)('score'),
  value: venue.number(score),
});

/** The milliseconds on the clock. The component is drawn again whenever the seconds change. */
export function useTimeLeft(play: Play): number {
  const [, setTick] = useState(0);
  const running = play.isTimed && play.isRunning.value;
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(() => setTick((tick) => tick + 1), (play.attempt.timeLeft % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return play.attempt.timeLeft;
}

/** The time left, as figures and a bar. It is the pause button too. */
function Clock({ play }: { play: Play }): JSX.Element {
  const timeLeft = useTimeLeft(play);
  const { start } = play.attempt;
  const paused = play.paused.value;
  const share = timeLeft / (play.view.game.timeLeft?.(start) || 1);
  return (
    <button
      type="button"
      class={`stat clock ${timeLeft <= HURRY_MS ? 'bad' : ''}`}
      part="stat"
      aria-disabled={play.status.value !== 'playing' || undefined}
      onClick={() => play.togglePause()}
    >
      <span class="stat-label">
        <Icon icon={paused ? 'play' : 'pause'} />
        <span>{messages(play.venue)(paused ? 'play.resume' : 'play.pause')}</span>
      </span>
      <span class="stat-value">{formatClock(timeLeft)}</span>
      <span class="time-bar" style={{ '--share': Math.min(share, 1) }} />
    </button>
  );
}

export function Stats({ play }: { play: Play }): JSX.Element {
  return (
    <div class="stats" part="stats">
      {play.view.words.stats(play).map(({ label, value, art, tone }) => (
        <p class={`stat ${tone ?? ''}`} part="stat" key={label} title={label}>
          {art && <Art art={art} />}
          <span class={art ? 'unseen' : 'stat-label'}>
            <span>{label}</span>
          </span>
          {/* A new element for each value restarts its bump. */}
          <span class="stat-value" key={typeof value === 'object' ? '' : String(value)}>
            {value}
          </span>
        </p>
      ))}
      {play.isTimed && <Clock play={play} />}
    </div>
  );
}
