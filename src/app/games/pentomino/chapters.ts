import type { Chapters } from '../../contract/chapters.ts';

export const CHAPTERS: Chapters = {
  '5x3': {
    name: { en: 'The ladder', zh: '阶梯', ru: 'Лесенка', it: 'La scala' },
    about: {
      en: 'One more piece at each step. Any way of filling the board wins.',
      zh: '每一步多一块。怎样铺满都算赢。',
      ru: 'На каждой ступени на одну фигуру больше. Годится любое решение.',
      it: 'Un pezzo in più a ogni gradino. Ogni soluzione va bene.',
    },
  },
  'one-1': {
    name: { en: 'One answer: easy', zh: '唯一解：简单', ru: 'Одно решение: легко', it: 'Una soluzione: facile' },
    about: {
      en: 'From here on, each puzzle has exactly one answer.',
      zh: '从这里起，每道题只有一个答案。',
      ru: 'Отсюда у каждой задачи ровно одно решение.',
      it: 'Da qui in poi ogni rompicapo ha una sola soluzione.',
    },
  },
  'one-13': {
    name: { en: 'One answer: medium', zh: '唯一解：中等', ru: 'Одно решение: средне', it: 'Una soluzione: medio' },
  },
  'one-25': {
    name: { en: 'One answer: hard', zh: '唯一解：困难', ru: 'Одно решение: трудно', it: 'Una soluzione: difficile' },
  },
  'one-37': {
    name: {
      en: 'One answer: expert',
      zh: '唯一解：专家',
      ru: 'Одно решение: для знатоков',
      it: 'Una soluzione: esperto',
    },
  },
};
