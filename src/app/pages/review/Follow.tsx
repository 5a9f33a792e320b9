import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Reason } from '../../../core/reason.ts';
import type { Solution } from '../../../core/solver.ts';
import type { SolveTask } from '../../../host/tasks.ts';
import { wordReason } from '../../../play/reasons.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import type { GamePageProps } from '../../contract/view.ts';
import { takeDrops } from '../../importing/drop-handler.ts';
import { openedAsOther } from '../../importing/other-files.ts';
import { hrefOf, renameRoute } from '../../router/route.ts';
import { useJob } from '../../search/use-job.ts';
import { pickFiles } from '../../storage/files.ts';
import { toast } from '../../ui/toast.tsx';
import { type Tone, Verdict } from '../../ui/Verdict.tsx';
import { errorText, venue } from '../../ui/venue.ts';
import { Page } from '../../widgets/Page.tsx';
import { t } from '../../widgets/review/messages/index.ts';
import { playOnHref } from './attempt.ts';
import { PlaybackBoard } from './PlaybackBoard.tsx';
import { usePlaybackKeys } from './PlaybackControls.tsx';
import type { Player } from './player.ts';
import { pointAt } from './point-at.ts';
import { Unreadable } from './Unreadable.tsx';
import { usePlayer } from './use-player.ts';
import { useTimeline } from './use-timeline.ts';

const SOLVE_MS = 3000;

/** What is said of the whole line. The position after a `next` move cannot be known, so that move is only pointed at. */
function wordLine({ view, timeline, scene, last }: Player, found: Solution | undefined): [Tone, string] {
  const { status, score } = timeline.session;
  if (found?.result === 'next') {
    const reason = { cells: [], params: {}, ...found.reason, proved: true } as Reason;
    return ['score', `${wordReason(view.words, reason, scene.state.peek(), venue)} ${t('follow.chance')}`];
  }
  if (last === 0)
    return found?.result === 'unsolvable' ? ['bad', t('follow.unsolvable')] : ['unsure', t('found.unknown')];
  return status === 'won'
    ? ['good', t('follow.wins', { count: last })]
    : ['score', t('follow.scores', { count: last, score })];
}

/** Shows the solver's line one large step at a time, for a player who makes each move in another app. */
export function Follow({ view, route }: GamePageProps): JSX.Element {
  const { game } = view;
  const [board, given] = [route.query.get('board') ?? '', route.query.get('moves') ?? undefined];
  const start = useTimeline(game, board, '');
  const question = { game: game.id, task: 'solve', input: { board, blind: true } };
  const job = useJob<SolveTask>(start.timeline && given === undefined ? question : undefined, { ms: SOLVE_MS });
  const found = job.isDone ? job.answer : undefined;
  const listed = given ?? found?.moves.join(' ');
  const line = useTimeline(game, board, listed);
  const player = usePlayer(view, line.timeline ?? start.timeline);
  const isBlind = found?.result === 'next';
  const at = player?.at.value ?? 0;
  usePlaybackKeys(isBlind ? undefined : player);
  // Another search may find another line, so the address keeps this one, and the place in it, for a reload.
  useEffect(() => {
    if (!line.timeline || !listed || isBlind) return;
    if (!player?.isSteered) player?.goTo(Number(route.query.get('at')) || 0);
    renameRoute(hrefOf(`${game.id}/follow`, { board, moves: listed, at: String(player?.at.peek()) }));
  }, [player, at]);
  const take = ([file]: File[]): unknown =>
    file && openedAsOther(file, game.id).catch((fault) => toast(errorText(fault)));
  useEffect(() => takeDrops(take), []);

  const page = { title: t('follow.title'), back: hrefOf(game.id) };
  const error = start.error ?? line.error ?? job.error;
  if (!player || error !== undefined)
    return <Page {...page}>{error !== undefined && <Unreadable error={error} />}</Page>;
  const [tone, text] = line.timeline ? wordLine(player, found) : (['busy', t('found.thinking')] as const);
  const next = pointAt(view, player.timeline.session.stateAfter(player.played.length), player.nextMove);
  return (
    <Page {...page} class="workbench playback follow">
      <div class="workbench-verdict" role="status">
        <Verdict tone={tone}>{text}</Verdict>
      </div>
      <PlaybackBoard player={player} isLarge />
      {player.last > 0 && (
        <p class="follow-step" data-stop={at} aria-live="polite">
          {!isBlind && <b>{next ? t('playback.place', { at: at + 1, last: player.last }) : t('follow.done')}</b>}{' '}
          {next?.spoken || next?.text}
        </p>
      )}
      {player.last > 0 && !isBlind && (
        <div class="workbench-tools follow-steps">
          <IconButton
            icon="left"
            label={t('playback.back')}
            data-action="step-back"
            disabled={at === 0}
            onClick={() => player.goTo(at - 1)}
          />
          <Button
            kind="primary"
            icon="right"
            data-action="step"
            disabled={at === player.last}
            onClick={() => player.goTo(player.at.peek() + 1)}
          >
            {t('follow.next')}
          </Button>
        </div>
      )}
      <div class="row workbench-actions">
        <Button
          kind={isBlind ? 'primary' : 'plain'}
          icon="open"
          data-action="new-picture"
          onClick={() => pickFiles('image/png,image/jpeg,image/webp').then(take)}
        >
          {t('follow.picture')}
        </Button>
        <Button
          icon="play"
          data-action="play-on"
          href={at === 0 ? hrefOf(game.id, { board }) : playOnHref(game.id, board, player.played)}
        >
          {t('playback.play-on')}
        </Button>
        {found && at === 0 && !isBlind && !found.optimal && ['unknown', 'best'].includes(found.result) && (
          <Button icon="clock" onClick={job.thinkLonger}>
            {t('think-longer')}
          </Button>
        )}
      </div>
    </Page>
  );
}
