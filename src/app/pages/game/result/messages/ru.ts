import type { Translation } from '../../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  score: 'Очки',
  turns: 'Ходы',
  ms: 'Время',
  best: 'Ваш рекорд',
  'new-best': 'Новый рекорд!',
  streak: 'Серия',
  challenge: 'Сыграете лучше на том же поле?',
  friend: 'Ваш друг: {result}. Сравнить',
} satisfies Translation<typeof en>;
