import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { isClockMove } from '../../../core/clock.ts';
import type { Grade } from '../../../core/judge.ts';
import type { Review as Answer } from '../../../core/review.ts';
import { Button } from '../../../ui/Button.tsx';
import type { GamePageProps } from '../../contract/view.ts';
import { exerciseId, exerciseOf, keepExercise } from '../../progress/practice.ts';
import { findSave } from '../../progress/saves.ts';
import { canRetry, trapOf } from '../../progress/traps.ts';
import { go, hrefOf } from '../../router/route.ts';
import type { JobState } from '../../search/use-job.ts';
import { Choice } from '../../ui/fields.tsx';
import { LineChart, type Series } from '../../ui/LineChart.tsx';
import { t as shell } from '../../ui/messages/index.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { type Tone, Verdict } from '../../ui/Verdict.tsx';
import { errorText } from '../../ui/venue.ts';
import { Page } from '../../widgets/Page.tsx';
import { isMistake, wordGrading } from '../../widgets/review/grades-text.ts';
import { t } from '../../widgets/review/messages/index.ts';
import { goalOf, useReview } from '../../widgets/review/use-review.ts';
import { useAttempt } from './attempt.ts';
import { GradeCard, GradeList } from './GradeCard.tsx';
import { drawFault, drawGrade, gradesByStop, worstStop } from './graded.ts';
import { PlaybackBoard } from './PlaybackBoard.tsx';
import { PlaybackControls } from './PlaybackControls.tsx';
import { stopAt, type Timeline } from './timeline.ts';
import { Unreadable } from './Unreadable.tsx';
import { usePlayer } from './use-player.ts';
import { useTimeline } from './use-timeline.ts';

type Line = 'played' | 'better' | 'solver' | 'play-out';

function wordVerdict({ answer, error, isDone }: JobState<Answer>, played: Timeline): [Tone, string] {
  if (error !== undefined) return ['bad', errorText(error)];
  if (answer && played.session.status === 'won') return ['good', t('review.won')];
  // With chance to come, a verdict would rest on what the player could not see.
  if (isDone && answer?.hasChance) return ['score', ''];
  if (answer?.hasChance) return ['busy', t('review.thinking')];
  if (answer?.verdict === 'kept') return ['good', t('review.kept')];
  if (answer?.verdict === 'hopeless') return ['bad', t('review.hopeless')];
  if (answer?.lostAt) {
    const move = stopAt(played, answer.lostAt);
    return ['bad', isClockMove(played.moves[answer.lostAt - 1]) ? t('review.too-slow') : t('review.lost', { move })];
  }
  if (!isDone || !answer) return ['busy', t('review.thinking')];
  if (answer.openEnded) return ['score', answer.measure === 'none' ? t('review.open-ended') : ''];
  if (!answer.lastWin) return ['unsure', t('review.unknown')];
  return ['unsure', t('review.winnable-until', { move: stopAt(played, answer.lastWin.after) + 1 })];
}

const scoresOf = (name: string, { stops }: Timeline): Series => ({
  name,
  points: stops.map(({ score }, x) => ({ x, y: score })),
});

/** Steps through a played game, with the grade of each move. Its address is the link that shares a replay. */
export function Review({ view, route }: GamePageProps): JSX.Element {
  const { game } = view;
  const [board, attempt] = [route.query.get('board') ?? '', route.query.get('attempt')];
  const { timeline: played, error } = useTimeline(game, board, route.query.get('moves') ?? '');
  const saved = useLoaded(async () => ({ record: await findSave(game.id, attempt) }), [attempt]);
  const job = useReview(game, played && saved && { board, moves: played.moves }, saved?.record);
  const review = job.answer;
  const { verdict, lastWin, par, score = 0, hasChance, measure = 'none' } = review ?? {};
  // Until the verdict is in, the last known win may still move.
  const isSettled = !hasChance && (job.isDone || verdict !== 'unknown');
  const win = played && lastWin?.moves.length && isSettled ? lastWin : undefined;
  const better = win && played && { after: win.after, moves: [...played.moves.slice(0, win.after), ...win.moves] };
  useAttempt({ view, route }, better);
  const grades = useMemo(
    () => (played && review && measure !== 'none' ? gradesByStop(played, review.grades) : []),
    [played, review],
  );
  /** The stop whose move is being explained, on the position after it. */
  const [why, setWhy] = useState<number>();
  const before = played && why !== undefined ? played.moves.slice(0, played.stops[why + 1]?.count) : [];
  const playOut = grades[why ?? -1]?.reason?.line;
  const lines = {
    played,
    better: useTimeline(game, board, better?.moves.join(' ')).timeline,
    solver: useTimeline(game, board, job.isDone ? par?.moves.join(' ') : undefined).timeline,
    'play-out': useTimeline(game, board, playOut && [...before, ...playOut].join(' ')).timeline,
  };
  const [chosen, choose] = useState<Line>('played');
  const line = lines[chosen] ? chosen : 'played';
  const player = usePlayer(view, lines[line]);
  const opening = {
    played: job.isDone ? (why ?? worstStop(grades)) : undefined,
    better: win && played && stopAt(played, win.after),
    solver: undefined,
    'play-out': before.length > 0 && played ? stopAt(played, before.length) : undefined,
  }[line];
  useEffect(() => {
    if (opening === undefined || !player || player.isSteered) return;
    player.goTo(opening);
    if (line === 'play-out') player.run();
  }, [player, opening]);
  const at = player?.at.value ?? 0;
  const showsWhy = line === 'played' && why === at - 1;
  useEffect(() => {
    if (line === 'played' && !showsWhy) setWhy(undefined);
  }, [at]);
  const stop = showsWhy ? at - 1 : at;
  const grade = line === 'played' ? grades[stop] : undefined;
  const state = player?.scene.state.value;
  const drawn = useMemo(
    () => grade && state && (showsWhy ? drawFault(grade) : drawGrade(view, state, grade)),
    [grade, state, showsWhy],
  );

  const page = { title: shell('page.review'), back: hrefOf(game.id) };
  if (!played || !player) return <Page {...page}>{error !== undefined && <Unreadable error={error} />}</Page>;
  const [tone, text] = wordVerdict(job, played);
  const mistakes = [...grades.keys()].filter((each) => isMistake(grades[each]));
  const isSaid = measure === 'win' && verdict !== 'kept' && mistakes.length <= 1;
  const summary = job.isDone && review && grades.length > 0 && !isSaid && wordGrading(review);
  const hasScores = par && (par.score !== 0 || score !== 0);
  const options = (['played', 'better', 'solver', 'play-out'] as const).filter(
    (name) => lines[name] && (name !== 'play-out' || line === name),
  );
  const isUnsure = grades.some(({ pending, exact }) => pending || (!exact && !hasChance));
  const retry = async (mistake: Grade): Promise<void> => {
    const position = played.session.stateAfter(played.stops[stop].count);
    const trap = trapOf(game, position, mistake, goalOf(saved?.record));
    await keepExercise(game.id, exerciseOf(trap, { attempt: attempt ?? undefined }));
    go(hrefOf(`${game.id}/practice`, { try: exerciseId(trap) }));
  };
  const show = (next: number): void => {
    setWhy(undefined);
    player.goTo(next);
  };
  return (
    <Page {...page} class="workbench playback">
      <div class="workbench-verdict" role="status" data-verdict={job.isDone ? verdict : undefined}>
        <Verdict tone={job.isDone ? tone : 'busy'}>
          <strong>{text || summary} </strong>
          {text && summary} {hasScores && t('review.scores', { score, par: par.score })}
        </Verdict>
      </div>
      <PlaybackBoard player={player} drawn={drawn} />
      <PlaybackControls view={view} route={route} player={player}>
        {review && grade && (
          <GradeCard
            {...{ player, review, stop, grade, showsWhy }}
            onWhy={(isOn) => {
              setWhy(isOn ? stop : undefined);
              player.goTo(stop + Number(isOn));
            }}
            onPlayOut={() => choose('play-out')}
            onRetry={job.isDone && canRetry(grade) ? () => retry(grade) : undefined}
          />
        )}
        {line === 'played' && mistakes.some((each) => each !== stop) && (
          <Button
            icon="warning"
            data-action="show-mistake"
            onClick={() => show(mistakes.find((each) => each > stop) ?? mistakes[0])}
          >
            {t('review.next-mistake')}
          </Button>
        )}
        {line === 'played' && grades.length > 0 && (
          <GradeList grades={grades} measure={measure} current={stop} onChoose={show} />
        )}
        {options.length > 1 && (
          <section class="card stack">
            <Choice
              label={t('review.line')}
              options={options.map((name) => [
                name,
                t(name === 'play-out' ? 'review.play-out' : `review.line-${name}`),
              ])}
              value={line}
              onChange={choose}
            />
            {hasScores && lines.solver && (
              <LineChart
                label={t('review.chart')}
                series={[scoresOf(t('review.line-played'), played), scoresOf(t('review.line-solver'), lines.solver)]}
                marker={at}
              />
            )}
          </section>
        )}
      </PlaybackControls>
      {job.isDone && isUnsure && (
        <Button icon="clock" onClick={job.thinkLonger}>
          {t('think-longer')}
        </Button>
      )}
    </Page>
  );
}
