import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'art.add': 'Scegli le immagini',
  'art.how': 'Oppure premi una tessera per sceglierne l’immagine, o trascinala lì.',
  'art.choose': 'Scegli un’immagine: {name}',
  'art.remove': 'Togli l’immagine: {name}',
  'art.removed': 'Immagine tolta.',
  'art.undo': 'Annulla',
  'art.name': 'Nome',
  'art.name-of': 'Cosa dice un lettore di schermo al posto di “{name}”',
  'art.no-place':
    'Nessuna tessera è libera per {names}. Trascina un’immagine su una tessera per sostituire quella che c’è.',
  'art.background': 'Sfondo',
  'art.colour': 'Colore',
  'art.own-colour': 'Quello del gioco',
  'art.other-colour': 'Un altro colore',
  'art.blue': 'Blu',
  'art.teal': 'Ottanio',
  'art.green': 'Verde',
  'art.orange': 'Arancione',
  'art.red': 'Rosso',
  'art.purple': 'Viola',
} satisfies Translation<typeof en>;
