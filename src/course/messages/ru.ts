import type { Translation } from '../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'need.points': { one: '{count} очко', few: '{count} очка', many: '{count} очков', other: '{count} очка' },
  'need.points-and-clear': {
    one: '{count} очко и чистое поле',
    few: '{count} очка и чистое поле',
    many: '{count} очков и чистое поле',
    other: '{count} очка и чистое поле',
  },
  'need.moves': {
    one: 'победа за {count} ход',
    few: 'победа за {count} хода',
    many: 'победа за {count} ходов',
    other: 'победа за {count} хода',
  },
  'need.no-hint': 'победа без советов',
  'need.hints': {
    one: 'не больше {count} совета',
    few: 'не больше {count} советов',
    many: 'не больше {count} советов',
    other: 'не больше {count} совета',
  },
  'need.no-aid': 'без советов и перемешиваний',
  'need.aids': 'советов и перемешиваний: не больше {count}',
  'need.no-shuffle': 'победа без перемешиваний',
  'need.shuffles': 'перемешиваний: не больше {count}',
  'need.time': 'победа с запасом в {time}',
  'need.time-no-shuffle': 'запас в {time}, не перемешивая',
  'need.win': 'пройдите уровень',
  'for-two': 'Для второй звезды: {need}',
  'for-three': 'Для третьей звезды: {need}',
  level: 'Уровень {number}',
  tally: 'Звёзд: {count} из {total}',
  'map.name': 'Карта',
  'map.start': 'Играть',
  'map.continue': 'Играть уровень {number}',
  'map.done': 'Все уровни пройдены!',
  'map.perfect': 'Все уровни и все звёзды!',
  'map.not-saved': 'Здесь браузер не даёт сохранять игру, поэтому звёзды останутся, только пока она открыта.',
  sound: 'Звук',
} satisfies Translation<typeof en>;
