import type { GameCard } from '../card.ts';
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
  load: async () => (await import('./view.tsx')).view,
};
