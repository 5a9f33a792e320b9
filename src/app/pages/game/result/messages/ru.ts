import type { Translation } from '../../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  score: 'Очки',
  turns: 'Ходы',
  ms: 'Время',
  best: 'Ваш рекорд',
  'new-best': 'Новый рекорд!',
  streak: 'Серия',
  'for-two': 'Для второй звезды: {need}',
  'for-three': 'Для третьей звезды: {need}',
} satisfies Translation<typeof en>;
