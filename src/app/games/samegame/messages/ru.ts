import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  aim: 'Цель подсказок',
  'aim.clear': 'Очистить поле',
  'aim.score': 'Набрать очки',
  preview: 'Первое касание показывает группу',
  'preset.easy': 'Лёгкая',
  'preset.phone': 'Карманная',
  'preset.medium': 'Средняя',
  'preset.standard': 'Стандарт',
  'preset.large': 'Большая',
  'setting.size': 'Размер',
  'setting.colours': 'Число цветов',
  'setting.winnable': 'Можно очистить',
  'setting.group': 'Наименьшая группа',
  'setting.scoring': 'Очки за n шариков',
  'setting.bonus': 'Бонус за очистку',
  'setting.penalty': 'Штраф в конце',
  'choice.scoring.popstar': '5n² (PopStar)',
  'choice.penalty.colour': 'За каждый цвет',
  'choice.penalty.none': 'Нет',
  'key.next': 'Перейти к следующей группе',
  'rules.groups': 'Уберите группу',
  'rules.groups-text':
    'Шарики одного цвета, которые соприкасаются сторонами, образуют группу. Выберите группу из двух и более шариков: она исчезнет, а шарики над ней упадут.',
  'rules.columns': 'Столбцы смыкаются',
  'rules.columns-text': 'Когда столбец пустеет, столбцы справа сдвигаются влево. Отдельные шарики вбок не скатываются.',
  'rules.points': 'Копите один цвет',
  'rules.points-text':
    'Группа из n шариков даёт (n−2)² очков: за 3 шарика — 1, за 12 — 100, за 42 — 1600. Поэтому не трогайте один цвет и убирайте всё, что его разделяет. Планка — это счёт решателя на вашем поле.',
  'rules.end': 'Конец игры',
  'rules.end-text':
    'За пустое поле даётся ещё 1000 очков, и любую раздачу можно очистить, если вы не выбрали иное. Если шарики остались, а групп нет, каждый цвет с n > 2 шариками отнимает (n−2)². Здесь красный отнимает 4, а синий — 1.',
} satisfies Translation<typeof en>;
