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
  'open.play': 'Играть',
  'open.bad': 'Это поле не открывается',
  'game.branched': 'Эту партию продолжили в другом месте. Прежние ходы сохранены в разделе «Недавние».',
  'link.too-long': 'Это не помещается в ссылку. Наибольшее число символов: {limit}.',
  'link.local':
    'Скопирован код: у этого Tilebox нет общедоступного адреса. Получателю нужно вставить его в «Открыть поле».',
  'link.how': 'В Tilebox вставьте это в «Открыть поле»:',
  'open.label': 'Вставьте поле, ссылку или список слов либо перетащите сюда файл или снимок экрана',
  'open.file': 'Файл или снимок',
} satisfies Translation<typeof en>;
