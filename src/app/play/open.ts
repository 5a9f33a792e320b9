import { hashText } from '../../core/chance.ts';
import { coreError } from '../../core/core-errors.ts';
import { TileboxError } from '../../core/errors.ts';
import type { Deal } from '../../core/game.ts';
import { replay } from '../../core/replay.ts';
import { Session } from '../../core/session.ts';
import type { DealTask } from '../../host/tasks.ts';
import { go, hrefOf, type Route, renameRoute } from '../shell/route.ts';
import { Play } from './play.ts';
import { keyOf, listSaves, type Origin, pruneSaves, type SavedGame, saves, slotOf } from './saves.ts';
import type { GameView } from './view.ts';

export type FreeOrigin = Extract<Origin, { kind: 'free' }>;

/** A link may carry this many characters of moves. */
const LONGEST_MOVES = 1_048_576;

const randomId = (): string => [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join('');

let lastOpened = 0;

/** Now, but later than every game in the slot, even if the device's clock was put back. */
function openingTime(slotGames: readonly SavedGame[]): number {
  lastOpened = Math.max(Date.now(), lastOpened + 1, (slotGames[0]?.opened ?? 0) + 1);
  return lastOpened;
}

/** Saves a new game as the current one of its slot. One that is given `moves`, even none, counts as helped. */
async function begin(view: GameView, origin: Origin, deal: Deal, moves?: readonly string[]): Promise<SavedGame> {
  const session = new Session(view.game, deal.board);
  // Replayed first for the error, which names the move.
  replay(view.game, session.state, moves ?? []);
  for (const move of moves ?? []) session.play(move);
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
  pruneSaves(view.game.id);
  return saved;
}

async function deal(view: GameView, { preset, settings }: FreeOrigin): Promise<Deal> {
  const input = { preset, settings, seed: randomId() };
  if (!settings) return view.game.deal(input);
  // A custom board may be huge, and slow to deal.
  const { runJob } = await import('../search/jobs.ts');
  return runJob<DealTask>({ game: view.game.id, task: 'deal', input });
}

/** The kind of game that “New game” deals when the player has not chosen. */
async function usualOrigin(view: GameView): Promise<FreeOrigin> {
  const last = (await listSaves(view.game.id, 'free'))[0]?.origin;
  if (last?.kind === 'free' && Object.hasOwn(view.game.presets, last.preset)) return last;
  return { kind: 'free', preset: view.defaultPreset?.() ?? Object.keys(view.game.presets)[0] };
}

async function beginFree(view: GameView, chosen?: FreeOrigin): Promise<SavedGame> {
  const origin = chosen ?? (await usualOrigin(view));
  return begin(view, origin, await deal(view, origin));
}

/** Deals a game of free play and goes to it. The game that it replaces stays under “Recent”. */
export async function newGame(view: GameView, origin?: FreeOrigin): Promise<void> {
  await beginFree(view, origin);
  go(hrefOf(view.game.id));
}

/** Starts the same board afresh, as a game of its own, and shows it at the current route. */
export async function tryAgain({ view, saved }: Play): Promise<void> {
  const { origin, save, solution, sawSolver } = saved.peek();
  // A course's level is there to be learnt and then won unaided.
  await begin(view, origin, { board: save.board, solution }, sawSolver && origin.kind !== 'course' ? [] : undefined);
  go(location.hash);
}

/** The route at which a saved game is played. */
export function hrefOfSave({ origin, save, id }: SavedGame): string {
  if (origin.kind === 'free') return hrefOf(save.game);
  if (origin.kind === 'course') return hrefOf(`${save.game}/level/${origin.level}`);
  return hrefOf(origin.kind === 'daily' ? `${save.game}/daily/${origin.date}` : `${save.game}/game/${id}`);
}

/** Makes a saved game the current one of its slot again. */
async function bringBack(saved: SavedGame): Promise<SavedGame> {
  const opened = openingTime(await listSaves(saved.save.game, slotOf(saved.origin)));
  const current = { ...saved, opened, updated: Date.now() };
  saves.put(keyOf(current), current);
  return current;
}

/** Whether this version's rules can still open a save. One that they cannot is left as it is. */
function opens(view: GameView, saved: SavedGame): boolean {
  try {
    return Boolean(new Session(view.game, saved.save.position));
  } catch (error) {
    if (error instanceof TileboxError) return false;
    throw error;
  }
}

/** The current game of a slot. One that has ended comes back only where `evenEnded` says so. */
async function current(view: GameView, slot: string, evenEnded: boolean): Promise<SavedGame | undefined> {
  const saved = (await listSaves(view.game.id, slot)).find((each) => opens(view, each));
  return evenEnded || saved?.status === 'playing' ? saved : undefined;
}

/** Whether a route is reloaded, or come back to from its game's review, and so shows a game that has ended. */
const isReturn = ({ arrival, previous = '' }: Route): boolean =>
  arrival === 'load' || /^#\/\w+\/(review|watch)\?/.test(previous);

async function openLink(view: GameView, board: string, route: Route): Promise<SavedGame> {
  const listed = route.query.get('moves') ?? undefined;
  if (listed && listed.length > LONGEST_MOVES) throw coreError('text.too-long');
  const text = `${new Session(view.game, board).board}${listed === undefined ? '' : ` ${listed}`}`;
  const origin: Origin = {
    kind: 'link',
    key: [0, 1].map((salt) => (hashText(text, salt) >>> 0).toString(36)).join(''),
  };
  const moves = listed?.split(/\s+/).filter(Boolean);
  if (moves && route.query.has('afresh')) {
    renameRoute(hrefOf(view.game.id, { board, moves: listed }));
    return begin(view, origin, { board }, moves);
  }
  return (await current(view, slotOf(origin), isReturn(route))) ?? begin(view, origin, { board }, moves);
}

const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(`${text}T00:00Z`).toJSON()?.startsWith(text) === true;

async function openSaved(view: GameView, route: Route): Promise<SavedGame | undefined> {
  const [, page, name] = route.path;
  const board = route.query.get('board');
  if (!page && board !== null) return openLink(view, board, route);
  if (!page) return (await current(view, 'free', true)) ?? beginFree(view);
  if (page === 'game') {
    const saved = (await listSaves(view.game.id)).find(({ id }) => id === name);
    if (saved) renameRoute(hrefOfSave(saved));
    return saved && bringBack(saved);
  }
  if (page === 'daily') {
    if (!isDate(name)) return undefined;
    const origin: Origin = { kind: 'daily', date: name };
    return (await current(view, slotOf(origin), true)) ?? begin(view, origin, await view.daily(name));
  }
  const level = (await view.course?.())?.levels.find(({ id }) => id === name);
  const origin: Origin = { kind: 'course', level: name };
  return level && ((await current(view, slotOf(origin), isReturn(route))) ?? begin(view, origin, level));
}

/** Whether a route below `#/GAME` is one at which a game is played. */
export const isPlayRoute = ({ path: [, page, name] }: Route): boolean =>
  !page || (name !== undefined && ['level', 'daily', 'game'].includes(page));

/** Resumes or starts the game that a route names; `undefined` if there is none such. Bad board text throws. */
export async function openPlay(view: GameView, route: Route): Promise<Play | undefined> {
  const saved = await openSaved(view, route);
  if (!saved) return undefined;
  const { origin } = saved;
  const course = origin.kind === 'course' ? await view.course?.() : undefined;
  const level = course?.levels.find(({ id }) => origin.kind === 'course' && id === origin.level);
  return new Play(view, saved, course && level && { course, level });
}
