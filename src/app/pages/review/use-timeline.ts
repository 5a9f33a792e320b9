import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../../core/game.ts';
import { runTimed } from '../../../host/timed.ts';
import { readMoves } from '../../router/moves.ts';
import { layOut, type Timeline } from './timeline.ts';

interface LaidOut {
  readonly timeline?: Timeline;
  readonly error?: unknown;
}

/** The timeline of a board and a list of moves, or why there is none. It is empty for `undefined`, and at first. */
export function useTimeline(game: Game, board: string, listed: string | undefined): LaidOut {
  const [laidOut, setLaidOut] = useState<LaidOut & { listed: string }>();
  useEffect(() => {
    if (listed === undefined) return;
    const stopper = new AbortController();
    const { signal } = stopper;
    const tell = (news: LaidOut): void => void (signal.aborted || setLaidOut({ ...news, listed }));
    runTimed((context) => layOut(game, { board, moves: readMoves(listed) }, context), { signal }).then(
      (timeline) => tell({ timeline }),
      (error: unknown) => tell({ error }),
    );
    return () => stopper.abort();
  }, [game, board, listed]);
  return laidOut && laidOut.listed === listed ? laidOut : {};
}
