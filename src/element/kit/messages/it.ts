import type { Translation } from '../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  moves: 'Mosse',
  selected: 'Selezione: {name}.',
  moved: 'Mossa giocata. Punteggio: {score}.',
  won: 'Hai vinto!',
  over: 'Partita finita',
  'hint.cells': 'Prova le caselle cerchiate.',
  'hint.move': 'Prova la mossa {move}.',
  'hint.named': 'Prova così: {name}',
  'hint.lost': 'Questa posizione non si può più vincere.',
} satisfies Translation<typeof en>;
