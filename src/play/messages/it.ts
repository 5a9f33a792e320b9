import type { Translation } from '../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'step.why': 'Perché?',
  'step.move': 'Quale?',
  'step.play-out': 'Guarda',
  'step.count': 'Passo {step} di {steps}',
  culprit: 'Non si può più vincere: è colpa della mossa {move}.',
  'named-move': '{number} ({name})',
  'plays-out': 'Ecco come va a finire.',
  estimate: '{text} È una stima.',
  cell: 'riga {row}, colonna {column}',
  'coach.won': 'La partita è vinta.',
  'coach.over': 'Non restano mosse.',
  'coach.time-up': 'Il tempo è scaduto.',
  'coach.no-win': 'Ogni seguito è stato provato, e nessuno vince.',
  'coach.wins': { one: 'Qui si vince con una mossa.', other: 'Da qui parte una vittoria in {count} mosse.' },
  'coach.best-found': 'La mossa migliore trovata è qui.',
  'coach.fewer-points': 'Non c’è una causa sola: l’altra mossa porta semplicemente più punti.',
} satisfies Translation<typeof en>;
