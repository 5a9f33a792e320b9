import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { nearest } from '../../../attempt/lines.ts';
import { linesOf } from '../../../attempt/record.ts';
import { turnsOf } from '../../../core/clock.ts';
import { readBoard } from '../../../core/game.ts';
import { winningTail } from '../../../core/hint.ts';
import type { Goal } from '../../../core/solver.ts';
import type { BestLines } from '../../../host/best-lines.ts';
import type { BestLinesTask } from '../../../host/tasks.ts';
import type { GameView } from '../../../play/view.ts';
import { Button } from '../../../ui/Button.tsx';
import type { GamePageProps } from '../../contract/view.ts';
import { listSaves } from '../../progress/saves.ts';
import { hrefOf } from '../../router/route.ts';
import { useJob } from '../../search/use-job.ts';
import { Choice } from '../../ui/fields.tsx';
import { useLoaded } from '../../ui/use-loaded.ts';
import { Verdict } from '../../ui/Verdict.tsx';
import { t as common } from '../../widgets/messages/index.ts';
import { Page } from '../../widgets/Page.tsx';
import { wordBestLines } from '../../widgets/review/best-lines-text.ts';
import { t } from '../../widgets/review/messages/index.ts';
import { useAttempt } from './attempt.ts';
import { NextMove, PlaybackBoard } from './PlaybackBoard.tsx';
import { PlaybackControls } from './PlaybackControls.tsx';
import { Unreadable } from './Unreadable.tsx';
import { usePlayer } from './use-player.ts';
import { useTimeline } from './use-timeline.ts';

const SOLVE_MS = 2500;

/** A line that a game on this board already knows, for when the solver finds none in time. */
async function knownLine({ game }: GameView, board: string): Promise<string[] | undefined> {
  const saved = (await listSaves(game.id)).find(({ save }) => save.board === board || save.position === board);
  if (!saved) return undefined;
  const played = saved.save.board === board ? [] : turnsOf(saved.save.moves);
  return winningTail(game, readBoard(game, board), nearest(linesOf(saved), played));
}

function withLine(found: BestLines | undefined, moves: readonly string[] | undefined): BestLines | undefined {
  if (!moves || found?.clear?.result !== 'unknown') return found;
  return { ...found, clear: { ...found.clear, result: 'solved', moves } };
}

/** Plays the solver's line for a board. */
export function Watch({ view, route }: GamePageProps): JSX.Element {
  const { game } = view;
  const board = route.query.get('board') ?? '';
  const start = useTimeline(game, board, '');
  const job = useJob<BestLinesTask>(start.timeline && { game: game.id, task: 'bestLines', input: { board } }, {
    ms: SOLVE_MS,
  });
  const known = useLoaded(async () => start.timeline && knownLine(view, board), [start.timeline]);
  const found = job.isDone ? withLine(job.answer, known) : undefined;
  useAttempt({ view, route }, found?.clear?.result === 'solved' ? { after: 0, moves: found.clear.moves } : undefined);
  const goals = (['clear', 'score'] as const).filter((goal) => found?.[goal]?.moves.length);
  const [chosen, choose] = useState<Goal>();
  const goal = chosen ?? goals[0];
  const { timeline } = useTimeline(game, board, found?.[goal]?.moves.join(' '));
  const player = usePlayer(view, timeline ?? start.timeline);
  useEffect(() => player?.run(), [player]);

  const page = { title: common('page.watch'), back: hrefOf(game.id) };
  const error = start.error ?? job.error;
  if (!player || error !== undefined)
    return <Page {...page}>{error !== undefined && <Unreadable error={error} />}</Page>;
  const { tone, title, detail } = wordBestLines(found, job.isDone);
  return (
    <Page {...page} class="workbench playback">
      <div class="workbench-verdict" role="status">
        <Verdict tone={tone}>
          <strong>{title}</strong> {detail}
        </Verdict>
      </div>
      <PlaybackBoard player={player} />
      <PlaybackControls view={view} route={route} player={player} />
      {found?.clear?.result === 'unknown' && (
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
