import { hasWin } from '../../../games/loops/state.ts';
import type { SolveTask } from '../../../host/tasks.ts';
import { wordCode } from '../../i18n/catalogue.ts';
import { runJob } from '../../search/jobs.ts';
import type { LoopsPlay } from './moves.ts';

const SEARCH_MS = 2500;

/** The fewest moves known to win from the start: a course level's own, or the best that any search has found. */
export function parOf({ onCourse, saved }: LoopsPlay): number | undefined {
  const { extra, plan } = saved.value;
  const found = typeof extra.par === 'number' ? Math.min(extra.par, plan?.length ?? Infinity) : undefined;
  return onCourse?.level.solution?.length ?? found;
}

/** Has the solver find a par, once for each game, until the returned function is called. */
export function findPar(play: LoopsPlay): () => void {
  const stopper = new AbortController();
  const { signal } = stopper;
  async function search(): Promise<void> {
    const { save, solution } = play.saved.peek();
    const job = { game: save.game, task: 'solve', input: { board: save.board } };
    const { result, moves, reason } = await runJob<SolveTask>(job, { ms: SEARCH_MS, signal });
    if (signal.aborted) return;
    if (reason) play.say(wordCode(reason.code) ?? reason.text, 'bad');
    const line = result === 'solved' && moves.length < (solution?.length ?? Infinity) ? moves : solution;
    const { extra, plan } = play.saved.peek();
    // Hints then lead to par, unless they have already set out on another line.
    if (line) play.keep({ extra: { ...extra, par: line.length }, plan: plan ?? line });
  }
  // A game without a par is still whole, so a failed search is not worth a message.
  if (hasWin(play.state.peek()) && parOf(play) === undefined) search().catch(() => {});
  return () => stopper.abort();
}
