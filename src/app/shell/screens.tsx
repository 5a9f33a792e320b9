import type { ComponentType, JSX } from 'preact';
import { hasPage } from '../contract/addresses.ts';
import { cardOf } from '../contract/cards.ts';
import type { AppView, GamePageProps } from '../contract/view.ts';
import { gameScreen } from '../pages/game/screen.tsx';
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
  edit: () => import('../pages/editor/Editor.tsx').then((module) => module.Editor),
  'my-levels': () => import('../pages/editor/MyLevels.tsx').then((module) => module.MyLevels),
};

const own = <Value,>(table: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

async function findScreen(route: Route): Promise<Screen> {
  const [first, page] = route.path;
  if (first === undefined) return { content: <Home /> };
  if (first === 'settings') {
    const { SettingsPage } = await import('../pages/settings/page.tsx');
    return { content: <SettingsPage /> };
  }
  const card = cardOf(first);
  if (!card) return { content: <NotFound /> };
  const view = await card.load();
  const played = await gameScreen(view, route);
  if (played) return { view, content: played };
  const Page = await (own(view.pages, page)?.load ?? (hasPage(view, page) ? own(GAME_PAGES, page) : undefined))?.();
  return { view, content: Page ? <Page key={route} view={view} route={route} /> : <NotFound /> };
}

/** Loads all that a route needs, so that the page changes in one step. */
export async function loadScreen(route: Route): Promise<Screen> {
  const screen = await findScreen(route).catch((error: unknown): Screen => ({ content: <LoadFailed error={error} /> }));
  await messagesReady();
  return screen;
}
