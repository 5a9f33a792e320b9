import type { Translation } from '../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'pack.corrected': 'Это исправленная версия. Ваши звёзды сохранены.',
  'pack.earlier': 'У вас уже есть более новая версия этого набора, она остаётся.',
  'pack.use-earlier': 'Взять эту',
  'pack.pasted': 'Мои поля',
  'pack.name': 'Набор',
  'pack.absent': 'Этого набора нет на устройстве. Попросите ссылку или файл либо восстановите резервную копию.',
  'pack.in-bin': '«{title}» в корзине.',
  'pack.restore': 'Восстановить',
  'pack.delete': 'Удалить',
  'pack.edit': 'Изменить',
  'out.title': 'Раздать',
  'out.page': 'Готовая игра',
  'out.page-about': 'Один файл HTML. Работает без сети, на сайте школы или на itch.io.',
  'out.link': 'Ссылка',
  'out.link-about': 'Содержит весь набор и открывает его в Tilebox.',
  'out.no-link': 'В ссылку не помещаются картинки.',
  'out.zip': 'Архив zip',
  'out.zip-about': 'Обычный текст и картинки: можно править или открыть в Tilebox.',
  'out.paper': 'На бумаге',
  'out.paper-about': 'Задачи с пентамино в виде листов с ответами.',
} satisfies Translation<typeof en>;
