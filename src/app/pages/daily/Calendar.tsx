import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../../../ui/Button.tsx';
import { Icon, type IconName } from '../../../ui/Icon.tsx';
import { type DayResult, monthAfter, monthBefore, monthOf, weeksOf } from '../../progress/days.ts';
import { formatDay } from '../../ui/format.ts';
import { copyText } from '../../ui/toast.tsx';
import { locale } from '../../ui/venue.ts';
import { t as common } from '../../widgets/messages/index.ts';
import { t } from '../../widgets/records/messages/index.ts';
import { dailyHref, resultLine, sharedResult } from './wording.ts';

interface CalendarProps {
  readonly game: string;
  readonly today: string;
  readonly days: ReadonlyMap<string, DayResult>;
}

type WeekInfo = { firstDay: number };

const MARKS = { won: 'check', helped: 'hint', over: 'minus', playing: 'pause' } satisfies Record<string, IconName>;

function markOf({ outcome }: DayResult): keyof typeof MARKS {
  if (!outcome) return 'playing';
  return outcome.helped ? 'helped' : outcome.won ? 'won' : 'over';
}

/** Browsers have this as a method, as a property, or not at all. */
function firstWeekday(): number {
  const region: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(locale());
  return (region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1;
}

function Day({ game, today, days, day }: CalendarProps & { day: string }): JSX.Element {
  const number = Number(day.slice(8));
  if (day > today) return <span class="daily-day">{number}</span>;
  const result = days.get(day);
  const mark = result && markOf(result);
  return (
    <a
      class="daily-day"
      href={dailyHref(game, day)}
      data-day={day}
      data-mark={mark}
      aria-current={day === today ? 'date' : undefined}
      aria-label={`${formatDay(day)}: ${resultLine(result)}`}
    >
      {number}
      {mark && <Icon icon={MARKS[mark]} />}
    </a>
  );
}

/** A month of puzzles, each a link, and under it the results of its past days. */
export function Calendar(props: CalendarProps): JSX.Element {
  const { game, today, days } = props;
  const [chosen, setMonth] = useState<string>();
  const month = chosen ?? monthOf(today);
  const weeks = weeksOf(month, firstWeekday());
  const ended = weeks.flat().filter((day) => monthOf(day) === month && day < today && days.get(day)?.outcome);
  return (
    <section class="card stack daily-calendar">
      <div class="daily-month">
        <IconButton icon="left" label={t('daily.earlier')} onClick={() => setMonth(monthBefore(month))} />
        <h2 aria-live="polite">{formatDay(`${month}-01`, { month: 'long', year: 'numeric' })}</h2>
        <IconButton
          icon="right"
          label={t('daily.later')}
          disabled={month >= monthOf(today)}
          onClick={() => setMonth(monthAfter(month))}
        />
      </div>
      <table>
        <thead>
          <tr>
            {weeks[0].map((day) => (
              <th key={day} scope="col" abbr={formatDay(day, { weekday: 'long' })}>
                {formatDay(day, { weekday: 'short' })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>{monthOf(day) === month && <Day {...props} day={day} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft daily-key">
        {(['won', 'over', 'helped', 'playing'] as const).map((mark) => (
          <span key={mark}>
            <Icon icon={MARKS[mark]} />
            {mark === 'helped' ? t('records.helped') : common(`status.${mark}`)}
          </span>
        ))}
      </p>
      {ended.length > 0 && (
        <ul class="daily-past">
          {ended.toReversed().map((day) => (
            <li key={day}>
              <p>
                <strong>{formatDay(day)}</strong>
                <span class="soft">{resultLine(days.get(day))}</span>
              </p>
              <IconButton
                icon="copy"
                label={`${t('daily.copy')}: ${formatDay(day)}`}
                onClick={() => copyText(sharedResult(game, days, day))}
              />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
