import type { Translation } from '../../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  score: 'Punti',
  turns: 'Mosse',
  ms: 'Tempo',
  best: 'Il tuo record',
  'new-best': 'Nuovo record!',
  streak: 'Serie',
  challenge: 'Sai fare di meglio sullo stesso schema?',
  friend: 'Il tuo amico: {result}. Confronta',
} satisfies Translation<typeof en>;
