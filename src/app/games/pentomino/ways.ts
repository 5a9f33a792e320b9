import { pentomino } from '../../../games/pentomino/index.ts';
import { TOYS } from '../../../games/pentomino/named-sets.ts';
import { localised } from '../../contract/localised.ts';
import type { Ways } from '../../contract/ways.ts';
import { presetName } from './names.ts';

const presetsLike = (pattern: RegExp): string[] => Object.keys(pentomino.presets).filter((name) => pattern.test(name));

export const ways: Ways = {
  all: [
    {
      id: 'small',
      name: () => localised({ en: 'Small', zh: '小棋盘', ru: 'Малые', it: 'Piccole' }),
      about: {
        en: 'Five rows, with three to eleven pieces.',
        zh: '五行棋盘，用三到十一块拼板。',
        ru: 'Пять рядов, от трёх до одиннадцати фигур.',
        it: 'Cinque righe, da tre a undici pezzi.',
      },
      presets: presetsLike(/^5x(\d|1[01])$/),
    },
    {
      id: 'classic',
      name: () => localised({ en: 'Classic', zh: '经典', ru: 'Классика', it: 'Classiche' }),
      about: {
        en: 'Each board has a notebook for the solutions that you find.',
        zh: '每个棋盘都有一本解法本，记下你找到的解。',
        ru: 'У каждого поля своя тетрадь для найденных решений.',
        it: 'Ogni tavola ha un quaderno per le soluzioni che trovi.',
      },
      presets: ['henry', '6x10', '5x12', '4x15', '3x20', '8x8'],
    },
    {
      id: 'triple',
      name: () => localised({ en: 'Triples', zh: '三倍', ru: 'Утроенные', it: 'Tripli' }),
      about: {
        en: 'Build a pentomino three times as large, from nine pieces.',
        zh: '用九块拼出放大三倍的五格骨牌。',
        ru: 'Соберите из девяти фигур пентамино втрое большего размера.',
        it: 'Costruisci con nove pezzi un pentamino tre volte più grande.',
      },
      presets: presetsLike(/^triple-/),
    },
    {
      id: 'toys',
      name: () => localised({ en: 'Toys', zh: '玩具', ru: 'Игрушки', it: 'Giochi' }),
      about: {
        en: 'Lay the pieces that your card gives, and ask for a hint.',
        zh: '先摆好题卡上给出的拼块，再请求提示。',
        ru: 'Выложите фигуры, данные на карточке, и попросите подсказку.',
        it: 'Metti i pezzi dati dalla tua scheda e chiedi un suggerimento.',
      },
      presets: TOYS,
    },
    {
      id: 'calendar',
      name: () => presetName('calendar'),
      about: {
        en: 'Cover everything but today’s month and day.',
        zh: '盖住所有格子，只露出今天的月和日。',
        ru: 'Закройте всё, кроме сегодняшних месяца и числа.',
        it: 'Copri tutto tranne il mese e il giorno di oggi.',
      },
      presets: ['calendar'],
    },
  ],
  caption: (preset) => [presetName(preset)],
};
