import type { GameCard } from '../../contract/cards.ts';
import cover from './cover.svg';

export const card: GameCard = {
  id: 'loops',
  name: { en: 'Loops', zh: '回路', ru: 'Петли', it: 'Anelli' },
  tagline: {
    en: 'Slide rows and columns until every line closes.',
    zh: '滑动行与列，让每条线都闭合。',
    ru: 'Сдвигайте ряды и столбцы, пока линии не замкнутся.',
    it: 'Fai scorrere righe e colonne fino a chiudere ogni linea.',
  },
  cover,
  example: 'game: loops\nmode: puzzle\n\nc06\n390',
  shortcut: { page: 'levels', name: { en: 'Levels', zh: '关卡', ru: 'Уровни', it: 'Livelli' } },
  daily: async (date) => (await import('../../../games/loops/daily.ts')).dailyDeal(date),
  load: async () => (await import('./index.ts')).appView,
};
