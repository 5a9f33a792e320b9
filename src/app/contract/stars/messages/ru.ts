import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  points: { one: '{count} очко', few: '{count} очка', many: '{count} очков', other: '{count} очка' },
  moves: {
    one: 'победа за {count} ход',
    few: 'победа за {count} хода',
    many: 'победа за {count} ходов',
    other: 'победа за {count} хода',
  },
  'no-hint': 'победа без советов',
  hints: 'не больше {count} советов',
  time: 'победа с запасом в {time}',
  'time-no-shuffle': 'запас в {time}, не перемешивая',
} satisfies Translation<typeof en>;
