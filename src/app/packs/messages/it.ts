import type { Translation } from '../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'pack.corrected': 'Questa è una versione corretta. Le tue stelle restano.',
  'pack.earlier': 'Hai già una versione più recente di questa raccolta, che resta.',
  'pack.use-earlier': 'Usa questa',
  'pack.pasted': 'I miei schemi',
  'pack.name': 'Raccolta',
  'pack.absent': 'Questa raccolta non è su questo dispositivo. Chiedi il link o il file, o ripristina un backup.',
  'pack.in-bin': '«{title}» è nel cestino.',
  'pack.restore': 'Ripristina',
  'pack.delete': 'Elimina',
  'pack.edit': 'Modifica',
  'out.title': 'Distribuisci',
  'out.page': 'Il gioco finito',
  'out.page-about': 'Un solo file HTML. Funziona offline, sul sito di una scuola o su itch.io.',
  'out.link': 'Un link',
  'out.link-about': 'Contiene tutta la raccolta, e la apre in Tilebox.',
  'out.no-link': 'Un link non può contenere immagini.',
  'out.zip': 'Uno zip',
  'out.zip-about': 'Testo semplice e immagini, da modificare o da aprire in Tilebox.',
  'out.paper': 'Su carta',
  'out.paper-about': 'I rompicapi di pentamini come schede, con le soluzioni.',
} satisfies Translation<typeof en>;
