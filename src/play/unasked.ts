// The searches that run without being asked for. The app starts them; a <tile-box> has neither.
import { effect, untracked } from '@preact/signals';
import type { Hint } from '../core/solver.ts';
import type { SolveTask } from '../host/tasks.ts';
import { messages } from '../ui/messages/index.ts';
import { type Light, WIN_MS } from './coach.ts';
import type { Play } from './play.ts';

const PAR_MS = 2500;
/** The search for a par waits until the board has come in, so that it takes no frames from that. */
const PAR_DELAY_MS = 700;

const LIGHTS: Record<Hint['kind'], Light> = { winning: 'yes', lost: 'no', guess: 'unknown' };

async function updateLight(play: Play, signal: AbortSignal): Promise<void> {
  const { coach } = play;
  const status = play.status.peek();
  if (status !== 'playing') {
    coach.light.value = status === 'won' ? 'yes' : 'no';
    return;
  }
  play.act((attempt) => attempt.watchLight());
  const hint = await coach.search({ goal: 'clear' }, WIN_MS, signal).catch(() => undefined);
  if (signal.aborted) return;
  if (hint?.kind === 'winning') play.learnLine(hint.moves);
  if (hint?.kind === 'lost') play.venue.announce(messages(play.venue)('light.lost'));
  coach.light.value = LIGHTS[hint?.kind ?? 'guess'];
}

/** Keeps “Can I still win?” up to date while it is switched on, until the returned function is called. */
export function runLight(play: Play): () => void {
  const { coach, line, status, view } = play;
  return effect(() => {
    const stopper = new AbortController();
    const isOn =
      coach.isOffered && coach.lightOn.value && view.coaching?.hasLight && line.value !== undefined && status.value;
    coach.light.value = isOn ? 'thinking' : undefined;
    if (isOn) untracked(() => updateLight(play, stopper.signal));
    return () => stopper.abort();
  });
}

async function findPar(play: Play, signal: AbortSignal): Promise<void> {
  const { parGoal: goal, par, record } = play.attempt;
  if (!goal || par !== undefined) return;
  const { game, board } = record.save;
  const job = { game, task: 'solve', input: { board, goal } };
  const solution = await play.surroundings.search<SolveTask>(job, { ms: PAR_MS, signal });
  if (signal.aborted) return;
  const { reason } = solution;
  if (reason) play.say(play.venue.wordCode(reason.code, reason.params) ?? reason.text, 'bad');
  play.act((attempt) => attempt.learnPar(solution));
}

/** Searches for the board's par, if it has one that is not known yet. The returned function calls that off. */
export function seekPar(play: Play): () => void {
  const stopper = new AbortController();
  // A game without a par is still whole, and the next visit tries again.
  const timer = setTimeout(() => findPar(play, stopper.signal).catch(() => {}), PAR_DELAY_MS);
  return () => {
    clearTimeout(timer);
    stopper.abort();
  };
}
