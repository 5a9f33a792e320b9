import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  points: { one: '{count} punto', other: '{count} punti' },
  moves: { one: 'vinci in {count} mossa', other: 'vinci entro {count} mosse' },
  'no-hint': 'vinci senza aiuti',
  hints: 'al massimo {count} aiuti',
  time: 'vinci con {time} di anticipo',
  'time-no-shuffle': '{time} di anticipo, senza mescolare',
} satisfies Translation<typeof en>;
