import './result.css';
import type { JSX } from 'preact';
import { LandingStars, NextStar } from '../../../../course/StarGoal.tsx';
import { WayBack } from '../../../../play/MessageLine.tsx';
import { Icon } from '../../../../ui/Icon.tsx';
import { t as shell } from '../../../ui/messages/index.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { venue } from '../../../ui/venue.ts';
import type { StoredPlay } from '../stored-play.ts';
import { earlierThan } from './best.ts';
import { CoachLine } from './CoachLine.tsx';
import { figuresOf } from './figures.tsx';
import { FriendsLine } from './sharing.tsx';

export { share } from './sharing.tsx';

/** How a game ended. Its two halves stand above and below the board, in the places of the figures and the message. */
export function Result({ game }: { game: StoredPlay }): JSX.Element {
  const { view, play, onCourse } = game;
  const { stars, record } = play.attempt;
  const { title, detail, isOnlyFigures } = view.words.ending(play);
  const earlier = useLoaded(() => earlierThan(record), [play]);
  return (
    <div class={`message result ${record.status}`}>
      <div class="result-head">
        {stars !== undefined && <LandingStars count={stars} venue={venue} />}
        {stars === undefined && record.status === 'won' && record.extra.recorded?.kind !== 'repeat' && (
          <span class="trophy">
            <Icon icon="trophy" />
          </span>
        )}
        <strong>{title}</strong>
      </div>
      <div class="result-body">
        <dl>
          {figuresOf(game, earlier).map(({ label, value, tone }, index) => (
            <div key={index} class={tone} title={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {detail && <p class={isOnlyFigures ? 'unseen' : ''}>{detail}</p>}
        {onCourse && <NextStar play={play} scale={onCourse.scale} />}
        {record.helped && (
          <p class="with-help">
            <Icon icon="hint" />
            {shell('play.helped')}
          </p>
        )}
        <FriendsLine game={game} />
        <CoachLine play={play} />
        {play.coach.light.value === 'no' && <WayBack play={play} />}
      </div>
    </div>
  );
}
