import type { Translation } from '../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'need.points': { one: '{count} punto', other: '{count} punti' },
  'need.points-and-clear': { one: '{count} punto, e svuota il tavolo', other: '{count} punti, e svuota il tavolo' },
  'need.moves': { one: 'vinci in {count} mossa', other: 'vinci entro {count} mosse' },
  'need.no-hint': 'vinci senza aiuti',
  'need.hints': { one: 'al massimo {count} aiuto', other: 'al massimo {count} aiuti' },
  'need.no-aid': 'vinci senza aiuti e senza mescolare',
  'need.aids': 'aiuti e mescolate: al massimo {count}',
  'need.no-shuffle': 'vinci senza mescolare',
  'need.shuffles': 'mescolate: al massimo {count}',
  'need.time': 'vinci con {time} di anticipo',
  'need.time-no-shuffle': '{time} di anticipo, senza mescolare',
  'need.win': 'completa il livello',
  'for-two': 'Per la seconda stella: {need}',
  'for-three': 'Per la terza stella: {need}',
  level: 'Livello {number}',
  tally: 'Stelle: {count} su {total}',
  'map.name': 'Mappa',
  'map.start': 'Gioca',
  'map.continue': 'Gioca il livello {number}',
  'map.done': 'Hai completato tutti i livelli!',
  'map.perfect': 'Tutti i livelli e tutte le stelle!',
  'map.not-saved': 'Qui il browser non permette di salvare: le stelle restano solo finché il gioco è aperto.',
  sound: 'Suono',
} satisfies Translation<typeof en>;
