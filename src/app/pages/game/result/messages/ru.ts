import type { Translation } from '../../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  score: 'Очки',
  turns: 'Ходы',
  ms: 'Время',
  best: 'Ваш рекорд',
  'new-best': 'Новый рекорд!',
  streak: 'Серия',
} satisfies Translation<typeof en>;
