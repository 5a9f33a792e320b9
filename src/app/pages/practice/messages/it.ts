import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'from.review': 'La posizione prima del tuo errore.',
  'from.due': 'Qui avevi sbagliato. Posizioni rimaste oggi: {count}.',
  'from.dealt': 'Una trappola, al livello {level} su {most}.',
  'from.waiting': { one: 'Un errore tornerà un altro giorno.', other: '{count} errori torneranno un altro giorno.' },
  dealing: 'Preparo una trappola…',
  'none-found': 'Non è stata trovata una posizione in tempo.',
  'ask.win': 'Trova una mossa che tenga la via migliore per vincere.',
  'ask.best': 'Trova la mossa migliore.',
  judging: 'Controllo la tua mossa…',
  right: 'Giusto! Qui non c’è mossa migliore.',
  loses: 'Così perdi la vittoria.',
  costly: 'Così perdi {cost}.',
  aside: 'Questa non è una risposta. Prova una mossa che vada avanti.',
  unsure: 'Il risolutore non ha deciso in tempo su questa mossa. Provane un’altra.',
  again: 'Riprova',
  answer: 'Mostrami',
  'to-review': 'All’analisi',
} satisfies Translation<typeof en>;
