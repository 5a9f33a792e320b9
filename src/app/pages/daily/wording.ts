import { formatClock } from '../../../ui/i18n/clock.ts';
import { gameName } from '../../contract/cards.ts';
import { type DayResult, streakAt } from '../../progress/days.ts';
import { hrefOf } from '../../router/route.ts';
import { formatDay, formatNumber } from '../../ui/format.ts';
import { t as shell } from '../../ui/messages/index.ts';
import { t as common } from '../../widgets/messages/index.ts';
import { t } from '../../widgets/records/messages/index.ts';

export const dailyHref = (game: string, day: string): string => hrefOf(`${game}/daily/${day}`);

/** How a day went, in one line. */
export function resultLine(result: DayResult | undefined): string {
  if (!result) return t('records.unplayed');
  const { outcome } = result;
  if (!outcome) return common('status.playing');
  return [
    common(outcome.won ? 'status.won' : 'status.over'),
    outcome.score !== 0 && `${shell('score')} ${formatNumber(outcome.score)}`,
    shell('moves', { count: outcome.turns }),
    formatClock(outcome.ms),
    outcome.helped && shell('play.helped'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** A day's result to paste into a message. It gives nothing of the solution away. */
export function sharedResult(game: string, days: ReadonlyMap<string, DayResult>, day: string): string {
  const streak = streakAt(days, day);
  return [
    `Tilebox · ${gameName(game)} · ${shell('origin.daily', { date: formatDay(day) })}`,
    resultLine(days.get(day)),
    streak > 1 && shell('streak', { count: streak }),
  ]
    .filter(Boolean)
    .join('\n');
}
