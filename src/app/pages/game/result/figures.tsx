import { deviceClock } from '../../../../attempt/clock.ts';
import type { Stat } from '../../../../play/view.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { formatClock } from '../../../../ui/i18n/clock.ts';
import type { Measure } from '../../../contract/view.ts';
import { resultsByDay, streaks } from '../../../progress/days.ts';
import { formatNumber } from '../../../ui/format.ts';
import type { StoredPlay } from '../stored-play.ts';
import { type Earlier, personalBest } from './best.ts';
import { t } from './messages/index.ts';

const measureOf = ({ view, play: { attempt } }: StoredPlay): Measure =>
  view.measure?.(attempt.state) ?? (attempt.parGoal === 'clear' ? 'turns' : 'score');

const formatOf = (measure: Measure): ((value: number) => string) => (measure === 'ms' ? formatClock : formatNumber);

/** The result and the par. */
export function ownFigures(game: StoredPlay): Stat[] {
  const { view, play } = game;
  const { record, par, turns } = play.attempt;
  const measure = measureOf(game);
  const value = { score: record.score, turns: turns.length, ms: record.elapsed }[measure];
  const meetsPar = par !== undefined && (measure === 'score' ? value >= par : value <= par);
  const pars = view.words.stats(play).filter(({ isPar }) => isPar);
  return [
    { label: t(measure), value: formatOf(measure)(value) },
    ...pars.map((stat): Stat => ({ ...stat, tone: meetsPar ? 'good' : undefined })),
  ];
}

/** Those, and the player's best, then whatever the game adds and a daily puzzle's streak. */
export function figuresOf(game: StoredPlay, earlier: Earlier | undefined): Stat[] {
  const { view, play } = game;
  const { record, result } = play.attempt;
  const measure = measureOf(game);
  const { best, isNew } = personalBest(earlier ?? { others: [] }, result?.own, measure);
  const days = resultsByDay([...(earlier?.others ?? []), ...(result ? [result] : [])]);
  const streak = record.origin.kind === 'daily' && streaks(days, deviceClock.day(Date.now())).current;
  const figures: (Stat | false)[] = [
    ...ownFigures(game),
    best !== undefined && {
      label: t(isNew ? 'new-best' : 'best'),
      value: earlier ? formatOf(measure)(best) : '…',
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
