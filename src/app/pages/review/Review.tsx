import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isClockMove } from '../../../core/clock.ts';
import type { Review as Answer } from '../../../core/review.ts';
import type { ReviewTask } from '../../../host/tasks.ts';
import { Button } from '../../../ui/Button.tsx';
import type { GamePageProps } from '../../contract/view.ts';
import { hrefOf } from '../../router/route.ts';
import { type JobState, useJob } from '../../search/use-job.ts';
import { Choice } from '../../ui/fields.tsx';
import { LineChart, type Series } from '../../ui/LineChart.tsx';
import { t as shell } from '../../ui/messages/index.ts';
import { type Tone, Verdict } from '../../ui/Verdict.tsx';
import { errorText } from '../../ui/venue.ts';
import { Page } from '../../widgets/Page.tsx';
import { t } from '../../widgets/review/messages/index.ts';
import { useAttempt } from './attempt.ts';
import { PlaybackBoard } from './PlaybackBoard.tsx';
import { PlaybackControls } from './PlaybackControls.tsx';
import { stopAt, type Timeline } from './timeline.ts';
import { Unreadable } from './Unreadable.tsx';
import { usePlayer } from './use-player.ts';
import { useTimeline } from './use-timeline.ts';

const REVIEW_MS = 4000;

type Line = 'played' | 'better' | 'solver';

function wordVerdict({ answer, error, isDone }: JobState<Answer>, played: Timeline): [Tone, string] {
  if (error !== undefined) return ['bad', errorText(error)];
  if (answer?.verdict === 'kept') return ['good', t(played.session.status === 'won' ? 'review.won' : 'review.kept')];
  if (answer?.verdict === 'hopeless') return ['bad', t('review.hopeless')];
  if (answer?.lostAt) {
    const move = stopAt(played, answer.lostAt);
    return ['bad', isClockMove(played.moves[answer.lostAt - 1]) ? t('review.too-slow') : t('review.lost', { move })];
  }
  if (!isDone || !answer) return ['busy', t('review.thinking')];
  if (answer.openEnded) return ['score', t('review.open-ended')];
  if (!answer.lastWin) return ['unsure', t('review.unknown')];
  return ['unsure', t('review.winnable-until', { move: stopAt(played, answer.lastWin.after) + 1 })];
}

const scoresOf = (name: string, { stops }: Timeline): Series => ({
  name,
  points: stops.map(({ score }, x) => ({ x, y: score })),
});

/** Steps through a played game beside what the solver makes of it. Its address is the link that shares a replay. */
export function Review({ view, route }: GamePageProps): JSX.Element {
  const { game } = view;
  const board = route.query.get('board') ?? '';
  const { timeline: played, error } = useTimeline(game, board, route.query.get('moves') ?? '');
  const job = useJob<ReviewTask>(played && { game: game.id, task: 'review', input: { board, moves: played.moves } }, {
    ms: REVIEW_MS,
  });
  const { verdict, lastWin, par, score = 0, openEnded } = job.answer ?? {};
  // Until the verdict is in, the last known win may still move.
  const win = played && lastWin?.moves.length && (job.isDone || verdict !== 'unknown') ? lastWin : undefined;
  const better = win && played && { after: win.after, moves: [...played.moves.slice(0, win.after), ...win.moves] };
  useAttempt({ view, route }, better);
  const lines = {
    played,
    better: useTimeline(game, board, better?.moves.join(' ')).timeline,
    solver: useTimeline(game, board, par?.moves.join(' ')).timeline,
  };
  const [chosen, choose] = useState<Line>('played');
  const line = lines[chosen] ? chosen : 'played';
  const player = usePlayer(view, lines[line]);
  const parting = win && played && stopAt(played, win.after);
  const mistake =
    win && verdict === 'lost' && line === 'played' ? { stop: parting ?? 0, better: win.moves } : undefined;
  const opening = line === 'better' ? parting : mistake?.stop;
  useEffect(() => {
    if (opening !== undefined && player && !player.isSteered) player.goTo(opening);
  }, [player, opening]);

  const page = { title: shell('page.review'), back: hrefOf(game.id) };
  if (!played || !player) return <Page {...page}>{error !== undefined && <Unreadable error={error} />}</Page>;
  const [tone, text] = wordVerdict(job, played);
  const hasScores = par && (par.score !== 0 || score !== 0);
  const options = (['played', 'better', 'solver'] as const).filter((name) => lines[name]);
  return (
    <Page {...page} class="workbench playback">
      <div class="playback-verdict" role="status" data-verdict={job.isDone ? verdict : undefined}>
        <Verdict tone={tone}>
          {!(openEnded && hasScores) && <strong>{text} </strong>}
          {hasScores && t('review.scores', { score, par: par.score })}
        </Verdict>
        {mistake && (
          <Button data-action="show-mistake" onClick={() => player.goTo(mistake.stop)}>
            {t('review.show')}
          </Button>
        )}
      </div>
      <PlaybackBoard player={player} mistake={mistake} />
      <PlaybackControls view={view} route={route} player={player} mistake={mistake} />
      {job.isDone && verdict === 'unknown' && !openEnded && (
        <Button icon="clock" onClick={job.thinkLonger}>
          {t('think-longer')}
        </Button>
      )}
      {options.length > 1 && (
        <section class="card stack">
          <Choice
            label={t('review.line')}
            options={options.map((name) => [name, t(`review.line-${name}`)])}
            value={line}
            onChange={choose}
          />
          {hasScores && lines.solver && (
            <LineChart
              label={t('review.chart')}
              series={[scoresOf(t('review.line-played'), played), scoresOf(t('review.line-solver'), lines.solver)]}
              marker={player.at.value}
            />
          )}
        </section>
      )}
    </Page>
  );
}
