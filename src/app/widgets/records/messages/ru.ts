import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'records.none': 'Здесь появятся ваши партии, победы и лучшие результаты.',
  'records.unplayed': 'Ещё не сыграно',
  'records.games': 'Партии',
  'records.wins': 'Победы',
  'records.score': 'Лучший счёт',
  'records.time': 'Лучшее время',
  'records.turns': 'Минимум ходов',
  'records.own': 'Без помощи',
  'records.helped': 'С помощью',
  'records.chart-score': 'Счёт в последних партиях',
  'records.chart-time': 'Время последних побед',
  'records.daily': 'Задачи дня',
  'records.custom': 'Свои игры',
  'records.opened': 'Открытые поля',
  'daily.today': 'Сегодня',
  'daily.play': 'Играть',
  'daily.continue': 'Продолжить',
  'daily.see': 'Открыть',
  'daily.copy': 'Скопировать результат',
  'daily.streak': 'Серия',
  'daily.best': 'Лучшая серия',
  'daily.days': 'Сыграно дней',
  'daily.about':
    'В один и тот же день задача у всех одинаковая. Чтобы продолжить серию, откройте её в тот же день, сделайте ход до 3 часов ночи и доиграйте до конца. Начинать заново можно.',
  'daily.earlier': 'Предыдущий месяц',
  'daily.later': 'Следующий месяц',
} satisfies Translation<typeof en>;
