import type { SameGameEvent, SameGameState } from '../../../games/samegame/index.ts';
import type { SolveTask } from '../../../host/tasks.ts';
import type { Play } from '../../play/play.ts';
import { runJob } from '../../search/jobs.ts';

export type SameGamePlay = Play<SameGameState, SameGameEvent>;

const SEARCH_MS = 2000;
/** The search waits until the board has come in, so that it takes no frames from that. */
const DELAY_MS = 700;

/** The solver's score on this game's board, once it is known. */
export function parOf(play: SameGamePlay): number | undefined {
  const { par } = play.saved.value.extra;
  return typeof par === 'number' ? par : undefined;
}

async function findPar(play: SameGamePlay, signal: AbortSignal): Promise<void> {
  const input = { board: play.saved.peek().save.board, goal: 'score' } as const;
  const { score, moves } = await runJob<SolveTask>(
    { game: 'samegame', task: 'solve', input },
    { ms: SEARCH_MS, signal },
  );
  if (signal.aborted) return;
  const { extra, plan = moves } = play.saved.peek();
  // With its line as the plan, hints for score reach the par at least.
  play.keep({ extra: { ...extra, par: score }, plan });
}

/** Works out a missing par in a worker and saves it with the game, unless the returned function is called first. */
export function seekPar(play: SameGamePlay): () => void {
  const stopper = new AbortController();
  // A game goes on without a par; the next visit tries again.
  const timer = setTimeout(() => parOf(play) ?? findPar(play, stopper.signal).catch(() => undefined), DELAY_MS);
  return () => {
    clearTimeout(timer);
    stopper.abort();
  };
}
