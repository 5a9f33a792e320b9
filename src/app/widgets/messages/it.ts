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
  'open.play': 'Gioca',
  'open.bad': 'Impossibile aprire lo schema',
  'game.branched': 'Questa partita è proseguita altrove. Le mosse che c’erano qui restano in Recenti.',
  'link.too-long': 'Non entra in un link, che contiene al massimo {limit} caratteri.',
  'link.local':
    'Copiato come codice, perché questo Tilebox non ha un indirizzo pubblico. Chi lo riceve lo incolla in «Apri uno schema».',
  'link.how': 'In Tilebox, incolla questo in «Apri uno schema»:',
  'open.label': 'Incolla uno schema, un link o una lista di parole, o trascina qui un file o uno screenshot',
  'open.file': 'File o screenshot',
} satisfies Translation<typeof en>;
