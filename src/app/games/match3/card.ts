import type { GameCard } from '../../contract/cards.ts';
import cover from './cover.svg';

export const card: GameCard = {
  id: 'match3',
  name: { en: 'Sweets', zh: '糖果三消', ru: 'Конфеты', it: 'Dolcetti' },
  tagline: {
    en: 'Swap sweets, line up three and set off cascades.',
    zh: '交换糖果，三个连线，引发连消。',
    ru: 'Меняйте конфеты, собирайте три в ряд и запускайте каскады.',
    it: 'Scambia i dolcetti, allineane tre e scatena le cascate.',
  },
  cover,
  example: 'game: match3\nmoves: 10\n\nr g r b\nb r y g\ny b g y',
  shortcut: { page: 'levels', name: { en: 'Campaign', zh: '闯关', ru: 'Кампания', it: 'Campagna' } },
  daily: async (date) => (await import('../../../games/match3/daily.ts')).dailyDeal(date),
  load: async () => (await import('./index.ts')).appView,
};
