import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Board, MarkedCells } from '../board/Board.tsx';
import type { Mark } from '../board/marks.ts';
import { Scene } from '../board/scene.ts';
import type { Reason } from '../core/reason.ts';
import type { Play } from './play.ts';
import { cellsOf, followCells } from './reasons.ts';

/** The pause before each move: long enough to follow, and shorter where the line would take too long. */
const pauseFor = (moves: number): number => Math.min(600, 5000 / moves);

/** Plays a reason's line on a board of its own, over the game's. A tap on it goes back to the game. */
export function PlayOut({ play, reason }: { play: Play; reason: Reason }): JSX.Element {
  const { view, venue } = play;
  const start = play.state.peek();
  const scene = useMemo(() => new Scene(view.look, venue, start), [reason]);
  const [marks, setMarks] = useState<readonly Mark[]>([]);
  useEffect(() => {
    const { line = [] } = reason;
    let isShown = true;
    (async () => {
      for (const move of line) {
        await new Promise((resolve) => setTimeout(resolve, pauseFor(line.length)));
        if (!isShown) return;
        await scene.play(view.game.apply(scene.state.peek(), move));
      }
      const cells = followCells(view.look, cellsOf(reason.cells), [start, scene.state.peek()], venue);
      setMarks([{ kind: 'fault', cells }]);
    })();
    return () => {
      isShown = false;
    };
  }, [scene]);
  return (
    <div class="table-top play-out">
      <MarkedCells.Provider value={marks}>
        <Board scene={scene} onCell={() => play.coach.dismiss()} />
      </MarkedCells.Provider>
    </div>
  );
}
