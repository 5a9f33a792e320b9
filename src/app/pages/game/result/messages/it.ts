import type { Translation } from '../../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  score: 'Punti',
  turns: 'Mosse',
  ms: 'Tempo',
  best: 'Il tuo record',
  'new-best': 'Nuovo record!',
  streak: 'Serie',
} satisfies Translation<typeof en>;
