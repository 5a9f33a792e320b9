import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'records.none': 'Qui troverai le tue partite, le vittorie e i risultati migliori.',
  'records.unplayed': 'Ancora da giocare',
  'records.games': 'Partite',
  'records.wins': 'Vittorie',
  'records.score': 'Miglior punteggio',
  'records.time': 'Miglior tempo',
  'records.turns': 'Meno mosse',
  'records.own': 'Senza aiuto',
  'records.helped': 'Con aiuto',
  'records.chart-score': 'Punteggi delle ultime partite',
  'records.chart-time': 'Tempi delle ultime vittorie',
  'records.daily': 'Sfide del giorno',
  'records.custom': 'Partite su misura',
  'records.opened': 'Schemi aperti',
  'daily.today': 'La sfida di oggi',
  'daily.play': 'Gioca',
  'daily.continue': 'Continua',
  'daily.see': 'Apri',
  'daily.copy': 'Copia il risultato',
  'daily.streak': 'Serie',
  'daily.best': 'Serie migliore',
  'daily.days': 'Giorni giocati',
  'daily.about':
    'La sfida di ogni data è uguale per tutti. Per continuare la serie aprila nel suo giorno, fai una mossa entro le 3 del mattino dopo e giocala fino alla fine. Puoi ricominciarla.',
  'daily.earlier': 'Mese precedente',
  'daily.later': 'Mese successivo',
} satisfies Translation<typeof en>;
