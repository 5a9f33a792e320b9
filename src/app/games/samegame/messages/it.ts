import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  aim: 'I suggerimenti puntano a',
  'aim.clear': 'Svuotare',
  'aim.score': 'Fare punti',
  preview: 'Il primo tocco mostra il gruppo',
  'preset.easy': 'Facile',
  'preset.phone': 'Tascabile',
  'preset.medium': 'Media',
  'preset.standard': 'Standard',
  'preset.large': 'Grande',
  'setting.size': 'Misura',
  'setting.colours': 'Colori',
  'setting.winnable': 'Si può svuotare',
  'setting.group': 'Gruppo minimo',
  'setting.scoring': 'Punti per n biglie',
  'setting.bonus': 'Bonus per lo svuotamento',
  'setting.penalty': 'Penalità finale',
  'choice.scoring.popstar': '5n² (PopStar)',
  'choice.penalty.colour': 'Per ogni colore rimasto',
  'choice.penalty.none': 'Nessuna',
  'key.next': 'Vai al gruppo successivo',
  'rules.groups': 'Togli un gruppo',
  'rules.groups-text':
    'Le biglie dello stesso colore che si toccano di lato formano un gruppo. Scegline uno di almeno due: sparisce, e le biglie sopra cadono.',
  'rules.columns': 'Le colonne si stringono',
  'rules.columns-text':
    'Quando una colonna si svuota, quelle a destra si spostano a sinistra. Una biglia da sola non scivola mai di lato.',
  'rules.points': 'Metti da parte un colore',
  'rules.points-text':
    'Un gruppo di n vale (n−2)²: 3 biglie fanno 1 punto, 12 ne fanno 100 e 42 ne fanno 1600. Lascia quindi stare un colore e togli gli altri che lo dividono. Il par è il punteggio del risolutore sul tuo tavolo.',
  'rules.end': 'La fine',
  'rules.end-text':
    'Un tavolo vuoto vale 1000 punti in più, e ogni partita si può svuotare, salvo tua scelta diversa. Se restano biglie ma nessun gruppo, ogni colore con n > 2 biglie costa (n−2)². Qui il rosso costa 4 e il blu 1.',
} satisfies Translation<typeof en>;
