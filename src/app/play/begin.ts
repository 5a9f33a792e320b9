import type { Deal } from '../../core/game.ts';
import { asMove } from '../../core/replay.ts';
import { Session } from '../../core/session.ts';
import type { DealTask } from '../../host/tasks.ts';
import { runJob } from '../search/jobs.ts';
import { go, hrefOf, route } from '../shell/route.ts';
import { randomId } from '../storage/ids.ts';
import type { Play } from './play.ts';
import { keyOf, listSaves, type Origin, pruneSaves, type SavedGame, saves, slotOf } from './saves.ts';
import type { GameView } from './view.ts';

export type FreeOrigin = Extract<Origin, { kind: 'free' }>;

let lastOpened = 0;

/** Now, but later than every game in the slot, even if the device's clock was put back. */
function openingTime(slotGames: readonly SavedGame[]): number {
  lastOpened = Math.max(Date.now(), lastOpened + 1, (slotGames[0]?.opened ?? 0) + 1);
  return lastOpened;
}

/** Saves a new game as the current one of its slot. One that is given `moves`, even none, counts as helped. */
export async function begin(view: GameView, origin: Origin, deal: Deal, moves?: readonly string[]): Promise<SavedGame> {
  const session = new Session(view.game, deal.board);
  for (const [index, move] of (moves ?? []).entries()) asMove(index, () => session.play(move));
  const opened = openingTime(await listSaves(view.game.id, slotOf(origin)));
  const saved: SavedGame = {
    id: randomId(),
    origin,
    save: session.save(),
    status: session.status,
    score: session.score,
    ...(deal.solution && { solution: deal.solution }),
    winnableAfter: deal.solution ? [0] : [],
    helped: moves !== undefined,
    hints: 0,
    elapsed: 0,
    opened,
    updated: Date.now(),
    extra: {},
  };
  saves.put(keyOf(saved), saved);
  pruneSaves(view.game);
  return saved;
}

async function deal(view: GameView, { preset, settings }: FreeOrigin): Promise<Deal> {
  // An emptied field takes a rule of the preset away, such as its clock. The dealer still needs its size and the like.
  const chosen = Object.entries(settings ?? {})
    .filter(([key, value]) => value || Object.hasOwn(view.game.format.settings, key))
    .map(([key, value]) => [key, value || undefined]);
  const input = { preset, settings: Object.fromEntries(chosen), seed: randomId() };
  if (!settings) return view.game.deal(input);
  // A custom board may be huge, and slow to deal.
  return runJob<DealTask>({ game: view.game.id, task: 'deal', input });
}

/** The kind of game that “New game” deals when the player has not chosen. */
async function usualOrigin(view: GameView): Promise<FreeOrigin> {
  const last = (await listSaves(view.game.id, 'free'))[0]?.origin;
  if (last?.kind === 'free' && Object.hasOwn(view.game.presets, last.preset)) return last;
  return { kind: 'free', preset: view.defaultPreset?.() ?? Object.keys(view.game.presets)[0] };
}

/** Deals a game of the usual kind, for a player who has none. */
export async function beginFree(view: GameView): Promise<SavedGame> {
  const origin = await usualOrigin(view);
  return begin(view, origin, await deal(view, origin));
}

/**
 * Deals a game of free play and goes to it, unless the player has gone elsewhere meanwhile.
 * The game that it replaces stays under “Recent”.
 */
export async function newGame(view: GameView, chosen?: FreeOrigin): Promise<SavedGame | undefined> {
  const askedAt = route.peek();
  const origin = chosen ?? (await usualOrigin(view));
  const dealt = await deal(view, origin);
  if (route.peek() !== askedAt) return undefined;
  const begun = await begin(view, origin, dealt);
  go(hrefOfSave(begun));
  return begun;
}

/** Starts the same board afresh, as a game of its own, and shows it. */
export async function tryAgain({ view, saved }: Play): Promise<SavedGame> {
  const old = saved.peek();
  const { origin, save, solution, sawSolver } = old;
  // A course's level is there to be learnt and then won unaided.
  const moves = sawSolver && origin.kind !== 'course' ? [] : undefined;
  const begun = await begin(view, origin, { board: save.board, solution }, moves);
  // An address that names the old game would bring that one back.
  go(location.hash === hrefOfSave(old) ? hrefOfSave(begun) : location.hash);
  return begun;
}

/** The route at which a saved game is played. */
export function hrefOfSave({ origin, save, id }: SavedGame): string {
  if (origin.kind === 'free') return hrefOf(save.game);
  if (origin.kind === 'course') return hrefOf(`${save.game}/level/${origin.level}`);
  return hrefOf(origin.kind === 'daily' ? `${save.game}/daily/${origin.date}` : `${save.game}/game/${id}`);
}

/** Makes a saved game the current one of its slot again. */
export async function bringBack(saved: SavedGame): Promise<SavedGame> {
  const opened = openingTime(await listSaves(saved.save.game, slotOf(saved.origin)));
  const current = { ...saved, opened, updated: Math.max(Date.now(), saved.updated + 1) };
  saves.put(keyOf(current), current);
  return current;
}
