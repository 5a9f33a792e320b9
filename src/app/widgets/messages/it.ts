import type { Translation } from '../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'setting.default': 'Predefinito',
  'status.playing': 'In corso',
  'status.won': 'Vinta',
  'status.over': 'Finita',
  'light.switch': 'Mostra «Posso ancora vincere?»',
  'page.watch': 'Guarda la soluzione',
  'menu.keys': 'Tasti',
  'menu.share': 'Copia il link',
  'keys.move': 'Spostati sul tavoliere',
  'keys.enter': 'Invio, Spazio',
  'keys.choose': 'Scegli la casella',
  'recent.none': 'Qui restano le partite che inizi.',
  'recent.more': 'Mostra altre',
  'open.label': 'Incolla il testo di uno schema o un ID, oppure trascina qui un file',
  'open.play': 'Gioca',
  'open.file': 'Scegli un file',
  'open.bad': 'Impossibile aprire lo schema',
  'game.branched': 'Questa partita è proseguita altrove. Le mosse che c’erano qui restano in Recenti.',
} satisfies Translation<typeof en>;
