import { match3 } from '../../../games/match3/index.ts';
import { formatClock } from '../../../ui/i18n/clock.ts';
import { localised } from '../../contract/localised.ts';
import type { Ways } from '../../contract/ways.ts';

export const ways: Ways = {
  all: [
    {
      id: 'score',
      name: () => localised({ en: 'High score', zh: '冲高分', ru: 'На очки', it: 'A punti' }),
      about: {
        en: 'No goals: score all you can.',
        zh: '没有目标，尽量得高分。',
        ru: 'Без целей: наберите как можно больше очков.',
        it: 'Nessun obiettivo: fai più punti che puoi.',
      },
      presets: ['classic', 'moves', 'endless'],
    },
  ],
  badge(preset) {
    const { time, moves = '∞' } = match3.presets[preset];
    return time ? formatClock(Number(time) * 1000) : String(moves);
  },
};
