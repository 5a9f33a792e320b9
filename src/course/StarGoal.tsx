import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type StarScale, starsInReach } from '../pack/stars.ts';
import type { Play } from '../play/play.ts';
import { useTimeLeft } from '../play/stats.tsx';
import { Icon } from '../ui/Icon.tsx';
import { formatClock } from '../ui/i18n/clock.ts';
import { Stars } from '../ui/Stars.tsx';
import type { Venue } from '../ui/venue.ts';
import { messages } from './messages/index.ts';

/** A level in play, and what its stars ask for. */
export interface GoalProps {
  readonly play: Play;
  readonly scale: StarScale;
}

/** What a level asks for so many stars. In play, points are told without the bonus that the score does not yet show. */
export function needText({ play, scale: { measure, marks, bonus } }: GoalProps, stars: number): string {
  const t = messages(play.venue);
  const count = marks[stars - 2];
  const hasHints = play.coach.isOffered;
  if (stars < 2 || (measure === 'hints' && !hasHints)) return t('need.win');
  if (measure === 'moves') return t('need.moves', { count });
  if (measure === 'hints') return count === 0 ? t('need.no-hint') : t('need.hints', { count });
  if (measure === 'seconds')
    return t(stars === 3 ? 'need.time-no-shuffle' : 'need.time', { time: formatClock(count * 1000) });
  if (measure === 'aids' && count === 0) return t(hasHints ? 'need.no-aid' : 'need.no-shuffle');
  if (measure === 'aids') return t(hasHints ? 'need.aids' : 'need.shuffles', { count });
  if (bonus === 0 || play.status.peek() === 'won') return t('need.points', { count });
  return count > bonus ? t('need.points-and-clear', { count: count - bonus }) : t('need.win');
}

function StarGoal({ play, scale }: GoalProps): JSX.Element {
  const timeLeft = useTimeLeft(play);
  // It waits for the tiles, so as not to give away the end of a cascade.
  const shown = useRef(play.attempt.standing);
  if (!play.scene.busy.value) shown.current = play.attempt.standing;
  const { state, turns, hints } = shown.current;
  const aim = starsInReach(scale, { score: state.score, turns, hints, timeLeft });
  const stars = Math.min(aim, 3);
  return (
    <span class="star-goal" key={aim} data-aim={stars}>
      <Stars count={stars} venue={play.venue} />
      {needText({ play, scale }, stars)}
      {aim > 3 && scale.bonus === 0 && <Icon icon="check" />}
    </span>
  );
}

/** Over a level's board: the star that is being played for, and the level's number where the heading has no room. */
export function LevelLine({ number, ...goal }: GoalProps & { readonly number: number }): JSX.Element {
  const { play } = goal;
  return (
    <p class="level-line">
      <b aria-hidden="true">{messages(play.venue)('level', { number })}</b>
      {(play.status.value === 'playing' || play.scene.busy.value) && <StarGoal {...goal} />}
    </p>
  );
}

/** In a result: what the next star would have taken. */
export function NextStar(goal: GoalProps): JSX.Element | null {
  const { stars } = goal.play.attempt;
  if (stars === undefined || stars === 3) return null;
  const t = messages(goal.play.venue);
  return <p class="next-star">{t(stars === 1 ? 'for-two' : 'for-three', { need: needText(goal, stars + 1) })}</p>;
}

/** As in the app's result.css. */
const STAR_MS = 380;

/** The stars of a win, each with a sound as it lands. */
export function LandingStars({ count, venue }: { count: number; venue: Venue }): JSX.Element {
  useEffect(() => {
    const timers = Array.from({ length: count }, (_, star) =>
      setTimeout(() => venue.cue('match', star * 2), (star + 1.5) * STAR_MS),
    );
    return () => timers.forEach(clearTimeout);
  }, [count]);
  return <Stars count={count} venue={venue} />;
}
