import { cardOf } from '../games/list.ts';
import { language } from '../i18n/language.ts';
import { t } from '../shell/messages/index.ts';
import { hrefOf } from '../shell/route.ts';
import type { IconSource } from '../ui/Icon.tsx';
import type { GameView } from './view.ts';

export interface PageLink {
  readonly href: string;
  readonly icon: IconSource;
  readonly title: string;
}

/** What a game calls its course. */
export function courseName(game: string): string {
  const shortcut = cardOf(game)?.shortcut;
  return shortcut?.page === 'levels' ? shortcut.name[language.value] : t('page.levels');
}

/** The ways to a game's other pages, the most wanted first. */
export function pageLinks({ game, course, pages = {} }: GameView): PageLink[] {
  const link = (page: string, icon: IconSource, title: string): PageLink => ({
    href: hrefOf(`${game.id}/${page}`),
    icon,
    title,
  });
  return [
    ...(course ? [link('levels', 'map', courseName(game.id))] : []),
    ...Object.entries(pages).map(([name, page]) => link(name, page.icon, page.title())),
    link('daily', 'calendar', t('page.daily')),
    link('rules', 'help', t('page.rules')),
    link('records', 'trophy', t('page.records')),
    link('recent', 'clock', t('page.recent')),
    link('edit', 'edit', t('page.edit')),
  ];
}
