import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readBoard } from '../../core/game.ts';
import { winningTail } from '../../core/hint.ts';
import type { Goal } from '../../core/solver.ts';
import type { Survey } from '../../host/survey.ts';
import type { SurveyTask } from '../../host/tasks.ts';
import { listSaves } from '../play/saves.ts';
import type { GamePageProps, GameView } from '../play/view.ts';
import { useJob } from '../search/use-job.ts';
import { t as shell } from '../shell/messages/index.ts';
import { hrefOf } from '../shell/route.ts';
import { Button } from '../ui/Button.tsx';
import { Choice } from '../ui/fields.tsx';
import { Page } from '../ui/Page.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { Verdict } from '../ui/Verdict.tsx';
import { t } from './messages/index.ts';
import { NextMove, PlaybackBoard } from './PlaybackBoard.tsx';
import { PlaybackControls } from './PlaybackControls.tsx';
import { wordSurvey } from './survey-text.ts';
import { Unreadable } from './Unreadable.tsx';
import { usePlayer } from './use-player.ts';
import { useTimeline } from './use-timeline.ts';

const SOLVE_MS = 2500;

/** The line that came with a board that was dealt here, for when the solver finds none in time. */
async function dealtLine({ game }: GameView, board: string): Promise<string[] | undefined> {
  const saved = (await listSaves(game.id)).find(({ save }) => save.board === board || save.position === board);
  return saved && winningTail(game, readBoard(game, board), saved.solution);
}

function withLine(survey: Survey | undefined, moves: readonly string[] | undefined): Survey | undefined {
  if (!moves || survey?.clear?.result !== 'unknown') return survey;
  return { ...survey, clear: { ...survey.clear, result: 'solved', moves } };
}

/** Plays the solver's line for a board. */
export function Watch({ view, route }: GamePageProps): JSX.Element {
  const { game } = view;
  const board = route.query.get('board') ?? '';
  const start = useTimeline(game, board, '');
  const job = useJob<SurveyTask>(start.timeline && { game: game.id, task: 'survey', input: { board } }, {
    ms: SOLVE_MS,
  });
  const dealt = useLoaded(async () => start.timeline && dealtLine(view, board), [start.timeline]);
  const survey = job.isDone ? withLine(job.answer, dealt) : undefined;
  const goals = (['clear', 'score'] as const).filter((goal) => survey?.[goal]?.moves.length);
  const [chosen, choose] = useState<Goal>();
  const goal = chosen ?? goals[0];
  const { timeline } = useTimeline(game, board, survey?.[goal]?.moves.join(' '));
  const player = usePlayer(view, timeline ?? start.timeline);
  useEffect(() => player?.run(), [player]);

  const page = { title: shell('page.watch'), back: route.previous ?? hrefOf(game.id) };
  const error = start.error ?? job.error;
  if (!player || error !== undefined)
    return <Page {...page}>{error !== undefined && <Unreadable error={error} />}</Page>;
  const { tone, title, detail } = wordSurvey(survey, job.isDone);
  return (
    <Page {...page} class="workbench playback">
      <div class="playback-verdict" role="status">
        <Verdict tone={tone}>
          <strong>{title}</strong> {detail}
        </Verdict>
      </div>
      <PlaybackBoard player={player} />
      <PlaybackControls player={player} />
      {survey?.clear?.result === 'unknown' && (
        <Button icon="clock" onClick={job.thinkLonger}>
          {t('think-longer')}
        </Button>
      )}
      {goals.length > 1 && (
        <section class="card">
          <Choice
            label={t('review.line')}
            options={goals.map((name) => [name, t(`watch.${name}`)])}
            value={goal}
            onChange={choose}
          />
        </section>
      )}
      <NextMove player={player} />
    </Page>
  );
}
