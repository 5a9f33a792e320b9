import type { ComponentType, JSX } from 'preact';
import { hasPage } from '../contract/addresses.ts';
import { cardOf } from '../contract/cards.ts';
import { dressedFor } from '../contract/dressing.ts';
import type { AppView, GamePageProps } from '../contract/view.ts';
import { isPlayRoute } from '../pages/game/open.ts';
import { gameScreen } from '../pages/game/screen.tsx';
import { findSave } from '../progress/saves.ts';
import type { Route } from '../router/route.ts';
import { messagesReady } from '../ui/venue.ts';
import { LoadFailed, NotFound } from '../widgets/Trouble.tsx';
import { Home } from './home/Home.tsx';

/** What a route shows, in which game's mood. */
export interface Screen {
  readonly content: JSX.Element;
  readonly view?: AppView;
}

/** The pages that every game has, at `#/GAME/NAME`. */
const GAME_PAGES: Readonly<Record<string, () => Promise<ComponentType<GamePageProps>>>> = {
  levels: () => import('../pages/course/LevelsPage.tsx').then((module) => module.LevelsPage),
  rules: () => import('../pages/rules/Rules.tsx').then((module) => module.Rules),
  recent: () => import('../pages/recent/Recent.tsx').then((module) => module.Recent),
  daily: () => import('../pages/daily/Daily.tsx').then((module) => module.Daily),
  records: () => import('../pages/records/Records.tsx').then((module) => module.Records),
  review: () => import('../pages/review/Review.tsx').then((module) => module.Review),
  watch: () => import('../pages/review/Watch.tsx').then((module) => module.Watch),
  compare: () => import('../pages/review/Compare.tsx').then((module) => module.Compare),
  follow: () => import('../pages/review/Follow.tsx').then((module) => module.Follow),
  practice: () => import('../pages/practice/Practice.tsx').then((module) => module.Practice),
  edit: () => import('../pages/editor/Editor.tsx').then((module) => module.Editor),
  'my-levels': () => import('../pages/editor/MyLevels.tsx').then((module) => module.MyLevels),
};

/** The pages that belong to no game, at `#/NAME`. */
const PAGES: Readonly<Record<string, (route: Route) => Promise<JSX.Element>>> = {
  settings: () => import('../pages/settings/page.tsx').then(({ SettingsPage }) => <SettingsPage />),
  pack: (route) => import('../pages/pack/PackPage.tsx').then(({ packScreen }) => packScreen(route)),
  make: (route) => import('../pages/make/MakePage.tsx').then(({ makeScreen }) => makeScreen(route)),
  screenshot: (route) =>
    import('../pages/screenshot/ScreenshotPage.tsx').then(({ ScreenshotPage }) => (
      <ScreenshotPage key={route} route={route} />
    )),
};

/** A view in the art of the game or the board that a route names. */
async function dressedAt(view: AppView, { query }: Route): Promise<AppView> {
  const saved = query.has('attempt') ? await findSave(view.game.id, query.get('attempt')) : undefined;
  const board = saved?.save.board ?? query.get('board');
  return board === null ? view : dressedFor(view, board, saved?.origin);
}

const own = <Value,>(table: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

async function findScreen(route: Route): Promise<Screen> {
  const [first, page] = route.path;
  if (first === undefined) return { content: <Home /> };
  const screen = own(PAGES, first);
  if (screen) return { content: await screen(route) };
  const plain = await cardOf(first)?.load();
  if (!plain) return { content: <NotFound /> };
  if (isPlayRoute(route)) return gameScreen(plain, route);
  const view = await dressedAt(plain, route);
  const Page = await (own(view.pages, page)?.load ?? (hasPage(view, page) ? own(GAME_PAGES, page) : undefined))?.();
  return { view, content: Page ? <Page key={route} view={view} route={route} /> : <NotFound /> };
}

/** Loads all that a route needs, so that the page changes in one step. */
export async function loadScreen(route: Route): Promise<Screen> {
  const screen = await findScreen(route).catch((error: unknown): Screen => ({ content: <LoadFailed error={error} /> }));
  await messagesReady();
  return screen;
}
