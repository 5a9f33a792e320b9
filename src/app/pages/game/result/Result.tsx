import './result.css';
import type { JSX } from 'preact';
import { deviceClock } from '../../../../attempt/clock.ts';
import type { Result as Stored } from '../../../../attempt/result.ts';
import { LandingStars, NextStar } from '../../../../course/StarGoal.tsx';
import { WayBack } from '../../../../play/MessageLine.tsx';
import type { Stat } from '../../../../play/view.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { formatClock } from '../../../../ui/i18n/clock.ts';
import { resultsByDay, streaks } from '../../../progress/days.ts';
import { formatNumber } from '../../../ui/format.ts';
import { t as shell } from '../../../ui/messages/index.ts';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { venue } from '../../../ui/venue.ts';
import type { StoredPlay } from '../stored-play.ts';
import { othersLike, personalBest } from './best.ts';
import { CoachLine } from './CoachLine.tsx';
import { t } from './messages/index.ts';

/** The result, the par and the player's best, then whatever the game adds and a daily puzzle's streak. */
function figuresOf({ view, play }: StoredPlay, others: readonly Stored[] | undefined): Stat[] {
  const { record, result, par, parGoal, turns, state } = play.attempt;
  const measure = view.measure?.(state) ?? (parGoal === 'clear' ? 'turns' : 'score');
  const format = measure === 'ms' ? formatClock : formatNumber;
  const value = { score: record.score, turns: turns.length, ms: record.elapsed }[measure];
  const { best, isNew } = personalBest(others ?? [], result?.own, measure);
  const meetsPar = par !== undefined && (measure === 'score' ? value >= par : value <= par);
  const days = resultsByDay([...(others ?? []), ...(result ? [result] : [])]);
  const streak = record.origin.kind === 'daily' && streaks(days, deviceClock.day(Date.now())).current;
  const parStat = view.words.stats(play).find(({ isPar }) => isPar);
  const figures: (Stat | false)[] = [
    { label: t(measure), value: format(value) },
    parStat !== undefined && { ...parStat, tone: meetsPar ? 'good' : undefined },
    best !== undefined && {
      label: t(isNew ? 'new-best' : 'best'),
      value: others ? format(best) : '…',
      tone: isNew ? 'good' : undefined,
    },
    ...(view.endFigures?.(play) ?? []),
    !!streak && {
      label: t('streak'),
      value: (
        <>
          <Icon icon="flame" />
          {formatNumber(streak)}
        </>
      ),
    },
  ];
  return figures.filter((figure) => figure !== false);
}

/** How a game ended. Its two halves stand above and below the board, in the places of the figures and the message. */
export function Result({ game }: { game: StoredPlay }): JSX.Element {
  const { view, play, onCourse } = game;
  const { stars, record } = play.attempt;
  const { title, detail, isOnlyFigures } = view.words.ending(play);
  const others = useLoaded(() => othersLike(record), [play]);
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
          {figuresOf(game, others).map(({ label, value, tone }, index) => (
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
        <CoachLine play={play} />
        {play.coach.light.value === 'no' && <WayBack play={play} />}
      </div>
    </div>
  );
}
