import './loops.css';
import type { JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { Board, focusCell, Layer } from '../../board/Board.tsx';
import { letterOf } from '../../board/keys.ts';
import { type Cell, cellAt, cellsAt, heartOf, indexOf } from '../../core/grid.ts';
import { parseShift } from '../../games/loops/shifts.ts';
import { BOTTOM, beyond, LEFT, RIGHT, TOP } from '../../games/loops/sides.ts';
import type { Direction, Shift } from '../../games/loops/state.ts';
import { Arrows } from './Arrows.tsx';
import { LineDrag, SLIP } from './drag.ts';
import { Guide } from './Guide.tsx';
import { listedMove } from './MoveList.tsx';
import { type LoopsPlay, playCell, playShift } from './moves.ts';
import { looksOf, priceTag } from './tiles.ts';

const BY_ARROW: Readonly<Record<string, Direction>> = { ArrowRight: 'R', ArrowLeft: 'L', ArrowUp: 'U', ArrowDown: 'D' };
const BY_LETTER: Readonly<Record<string, Direction>> = { d: 'R', a: 'L', w: 'U', s: 'D' };
const SIDE_OF = { R: RIGHT, L: LEFT, U: TOP, D: BOTTOM };

/** The arrows to light: a hint's, or those that a lesson points out. */
function advisedMoves(play: LoopsPlay): readonly string[] {
  const moves = play.coach.hint.value?.moves;
  if (moves) return play.state.value.mode === 'arcade' ? moves.filter(parseShift) : moves.slice(0, 1);
  const listed = listedMove(play);
  return listed ? [listed] : play.taughtMoves;
}

export function Table({ play }: { play: LoopsPlay }): JSX.Element {
  const state = play.state.value;
  const grid = useRef<HTMLDivElement>(null);
  const drag = useMemo(() => new LineDrag(play), [play]);
  const [hovered, setHovered] = useState<Cell>();

  function onKey(event: KeyboardEvent, cell: Cell): boolean {
    const direction = event.shiftKey && BY_ARROW[event.key] ? BY_ARROW[event.key] : BY_LETTER[letterOf(event)];
    if (!direction || play.status.peek() !== 'playing') return false;
    const shift: Shift = { direction, line: direction === 'R' || direction === 'L' ? cell.y : cell.x };
    // The focus rides along with its tile.
    const next = cellAt(state, beyond(state, indexOf(state, cell), SIDE_OF[direction]));
    if (playShift(play, shift)) focusCell(grid.current, next);
    return true;
  }

  const ended = play.status.value !== 'playing';
  const shape =
    hovered && state.mode === 'arcade' && !ended ? looksOf(state)[indexOf(state, hovered)]?.shape : undefined;
  const heart = shape && !shape.closed && shape.cells.length > 1 && heartOf(cellsAt(state, shape.cells));
  const advised = advisedMoves(play);
  // Shifts leave the arrows as they are.
  const arrows = useMemo(
    () => (
      <Arrows
        state={state}
        venue={play.venue}
        ended={ended}
        advised={advised}
        onShift={(shift) => playShift(play, shift)}
      />
    ),
    [play, ended, advised.join()],
  );
  return (
    <>
      <Board
        scene={play.scene}
        gridRef={grid}
        highlights={{ 'loops-chosen': shape && cellsAt(state, shape.cells) }}
        onCell={(cell, kind) => playCell(play, cell, kind === 'key')}
        onHover={state.mode === 'arcade' ? setHovered : undefined}
        onDrag={drag.follow}
        slip={SLIP}
        onKey={onKey}
      >
        {heart && !play.scene.busy.value && (
          <Layer
            width={state.width}
            height={state.height}
            art={`<g transform="translate(${heart.x * 100} ${heart.y * 100})">${priceTag(shape, play.venue)}</g>`}
          />
        )}
        {arrows}
      </Board>
      <Guide play={play} />
    </>
  );
}
