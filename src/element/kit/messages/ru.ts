import type { Translation } from '../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  moves: 'Ходы',
  selected: 'Выбрано: {name}.',
  moved: 'Ход сделан. Счёт: {score}.',
  won: 'Победа!',
  over: 'Игра окончена',
  'hint.cells': 'Попробуйте обведённые клетки.',
  'hint.move': 'Попробуйте ход {move}.',
  'hint.named': 'Попробуйте так: {name}',
  'hint.lost': 'Эту позицию уже не выиграть.',
} satisfies Translation<typeof en>;
