import type { Translation } from '../../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  ways: 'Modo di gioco',
  custom: 'Su misura',
  'custom.start': 'Inizia',
  'custom.dealing': 'Preparo…',
  'custom.fault': '{name}: {reason}',
  'custom.over': 'Questa partita finirebbe prima della prima mossa.',
  'custom.won': 'Questa partita sarebbe vinta prima della prima mossa.',
  restart: 'Ricomincia',
  copy: 'Copia come testo',
  more: 'Altro',
} satisfies Translation<typeof en>;
