import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button, IconButton } from '../../../ui/Button.tsx';
import type { GamePageProps } from '../../contract/view.ts';
import { byLink, hrefOf } from '../../router/route.ts';
import { formatNumber } from '../../ui/format.ts';
import { t as shell } from '../../ui/messages/index.ts';
import { copyLink } from '../../widgets/copy-link.ts';
import { t as common } from '../../widgets/messages/index.ts';
import { t } from '../../widgets/review/messages/index.ts';
import { playOn, playOnHref } from './attempt.ts';
import type { Player } from './player.ts';

function onKey(event: KeyboardEvent, player: Player): void {
  const target = event.target as Element;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || target.matches('input')) return;
  const at = player.at.peek();
  const stop = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: player.last }[event.key];
  if (stop !== undefined) player.goTo(stop);
  else if (event.key === ' ' && !target.matches('button')) player.toggle();
  else return;
  event.preventDefault();
}

export function usePlaybackKeys(player: Player | undefined): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => player && onKey(event, player);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [player]);
}

/** The slider and buttons of a playback, then its children, and what can be done from the position on show. */
export function PlaybackControls(props: GamePageProps & { player: Player; children?: ComponentChildren }): JSX.Element {
  const { player, children } = props;
  const { view, timeline, last } = player;
  const at = player.at.value;
  const state = player.scene.state.value;
  const status = view.game.status(state);
  const isRunning = player.isRunning.value;
  const { board } = timeline.session;
  const place = t('playback.place', { at, last });
  const facts = [
    place,
    state.score !== 0 && `${shell('score')} ${formatNumber(state.score)}`,
    status !== 'playing' && common(`status.${status}`),
  ];
  usePlaybackKeys(player);
  return (
    <>
      <div class="playback-track">
        <p data-stop={at}>{facts.filter(Boolean).join(' · ')}</p>
        <input
          type="range"
          min={0}
          max={last}
          value={at}
          aria-label={t('playback.slider')}
          aria-valuetext={place}
          onInput={(event) => player.goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      <div class="workbench-tools">
        <IconButton icon="first" label={t('playback.first')} disabled={at === 0} onClick={() => player.goTo(0)} />
        <IconButton
          icon="left"
          label={t('playback.back')}
          data-action="step-back"
          disabled={at === 0}
          onClick={() => player.goTo(at - 1)}
        />
        <IconButton
          kind="primary"
          icon={isRunning ? 'pause' : 'play'}
          label={isRunning ? shell('play.pause') : t('playback.run')}
          data-action={isRunning ? 'pause' : 'run'}
          disabled={last === 0}
          onClick={() => player.toggle()}
        />
        <IconButton
          icon="right"
          label={t('playback.forward')}
          data-action="step"
          disabled={at === last}
          onClick={() => player.goTo(player.at.peek() + 1)}
        />
        <IconButton icon="last" label={t('playback.last')} disabled={at === last} onClick={() => player.goTo(last)} />
        <Button
          class="playback-speed"
          label={t('playback.speed', { speed: player.speed.value })}
          data-action="speed"
          onClick={() => player.changeSpeed()}
        >
          {formatNumber(player.speed.value)}×
        </Button>
      </div>
      {children}
      <div class="row workbench-actions">
        <Button
          icon="play"
          data-action="play-on"
          disabled={status !== 'playing'}
          href={playOnHref(view.game.id, board, player.played)}
          onClick={byLink(() => playOn(props, board, player.played))}
        >
          {t('playback.play-on')}
        </Button>
        <Button
          icon="share"
          data-action="share"
          onClick={() => copyLink(hrefOf(`${view.game.id}/review`, { board, moves: timeline.moves.join(' ') }))}
        >
          {t('playback.share')}
        </Button>
      </div>
    </>
  );
}
