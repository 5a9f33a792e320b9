import type { Translation } from '../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'setting.default': 'По умолчанию',
  'status.playing': 'Не окончена',
  'status.won': 'Победа',
  'status.over': 'Окончена',
  'light.switch': 'Показывать «Можно ли ещё выиграть?»',
  'page.watch': 'Смотреть решение',
  'menu.keys': 'Клавиши',
  'menu.share': 'Копировать ссылку',
  'keys.move': 'Перемещение по полю',
  'keys.enter': 'Enter, пробел',
  'keys.choose': 'Выбрать клетку',
  'recent.none': 'Здесь хранятся начатые вами партии.',
  'recent.more': 'Показать ещё',
  'open.label': 'Вставьте текст поля или ID игры либо перетащите сюда файл',
  'open.play': 'Играть',
  'open.file': 'Выбрать файл',
  'open.bad': 'Это поле не открывается',
  'game.branched': 'Эту партию продолжили в другом месте. Прежние ходы сохранены в разделе «Недавние».',
} satisfies Translation<typeof en>;
