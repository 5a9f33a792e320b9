import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { readChallenge } from '../../../attempt/challenge.ts';
import { outcomeOf, TileboxError } from '../../../core/errors.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import type { GamePageProps } from '../../contract/view.ts';
import { hrefOf } from '../../router/route.ts';
import { formatNumber } from '../../ui/format.ts';
import { t as shell } from '../../ui/messages/index.ts';
import { Verdict } from '../../ui/Verdict.tsx';
import { t as common } from '../../widgets/messages/index.ts';
import { Page } from '../../widgets/Page.tsx';
import { t } from '../../widgets/review/messages/index.ts';
import { useAttempt } from './attempt.ts';
import { PlaybackBoard } from './PlaybackBoard.tsx';
import type { Player } from './player.ts';
import { partingOf } from './timeline.ts';
import { Unreadable } from './Unreadable.tsx';
import { usePlayer } from './use-player.ts';
import { useTimeline } from './use-timeline.ts';

function Side({ name, player, isHelped }: { name: string; player: Player; isHelped: boolean }): JSX.Element {
  const { status, score } = player.timeline.session;
  const facts = [
    common(`status.${status}`),
    score !== 0 && `${shell('score')} ${formatNumber(score)}`,
    shell('moves', { count: player.last }),
    isHelped && shell('play.helped'),
  ];
  return (
    <section>
      <h2>{name}</h2>
      <p class="soft">{facts.filter(Boolean).join(' · ')}</p>
      <PlaybackBoard player={player} />
    </section>
  );
}

/** The player's game beside a friend's on the same board. It opens where they parted. */
export function Compare({ view, route }: GamePageProps): JSX.Element {
  const { game } = view;
  const board = route.query.get('board') ?? '';
  const challenge = useMemo(() => outcomeOf(() => readChallenge(route.query.get('challenge') ?? '')), []);
  const isSound = !(challenge instanceof TileboxError);
  const own = useTimeline(game, board, route.query.get('moves') ?? '');
  const theirs = useTimeline(game, board, isSound ? challenge.moves.join(' ') : undefined);
  const [mine, friend] = [usePlayer(view, own.timeline), usePlayer(view, theirs.timeline)];
  const parting = useMemo(() => mine && friend && partingOf(mine.timeline, friend.timeline), [mine, friend]);
  const goTo = (stop: number): void => {
    mine?.goTo(stop);
    friend?.goTo(stop);
  };
  useEffect(() => goTo(parting ?? 0), [parting]);
  // A friend's line is help with this board, as the solver's is.
  useAttempt({ view, route });

  const page = { title: t('compare.title'), back: hrefOf(game.id) };
  const error = isSound ? (own.error ?? theirs.error) : challenge;
  if (!mine || !friend || !isSound) return <Page {...page}>{error !== undefined && <Unreadable error={error} />}</Page>;
  const [at, last] = [Math.max(mine.at.value, friend.at.value), Math.max(mine.last, friend.last)];
  const place = t('playback.place', { at, last });
  return (
    <Page {...page} size="wide" class="playback">
      <div role="status" data-parted={parting === undefined ? undefined : parting + 1}>
        <Verdict tone="score">
          {parting === undefined ? t('compare.same') : t('compare.parted', { move: parting + 1 })}
        </Verdict>
      </div>
      <div class="compare-sides">
        <Side name={t('compare.you')} player={mine} isHelped={route.query.has('helped')} />
        <Side name={t('compare.friend')} player={friend} isHelped={challenge.helped} />
      </div>
      <div class="playback-track">
        <p data-stop={at}>{place}</p>
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-label={t('playback.slider')}
          aria-valuetext={place}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="workbench-tools">
        <IconButton
          icon="left"
          label={t('playback.back')}
          data-action="step-back"
          disabled={at === 0}
          onClick={() => goTo(at - 1)}
        />
        <Button data-action="parting" disabled={parting === undefined} onClick={() => goTo(parting ?? 0)}>
          {t('compare.to-parting')}
        </Button>
        <IconButton
          icon="right"
          label={t('playback.forward')}
          data-action="step"
          disabled={at === last}
          onClick={() => goTo(at + 1)}
        />
      </div>
    </Page>
  );
}
