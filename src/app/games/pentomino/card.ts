import type { GameCard } from '../../contract/cards.ts';
import cover from './cover.svg';

export const card: GameCard = {
  id: 'pentomino',
  name: { en: 'Pentominoes', zh: '五格拼板', ru: 'Пентамино', it: 'Pentamini' },
  tagline: {
    en: 'Fill the board, and collect every way to do it.',
    zh: '铺满棋盘，收集每一种解法。',
    ru: 'Заполните поле и соберите все решения.',
    it: 'Riempi la tavola e colleziona tutte le soluzioni.',
  },
  cover,
  example: 'game: pentomino\n\n#####\n#####\n#####',
  shortcut: { page: 'notebook', name: { en: 'Notebook', zh: '解法本', ru: 'Тетрадь', it: 'Quaderno' } },
  async found() {
    const { solutions } = await import('./notebook/store.ts');
    return (await solutions.list('')).filter(({ value }) => value.deleted === undefined).length;
  },
  daily: async (date) => (await import('../../../games/pentomino/daily.ts')).dailyDeal(date),
  load: async () => (await import('./index.tsx')).appView,
};
