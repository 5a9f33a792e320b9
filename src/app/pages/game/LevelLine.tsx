import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useTimeLeft } from '../../../play/stats.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Stars } from '../../../ui/Stars.tsx';
import { originTitle } from '../../contract/titles.ts';
import type { Course } from '../../contract/view.ts';
import { t } from '../../ui/messages/index.ts';
import { venue } from '../../ui/venue.ts';
import type { StoredPlay } from './stored-play.ts';

function StarGoal({ game: { play }, course }: { game: StoredPlay; course: Course }): JSX.Element {
  const timeLeft = useTimeLeft(play);
  // It waits for the tiles, so as not to give away the end of a cascade.
  const shown = useRef(play.attempt.standing);
  if (!play.scene.busy.value) shown.current = play.attempt.standing;
  const standing = shown.current;
  const aim = course.aim?.(standing, timeLeft) ?? course.stars(standing) + 1;
  const stars = Math.min(aim, 3);
  return (
    <span class="star-goal" key={aim} data-aim={stars}>
      {t('goal')} <Stars count={stars} venue={venue} />
      {stars > 1 ? course.needs(stars, standing) : t('goal.finish')}
      {aim > 3 && <Icon icon="check" />}
    </span>
  );
}

/** Over a level's board: the star that is being played for, and the level's number where the heading has no room. */
export function LevelLine({ game, course }: { game: StoredPlay; course: Course }): JSX.Element {
  const { view, play } = game;
  return (
    <p class="level-line">
      <b aria-hidden="true">{originTitle(view, play.record.peek().origin, course).split(' · ')[0]}</b>
      {(play.status.value === 'playing' || play.scene.busy.value) && <StarGoal game={game} course={course} />}
    </p>
  );
}
