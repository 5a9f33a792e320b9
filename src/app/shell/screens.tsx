import type { ComponentType, JSX } from 'preact';
import { cardOf } from '../games/list.ts';
import { messagesReady } from '../i18n/catalogue.ts';
import { playScreen } from '../play/screen.tsx';
import type { GamePageProps, GameView } from '../play/view.ts';
import { Home } from './Home.tsx';
import type { Route } from './route.ts';
import { LoadFailed, NotFound } from './Trouble.tsx';

/** What a route shows, in which game's mood. */
export interface Screen {
  readonly content: JSX.Element;
  readonly view?: GameView;
}

/** The pages that every game has, at `#/GAME/NAME`. */
const GAME_PAGES: Readonly<Record<string, () => Promise<ComponentType<GamePageProps>>>> = {
  levels: () => import('../pages/CourseMap.tsx').then((module) => module.CourseMap),
  rules: () => import('../pages/Rules.tsx').then((module) => module.Rules),
  recent: () => import('../pages/Recent.tsx').then((module) => module.Recent),
  daily: () => import('../daily/Daily.tsx').then((module) => module.Daily),
  records: () => import('../records/Records.tsx').then((module) => module.Records),
  review: () => import('../review/Review.tsx').then((module) => module.Review),
  watch: () => import('../review/Watch.tsx').then((module) => module.Watch),
  edit: () => import('../editor/Editor.tsx').then((module) => module.Editor),
  'my-levels': () => import('../editor/MyLevels.tsx').then((module) => module.MyLevels),
};

const own = <Value,>(table: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

async function findScreen(route: Route): Promise<Screen> {
  const [first, page] = route.path;
  if (first === undefined) return { content: <Home /> };
  if (first === 'settings') {
    const { SettingsPage } = await import('../settings/page.tsx');
    return { content: <SettingsPage back={route.previous ?? '#/'} /> };
  }
  const card = cardOf(first);
  if (!card) return { content: <NotFound /> };
  const view = await card.load();
  const played = await playScreen(view, route);
  if (played) return { view, content: played };
  const Page = await (own(view.pages, page)?.load ?? own(GAME_PAGES, page))?.();
  return { view, content: Page ? <Page key={route} view={view} route={route} /> : <NotFound /> };
}

/** Loads all that a route needs, so that the page changes in one step. */
export async function loadScreen(route: Route): Promise<Screen> {
  const screen = await findScreen(route).catch((error: unknown): Screen => ({ content: <LoadFailed error={error} /> }));
  await messagesReady();
  return screen;
}
