import type { Chapters } from '../../contract/chapters.ts';

export const CHAPTERS: Chapters = {
  '1': { name: { en: 'The sweet shop', zh: '糖果小铺', ru: 'Лавка сладостей', it: 'La bottega dei dolci' } },
  '6': { name: { en: 'Biscuits and jelly', zh: '饼干与果冻', ru: 'Печенье и желе', it: 'Biscotti e gelatina' } },
  '11': { name: { en: 'Cherries and locks', zh: '樱桃与锁', ru: 'Вишни и замки', it: 'Ciliegie e lucchetti' } },
  '18': { name: { en: 'The chocolate works', zh: '巧克力工坊', ru: 'Шоколадная фабрика', it: 'La cioccolateria' } },
  '30': {
    name: { en: 'The master confectioner', zh: '甜点大师', ru: 'Мастер-кондитер', it: 'Il maestro pasticciere' },
  },
  '43': { name: { en: 'The fairground', zh: '游乐场', ru: 'Ярмарка', it: 'Il luna park' } },
  '51': {
    name: { en: 'Without end', zh: '无尽关卡', ru: 'Без конца', it: 'Senza fine' },
    about: {
      en: 'A new level is made for you each time.',
      zh: '每一关都为你新生成。',
      ru: 'Каждый следующий уровень создаётся для вас.',
      it: 'Ogni nuovo livello viene creato per te.',
    },
  },
};
