import type { AttemptRecord } from '../../attempt/record.ts';
import type { IconSource } from '../../ui/Icon.tsx';
import { hrefOf } from '../router/route.ts';
import { t } from '../ui/messages/index.ts';
import { language } from '../ui/venue.ts';
import { cardOf } from './cards.ts';
import type { AppView } from './view.ts';

export interface PageLink {
  readonly href: string;
  readonly icon: IconSource;
  readonly title: string;
  /** Whether few players need it. */
  readonly isTool?: boolean;
}

export const PRACTICE_ICON = {
  path: 'M12 3a9 9 0 100 18 9 9 0 000-18M12 7.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9M12 12h.1',
};

/** In place of a level's id or a game's, it names whichever is next for the player. */
export const NEXT = 'next';

/** The route of a level of a game's own course, or of a pack. */
export const hrefOfLevel = ({ game, id }: { game: string; id: string }, pack?: string): string =>
  hrefOf(`${game}/level/${id}`, { pack });

export const hrefOfPack = (pack: string): string => hrefOf(`pack/${pack}`);

/** The route of the map of a game's own course, or of a pack. */
export const hrefOfMap = (game: string, pack?: string): string => (pack ? hrefOfPack(pack) : hrefOf(`${game}/levels`));

/** The route at which a saved game is played while it is the current one of its slot. */
export function hrefOfSave({ origin, save, id }: AttemptRecord): string {
  if (origin.kind === 'free') return hrefOf(save.game);
  if (origin.kind === 'course') return hrefOfLevel({ game: save.game, id: origin.level }, origin.pack);
  return origin.kind === 'daily' ? hrefOf(`${save.game}/daily/${origin.date}`) : hrefToResume(save.game, id);
}

/** The route that makes a saved game the current one of its slot, and shows it. */
export const hrefToResume = (game: string, id: string): string => hrefOf(`${game}/game/${id}`);

/** What a game calls its course. */
export function courseName(game: string): string {
  const shortcut = cardOf(game)?.shortcut;
  return shortcut?.page === 'levels' ? shortcut.name[language()] : t('page.levels');
}

/** Whether a game has the optional part that one of the shared pages shows. */
export function hasPage({ game, course, rules, editor }: AppView, page: string): boolean {
  const parts = { levels: course, rules, edit: editor, 'my-levels': editor, daily: cardOf(game.id)?.daily };
  return !Object.hasOwn(parts, page) || parts[page as keyof typeof parts] !== undefined;
}

/** The ways to a game's other pages, the most wanted first. */
export function pageLinks(view: AppView): PageLink[] {
  const { game, pages = {} } = view;
  const link = (page: string, icon: IconSource, title: string, isTool?: boolean): PageLink[] =>
    hasPage(view, page) ? [{ href: hrefOf(`${game.id}/${page}`), icon, title, isTool }] : [];
  return [
    link('levels', 'map', courseName(game.id)),
    ...Object.entries(pages).map(([name, page]) => link(name, page.icon, page.title(), page.isTool)),
    link('practice', PRACTICE_ICON, t('page.practice')),
    link('daily', 'calendar', t('page.daily')),
    link('rules', 'help', t('page.rules')),
    link('records', 'trophy', t('page.records')),
    link('recent', 'clock', t('page.recent')),
    link('edit', 'edit', t('page.edit'), true),
  ].flat();
}
