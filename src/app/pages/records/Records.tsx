import { presetName } from '../../contract/labels.ts';
import { practice } from '../../progress/practice.ts';
import { isLearnt } from '../../progress/traps.ts';
import '../../widgets/records/records.css';
import type { JSX } from 'preact';
import type { Result } from '../../../attempt/result.ts';
import { Button } from '../../../ui/Button.tsx';
import { formatClock } from '../../../ui/i18n/clock.ts';
import { courseName, PRACTICE_ICON } from '../../contract/addresses.ts';
import type { AppView, GamePageProps } from '../../contract/view.ts';
import { results } from '../../progress/results.ts';
import { type Group, groupOf, SIDES, type Side, type Tally, tally } from '../../progress/tally.ts';
import { hrefOf } from '../../router/route.ts';
import { useRecords } from '../../storage/use-records.ts';
import { formatNumber, formatPercent } from '../../ui/format.ts';
import { LineChart } from '../../ui/LineChart.tsx';
import { t as shell } from '../../ui/messages/index.ts';
import { Page } from '../../widgets/Page.tsx';
import { Counts } from '../../widgets/records/Counts.tsx';
import { t } from '../../widgets/records/messages/index.ts';

const CHARTED_GAMES = 30;
const OTHER_GROUPS = ['daily', 'course', 'custom', 'opened'] as const;

/** The figures that these games have, each as its value for a side. */
function rowsOf({ wins, best }: Tally, isComparable: boolean): [string, (side: Side) => string | undefined][] {
  const rows: ReturnType<typeof rowsOf> = [
    [t('records.wins'), (side) => (wins.own + wins.helped > 0 ? formatNumber(wins[side]) : undefined)],
  ];
  if (isComparable) {
    const hasScores = SIDES.some((side) => best[side]?.score);
    rows.push(
      [t('records.score'), (side) => (hasScores && best[side] ? formatNumber(best[side].score) : undefined)],
      [t('records.time'), (side) => (best[side]?.won ? formatClock(best[side].ms) : undefined)],
      [t('records.turns'), (side) => (best[side]?.won ? formatNumber(best[side].turns) : undefined)],
    );
  }
  return rows.filter(([, value]) => SIDES.some(value));
}

/** The latest scores or, where every game scores the same, the times of the latest wins. */
function Trend({ games }: { games: readonly Result[] }): JSX.Element | null {
  const ended = games.filter(({ own, helped }) => own ?? helped);
  const isByScore = new Set(ended.flatMap((game) => SIDES.flatMap((side) => game[side]?.score ?? []))).size > 1;
  const shown = ended.filter(({ own, helped }) => isByScore || own?.won || helped?.won).slice(-CHARTED_GAMES);
  if (shown.length === 0) return null;
  const series = SIDES.map((side) => ({
    name: t(`records.${side}`),
    points: shown.flatMap(({ [side]: end }, index) =>
      end && (isByScore || end.won) ? { x: index + 1, y: isByScore ? end.score : end.ms } : [],
    ),
  }));
  return (
    <LineChart
      label={t(isByScore ? 'records.chart-score' : 'records.chart-time')}
      series={series[1].points.length > 0 ? series : series.slice(0, 1)}
      formatY={isByScore ? formatNumber : formatClock}
    />
  );
}

function GroupCard({ view, group, games }: { view: AppView; group: Group; games: readonly Result[] }): JSX.Element {
  const other = OTHER_GROUPS.find((name) => name === group);
  // Levels, custom games and opened boards differ too much for one best score to mean anything.
  const isComparable = !other || other === 'daily';
  const sum = tally(games);
  const rows = rowsOf(sum, isComparable);
  const wins = sum.wins.own + sum.wins.helped;
  const otherName = other === 'course' ? courseName(view.game.id) : other && t(`records.${other}`);
  return (
    <section class="card stack record" data-group={group}>
      <h2>{otherName ?? presetName(view, group.slice(group.indexOf(':') + 1))}</h2>
      <Counts
        counts={[
          ['games', t('records.games'), sum.games],
          // Some modes have no win to reach.
          ...(wins > 0 ? [['wins', t('records.wins'), wins] as const] : []),
        ]}
      />
      {rows.length > 0 && (
        <table>
          <thead>
            <tr>
              <td />
              {SIDES.map((side) => (
                <th key={side} scope="col">
                  {t(`records.${side}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([label, value]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                {SIDES.map((side) => (
                  <td key={side}>{value(side) ?? '–'}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {isComparable && <Trend games={games} />}
    </section>
  );
}

const average = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** One figure of the latest graded games, with the average of the later half beside that of the earlier. */
function Progress(props: {
  name: 'share' | 'mistakes';
  games: readonly Result[];
  format(value: number): string;
}): JSX.Element | null {
  const { name, games, format } = props;
  const values = games.flatMap(({ graded }) => graded?.[name] ?? []).slice(-CHARTED_GAMES);
  if (values.length === 0) return null;
  const half = values.length >> 1;
  const [before, now] = [values.slice(0, half), values.slice(half)].map((some) => format(average(some)));
  return (
    <div data-progress={name}>
      {values.length > 1 ? (
        <LineChart
          label={t(`records.${name}`)}
          series={[{ name: t(`records.${name}`), points: values.map((y, index) => ({ x: index + 1, y })) }]}
          formatY={format}
        />
      ) : (
        <h3>{t(`records.${name}`)}</h3>
      )}
      <p class="soft">
        {half > 1 ? t('records.change', { now, before }) : t('records.average', { now: format(average(values)) })}
      </p>
    </div>
  );
}

/** Whether the player is improving, by the reviews of the games without help. */
function Improvement({ view, games }: { view: AppView; games: readonly Result[] }): JSX.Element | null {
  const exercises = useRecords(practice, `${view.game.id}/`) ?? [];
  if (exercises.length === 0 && !games.some(({ graded }) => graded)) return null;
  const learnt = exercises.filter(isLearnt).length;
  return (
    <section class="card stack record" data-group="progress">
      <h2>{t('records.progress')}</h2>
      <Progress name="share" games={games} format={formatPercent} />
      <Progress name="mistakes" games={games} format={(value) => formatNumber(Math.round(value * 10) / 10)} />
      <Counts
        counts={[
          ['learnt', t('records.learnt'), learnt],
          ['to-learn', t('records.to-learn'), exercises.length - learnt],
        ]}
      />
      <Button icon={PRACTICE_ICON} href={hrefOf(`${view.game.id}/practice`)}>
        {shell('page.practice')}
      </Button>
    </section>
  );
}

/** Games, wins and bests for each preset that was played, with those reached with help apart. */
export function Records({ view }: GamePageProps): JSX.Element {
  const { id } = view.game;
  const presets = Object.keys(view.game.presets);
  const all = useRecords(results, `${id}/`)?.toSorted((a, b) => a.at - b.at);
  const groups = [...presets.map((preset): Group => `preset:${preset}`), ...OTHER_GROUPS]
    .map((group) => ({ group, games: all?.filter(({ origin }) => groupOf(origin, presets) === group) ?? [] }))
    .filter(({ games }) => games.length > 0);
  return (
    <Page title={shell('page.records')} back={hrefOf(id)}>
      {all?.length === 0 && (
        <div class="card stack">
          <p>{t('records.none')}</p>
          <Button kind="primary" icon="play" href={hrefOf(id)}>
            {t('daily.play')}
          </Button>
        </div>
      )}
      <div class="record-cards">
        <Improvement view={view} games={all ?? []} />
        {groups.map((each) => (
          <GroupCard key={each.group} view={view} {...each} />
        ))}
      </div>
    </Page>
  );
}
