import '../../ui/workbench.css';
import './review.css';
import type { JSX } from 'preact';
import { Board, Layer, MarkedCells, PointedCells } from '../../../board/Board.tsx';
import type { Mark } from '../../../board/marks.ts';
import type { Cell, Size } from '../../../core/grid.ts';
import type { Drawn } from './graded.ts';
import type { Player } from './player.ts';
import { pointAt } from './point-at.ts';

const NO_CELLS: readonly Cell[] = [];
const NO_MARKS: readonly Mark[] = [];

const shadeOf = ({ width, height }: Size, cells: readonly Cell[]): string =>
  `<path fill-rule="evenodd" d="M0 0h${100 * width}v${100 * height}H0z${cells.map(({ x, y }) => `M${100 * x} ${100 * y}h100v100h-100z`).join('')}"/>`;

/** The next move in words, for a viewer who follows it on another board. */
export function NextMove({ player }: { player: Player }): JSX.Element | null {
  const next = pointAt(player.view, player.scene.state.value, player.nextMove);
  return next ? <p class="card playback-next">{next.text}</p> : null;
}

/** The board of a playback, with a grade drawn on it or else the next move pointed at. `isLarge` shades all but that move. */
export function PlaybackBoard(props: { player: Player; drawn?: Drawn; isLarge?: boolean }): JSX.Element {
  const { player, drawn, isLarge } = props;
  const { view, scene } = player;
  const state = scene.state.value;
  const { width, height } = state;
  const isStill = !scene.busy.value;
  const next = isStill && !drawn ? pointAt(view, state, player.nextMove) : undefined;
  const arrows = Object.entries((isStill && drawn?.arrows) || { next: next?.arrows });
  return (
    <div
      class="workbench-board"
      style={{ '--tallness': height / width }}
      data-status={view.game.status(state)}
      data-score={state.score}
    >
      <PointedCells.Provider value={next?.cells ?? NO_CELLS}>
        <MarkedCells.Provider value={drawn?.marks ?? NO_MARKS}>
          <Board key={player} scene={scene}>
            {isLarge && next?.cells && (
              <Layer class="playback-shade" width={width} height={height} art={shadeOf(state, next.cells)} />
            )}
            {arrows.map(
              ([kind, art]) =>
                art && <Layer key={kind} class={`playback-way ${kind}`} width={width} height={height} art={art} />,
            )}
          </Board>
        </MarkedCells.Provider>
      </PointedCells.Provider>
    </div>
  );
}
