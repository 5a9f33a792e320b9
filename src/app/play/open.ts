import { hashText } from '../../core/chance.ts';
import { Session } from '../../core/session.ts';
import { readMoves } from '../shell/link-moves.ts';
import { hrefOf, type Route, renameRoute } from '../shell/route.ts';
import { begin, beginFree, bringBack, hrefOfSave } from './begin.ts';
import { Play } from './play.ts';
import { isDate, listSaves, type Origin, positionOf, type SavedGame, slotOf } from './saves.ts';
import type { GameView } from './view.ts';

/** The current game of a slot. One that has ended comes back only where `evenEnded` says so. */
async function current(view: GameView, slot: string, evenEnded: boolean): Promise<SavedGame | undefined> {
  const saved = (await listSaves(view.game.id, slot)).find((each) => positionOf(view.game, each));
  return evenEnded || saved?.status === 'playing' ? saved : undefined;
}

/** Whether a route is reloaded, or come back to from its game's review, and so shows a game that has ended. */
const isReturn = ({ arrival, previous = '' }: Route): boolean =>
  arrival === 'load' || /^#\/\w+\/(review|watch)\?/.test(previous);

async function openLink(view: GameView, board: string, route: Route): Promise<SavedGame> {
  const listed = route.query.get('moves') ?? undefined;
  const moves = listed === undefined ? undefined : readMoves(listed);
  const text = `${new Session(view.game, board).board}${listed === undefined ? '' : ` ${listed}`}`;
  const origin: Origin = {
    kind: 'link',
    key: [0, 1].map((salt) => (hashText(text, salt) >>> 0).toString(36)).join(''),
  };
  if (moves && route.query.has('afresh')) {
    renameRoute(hrefOf(view.game.id, { board, moves: listed }));
    return begin(view, origin, { board }, moves);
  }
  return (await current(view, slotOf(origin), isReturn(route))) ?? begin(view, origin, { board }, moves);
}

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
