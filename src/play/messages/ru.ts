import type { Translation } from '../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'step.why': 'Почему?',
  'step.move': 'Какой?',
  'step.play-out': 'Смотреть',
  'step.count': 'Шаг {step} из {steps}',
  culprit: 'Уже не выиграть. Победу упустил ход {move}.',
  'named-move': '{number} ({name})',
  'plays-out': 'Вот чем это кончится.',
  estimate: '{text} Это оценка.',
  cell: 'ряд {row}, столбец {column}',
  'coach.won': 'Партия выиграна.',
  'coach.over': 'Ходов не осталось.',
  'coach.time-up': 'Время вышло.',
  'coach.no-win': 'Проверены все продолжения, и ни одно не выигрывает.',
  'coach.wins': {
    one: 'Отсюда начинается победа за {count} ход.',
    few: 'Отсюда начинается победа за {count} хода.',
    many: 'Отсюда начинается победа за {count} ходов.',
    other: 'Отсюда начинается победа за {count} хода.',
  },
  'coach.best-found': 'Здесь лучший из найденных ходов.',
  'coach.fewer-points': 'Одной причины нет: другой ход просто даёт в итоге больше очков.',
} satisfies Translation<typeof en>;
