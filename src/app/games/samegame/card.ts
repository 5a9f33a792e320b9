import type { GameCard } from '../../contract/cards.ts';
import cover from './cover.svg';

export const card: GameCard = {
  id: 'samegame',
  name: { en: 'SameGame', zh: '同色消除', ru: 'SameGame', it: 'SameGame' },
  tagline: {
    en: 'Gather marbles of one colour and clear the board.',
    zh: '聚拢同色弹珠，清空整个棋盘。',
    ru: 'Собирайте шарики одного цвета и очистите поле.',
    it: 'Raduna le biglie dello stesso colore e svuota il tavolo.',
  },
  cover,
  example: 'game: samegame\n\n0112\n0122',
  shortcut: { page: 'levels', name: { en: 'Levels', zh: '关卡', ru: 'Уровни', it: 'Livelli' } },
  daily: async (date) => (await import('../../../games/samegame/daily.ts')).dailyDeal(date),
  load: async () => (await import('./index.ts')).appView,
};
