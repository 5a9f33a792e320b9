import { link } from '../../../games/link/index.ts';
import { localised } from '../../contract/localised.ts';
import { sizeName, type Ways } from '../../contract/ways.ts';
import { t } from './messages/index.ts';

const SHAPES = {
  phone: { en: 'Pocket', zh: '袖珍', ru: 'Малое', it: 'Tascabile' },
  wide: { en: 'Wide', zh: '宽幅', ru: 'Широкое', it: 'Largo' },
  giant: { en: 'Giant', zh: '巨型', ru: 'Огромное', it: 'Gigante' },
};

export const ways: Ways = {
  all: [
    {
      id: 'easy',
      name: () => t('choice.difficulty.easy'),
      about: {
        en: 'No clock, and plenty of open pairs.',
        zh: '不计时，可连的对子很多。',
        ru: 'Без часов, открытых пар много.',
        it: 'Senza orologio, con tante coppie libere.',
      },
      presets: ['phone-easy', 'easy'],
    },
    {
      id: 'medium',
      name: () => t('choice.difficulty.medium'),
      about: {
        en: 'No clock. Every board can be cleared.',
        zh: '不计时。每个棋盘都能清空。',
        ru: 'Без часов. Любое поле можно очистить.',
        it: 'Senza orologio. Ogni tavolo si può svuotare.',
      },
      presets: ['phone', 'medium', 'giant'],
    },
    {
      id: 'hard',
      name: () => t('choice.difficulty.hard'),
      about: {
        en: 'Few pairs are open, and their order matters.',
        zh: '可连的对子很少，顺序很重要。',
        ru: 'Открытых пар мало, и порядок важен.',
        it: 'Poche coppie libere, e l’ordine conta.',
      },
      presets: ['phone-hard', 'hard'],
    },
    {
      id: 'gravity',
      name: () => t('setting.gravity'),
      about: {
        en: 'After each pair, the tiles above it fall.',
        zh: '每消去一对，上方的牌就会落下。',
        ru: 'После каждой пары плитки над ней падают.',
        it: 'Dopo ogni coppia, le tessere sopra cadono.',
      },
      presets: ['phone-falling', 'falling'],
    },
  ],
  caption: (preset) => [
    localised(preset.startsWith('phone') ? SHAPES.phone : preset === 'giant' ? SHAPES.giant : SHAPES.wide),
    sizeName(link.presets[preset].size),
  ],
  pictureSettings: () => ({ winnable: 'no' }),
};
