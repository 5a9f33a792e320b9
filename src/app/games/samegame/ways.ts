import { localised } from '../../contract/localised.ts';
import type { Ways } from '../../contract/ways.ts';

export const ways: Ways = {
  all: [
    {
      id: 'classic',
      name: () => localised({ en: 'Classic', zh: '经典', ru: 'Классика', it: 'Classico' }),
      about: {
        en: 'Every board can be cleared. Can you beat the solver’s score?',
        zh: '每个棋盘都能清空。你能超过求解器的分数吗？',
        ru: 'Любое поле можно очистить. Обгоните решатель по очкам!',
        it: 'Ogni tavolo si può svuotare. Riesci a battere il risolutore?',
      },
      presets: ['easy', 'phone', 'medium', 'standard', 'large'],
    },
  ],
  pictureSettings: () => ({ winnable: 'no' }),
};
