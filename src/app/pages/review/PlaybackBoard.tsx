import '../../ui/workbench.css';
import './review.css';
import type { JSX } from 'preact';
import { Board, Layer, PointedCells } from '../../../board/Board.tsx';
import type { Cell } from '../../../core/grid.ts';
import type { Player } from './player.ts';
import { type Mistake, pointAt } from './point-at.ts';

const NO_CELLS: readonly Cell[] = [];
const SIGNS = { worse: 'M-7-7L7 7M7-7L-7 7', better: 'M-9 1l6 7 12-14' };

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
          {next?.arrows && (
            <Layer
              class={`playback-way ${better ? 'worse' : ''}`}
              width={state.width}
              height={state.height}
              art={next.arrows}
            />
          )}
          {better?.arrows && (
            <Layer class="playback-way better" width={state.width} height={state.height} art={better.arrows} />
          )}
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
