import type { GameCard } from '../../contract/cards.ts';
import cover from './cover.svg';

export const card: GameCard = {
  id: 'link',
  name: { en: 'Link', zh: '连连看', ru: 'Пары', it: 'Coppie' },
  tagline: {
    en: 'Join twin tiles with two turns at most.',
    zh: '最多转两次弯，连起相同的牌。',
    ru: 'Соединяйте одинаковые плитки: не больше двух поворотов.',
    it: 'Unisci le tessere uguali con due curve al massimo.',
  },
  cover,
  example: 'game: link\n\n1 . . 3\n3 2 1 2',
  shortcut: { page: 'levels', name: { en: 'Journey', zh: '闯关', ru: 'Путешествие', it: 'Viaggio' } },
  daily: async (date) => (await import('../../../games/link/daily.ts')).dailyDeal(date),
  load: async () => (await import('./index.ts')).appView,
};
