import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'from.review': 'Позиция перед вашей ошибкой.',
  'from.due': 'Здесь вы уже ошибались. Позиций на сегодня: {count}.',
  'from.dealt': 'Одна ловушка, уровень {level} из {most}.',
  'from.waiting': 'Ошибок, которые вернутся в другой день: {count}.',
  dealing: 'Готовим ловушку…',
  'none-found': 'Не удалось вовремя найти позицию.',
  'ask.win': 'Найдите ход, который сохраняет лучший путь к победе.',
  'ask.best': 'Найдите лучший ход.',
  judging: 'Проверяем ход…',
  right: 'Верно! Лучше здесь не сыграть.',
  loses: 'Так победа теряется.',
  costly: 'Цена этого хода: {cost}.',
  aside: 'Это не ответ. Сделайте ход вперёд.',
  unsure: 'Решатель не успел оценить этот ход. Попробуйте другой.',
  again: 'Ещё раз',
  answer: 'Показать',
  'to-review': 'К разбору',
} satisfies Translation<typeof en>;
