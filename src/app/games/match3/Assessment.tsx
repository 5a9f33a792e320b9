import './assessment.css';
import type { JSX } from 'preact';
import { withSettings } from '../../../core/settings.ts';
import type { PlaytestReport } from '../../../games/match3/playtest/report.ts';
import { Button } from '../../../ui/Button.tsx';
import type { AssessmentProps } from '../../contract/view.ts';
import { formatPercent } from '../../ui/format.ts';
import { LineChart } from '../../ui/LineChart.tsx';
import { t } from './messages/index.ts';

/** The playtester's report on the level being edited. */
export function Assessment({ answer, level, onChange }: AssessmentProps<PlaytestReport>): JSX.Element {
  const { runs, winRate, interval, missed, scores, moveLimit, recommended, winRateByLimit } = answer;
  if (!scores) return <p>{t('assess.too-slow')}</p>;
  if (missed.length === 0 || !recommended) return <p>{t('assess.no-goal', { score: scores.median })}</p>;
  const [low, high] = interval.map(formatPercent);
  const { moves } = recommended;
  const rate = formatPercent(recommended.winRate);
  const points = winRateByLimit.map((y, x) => ({ x, y }));
  return (
    <div class="match3-assessment" data-win-rate={winRate}>
      <p>
        <strong>{t('assess.rate', { rate: formatPercent(winRate) })}</strong>
      </p>
      <p class="match3-basis">{t('assess.basis', { runs, low, high })}</p>
      {answer.puzzle && <p>{t('assess.puzzle')}</p>}
      {answer.fixedOpening && <p>{t('assess.fixed')}</p>}
      {answer.idleGoals.length > 0 && <p>{t('assess.idle', { goals: answer.idleGoals.join(', ') })}</p>}
      <LineChart
        label={t('assess.chart')}
        series={[{ name: t('assess.chart'), points }]}
        marker={moveLimit}
        formatY={formatPercent}
      />
      <p>{moves === null ? t('assess.too-hard', { rate }) : t('assess.suggested', { moves, rate })}</p>
      {moves !== null && (
        <Button
          data-action="use-limit"
          disabled={moves === moveLimit}
          onClick={() => onChange({ ...level, settings: withSettings(level.settings, { moves }) })}
        >
          {t('assess.use')}
        </Button>
      )}
    </div>
  );
}
