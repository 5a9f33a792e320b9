import { cardOf } from '../../contract/cards.ts';
import { useToday } from '../../progress/use-today.ts';
import { formatDay } from '../../ui/format.ts';
import './daily.css';
import type { JSX } from 'preact';
import { readBoard } from '../../../core/game.ts';
import { Button } from '../../../ui/Button.tsx';
import type { GamePageProps } from '../../contract/view.ts';
import { resultsByDay, streaks } from '../../progress/days.ts';
import { results } from '../../progress/results.ts';
import { useRecords } from '../../storage/use-records.ts';
import { t as shell } from '../../ui/messages/index.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { copyLink } from '../../widgets/copy-link.ts';
import { Page } from '../../widgets/Page.tsx';
import { Counts } from '../../widgets/records/Counts.tsx';
import { t } from '../../widgets/records/messages/index.ts';
import { Snapshot } from '../../widgets/Snapshot.tsx';
import { Calendar } from './Calendar.tsx';
import { dailyHref, resultLine, sharedResult } from './wording.ts';

/** Today's puzzle, the streaks, and a calendar of the days before. */
export function Daily({ view }: GamePageProps): JSX.Element {
  const game = view.game.id;
  const today = useToday();
  const start = useLoaded(async () => {
    const deal = await cardOf(game)?.daily?.(today);
    return deal && readBoard(view.game, deal.board);
  }, [view, today]);
  const games = useRecords(results, `${game}/daily-`);
  const days = resultsByDay(games ?? []);
  const result = days.get(today);
  const { current, best } = streaks(days, today);
  return (
    <Page title={shell('page.daily')} back="#/">
      {games && (
        <div class="daily">
          <div class="stack">
            <section class="card daily-today">
              <div class="daily-picture">{start && <Snapshot look={view.look} state={start} />}</div>
              <div>
                <h2>{t('daily.today')}</h2>
                <p class="soft">{formatDay(today, { dateStyle: 'full' })}</p>
                <p class="daily-result">{resultLine(result)}</p>
              </div>
              <div class="row">
                {result?.outcome && (
                  <Button
                    kind="primary"
                    icon="copy"
                    data-action="copy-result"
                    onClick={() => copyLink(dailyHref(game, today), sharedResult(game, days, today))}
                  >
                    {t('daily.copy')}
                  </Button>
                )}
                <Button
                  kind={result?.outcome ? 'plain' : 'primary'}
                  icon={result?.outcome ? 'eye' : 'play'}
                  data-action="play-daily"
                  href={dailyHref(game, today)}
                >
                  {t(result?.outcome ? 'daily.see' : result ? 'daily.continue' : 'daily.play')}
                </Button>
              </div>
            </section>
            <section class="card stack">
              <Counts
                counts={[
                  ['streak', t('daily.streak'), current],
                  ['best-streak', t('daily.best'), best],
                  ['days', t('daily.days'), [...days.values()].filter(({ outcome }) => outcome).length],
                ]}
              />
              <p class="soft">{t('daily.about')}</p>
            </section>
          </div>
          <Calendar game={game} today={today} days={days} />
        </div>
      )}
    </Page>
  );
}
