import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'art.add': 'Выбрать картинки',
  'art.how': 'Или нажмите на плитку, чтобы выбрать картинку, или перетащите её туда.',
  'art.choose': 'Выбрать картинку: {name}',
  'art.remove': 'Убрать картинку: {name}',
  'art.removed': 'Картинка убрана.',
  'art.undo': 'Вернуть',
  'art.name': 'Имя',
  'art.name-of': 'Что программа чтения с экрана скажет вместо «{name}»',
  'art.no-place': 'Нет свободной плитки для {names}. Перетащите картинку на плитку, чтобы заменить прежнюю.',
  'art.background': 'Фон',
  'art.colour': 'Цвет',
  'art.own-colour': 'Как в игре',
  'art.other-colour': 'Другой цвет',
  'art.blue': 'Синий',
  'art.teal': 'Бирюзовый',
  'art.green': 'Зелёный',
  'art.orange': 'Оранжевый',
  'art.red': 'Красный',
  'art.purple': 'Фиолетовый',
} satisfies Translation<typeof en>;
