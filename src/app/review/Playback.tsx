import '../ui/workbench.css';
import './review.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { isClockMove } from '../../core/clock.ts';
import type { Cell } from '../../core/grid.ts';
import type { CommonState } from '../../core/level.ts';
import { Board, Layer, PointedCells } from '../board/Board.tsx';
import { formatNumber } from '../i18n/format.ts';
import type { GameView, Pointer } from '../play/view.ts';
import { t as shell } from '../shell/messages/index.ts';
import { hrefOf } from '../shell/route.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { copyLink } from './copy-link.ts';
import { t } from './messages/index.ts';
import { Player } from './player.ts';
import type { Timeline } from './timeline.ts';

/** At one stop: the line that should have been played in place of the next move. */
export interface Mistake {
  readonly stop: number;
  readonly better: readonly string[];
}

const NO_CELLS: readonly Cell[] = [];
const SIGNS = { worse: 'M-7-7L7 7M7-7L-7 7', better: 'M-9 1l6 7 12-14' };

export function usePlayer(view: GameView, timeline: Timeline | undefined): Player | undefined {
  const player = useMemo(() => timeline && new Player(view, timeline), [view, timeline]);
  useEffect(() => () => player?.pause(), [player]);
  return player;
}

/** Where a move is played, as its game's hints show it. A shuffle or a clock move, which no hint gives, is nowhere. */
function pointAt(view: GameView, state: CommonState, move: string | undefined): Pointer | undefined {
  if (move === undefined || isClockMove(move)) return undefined;
  try {
    return view.showHint({ kind: 'guess', moves: [move] }, state);
  } catch {
    return undefined;
  }
}

/** Frames some cells, with a tick or a cross, so that the two kinds differ without colour. */
function Marks({ kind, cells = NO_CELLS }: { kind: keyof typeof SIGNS; cells?: readonly Cell[] }): JSX.Element {
  // The two may share a cell, so the frame and the sign of one lie inside those of the other.
  const [inset, corner] = kind === 'worse' ? [15, 28] : [4, 80];
  const frame = { x: inset, y: inset, width: 100 - 2 * inset, height: 100 - 2 * inset, rx: 22 - inset / 2 };
  return (
    <g class={`playback-mark ${kind}`}>
      {cells.map(({ x, y }) => (
        <g key={`${x},${y}`} transform={`translate(${x * 100} ${y * 100})`} data-mark={kind} data-at={`${x},${y}`}>
          <rect class="edge" {...frame} />
          <rect {...frame} />
          <circle cx={corner} cy={100 - corner} r="19" />
          <path transform={`translate(${corner} ${100 - corner})`} d={SIGNS[kind]} />
        </g>
      ))}
    </g>
  );
}

/** The next move in words, for a viewer who follows it on another board. */
export function NextMove({ player }: { player: Player }): JSX.Element | null {
  const next = pointAt(player.view, player.scene.state.value, player.nextMove);
  return next ? <p class="card playback-next">{next.text}</p> : null;
}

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

/** The board of a playback, with the next move pointed at. */
export function PlaybackBoard({ player, mistake }: { player: Player; mistake?: Mistake }): JSX.Element {
  const { view, scene } = player;
  const state = scene.state.value;
  const isStill = !scene.busy.value;
  const next = isStill ? pointAt(view, state, player.nextMove) : undefined;
  const better = isStill && mistake?.stop === player.at.value ? pointAt(view, state, mistake.better[0]) : undefined;
  return (
    <div
      class="workbench-board"
      style={{ '--tallness': state.height / state.width }}
      data-status={view.game.status(state)}
      data-score={state.score}
    >
      <PointedCells.Provider value={(!better && next?.cells) || NO_CELLS}>
        <Board key={player} scene={scene}>
          {better && (
            <Layer width={state.width} height={state.height}>
              <Marks kind="worse" cells={next?.cells} />
              <Marks kind="better" cells={better.cells} />
            </Layer>
          )}
        </Board>
      </PointedCells.Provider>
    </div>
  );
}

/** The slider and buttons of a playback, and what can be done from the position on show. */
export function PlaybackControls({ player, mistake }: { player: Player; mistake?: Mistake }): JSX.Element {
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
    status !== 'playing' && shell(`status.${status}`),
  ];
  const better = mistake?.stop === at ? pointAt(view, state, mistake.better[0]) : undefined;
  const isCrossed = better && pointAt(view, state, player.nextMove)?.cells?.length;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event, player);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [player]);
  return (
    <>
      <div class="playback-track" style={{ '--mistake': mistake && mistake.stop / last }}>
        <p data-stop={at}>{facts.filter(Boolean).join(' · ')}</p>
        <input
          type="range"
          class={mistake && 'has-mistake'}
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
      {better && (
        <p class="card playback-better">
          {t(isCrossed ? 'review.better' : 'review.better-alone', { text: better.text })}
        </p>
      )}
      <div class="row playback-actions">
        <Button
          icon="play"
          data-action="play-on"
          disabled={status !== 'playing'}
          href={hrefOf(view.game.id, { board, moves: player.played.join(' '), afresh: '' })}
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
