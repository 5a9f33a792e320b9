import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'wall.none': 'senza muri',
  'lesson.first': 'Premi la freccia accesa: la sua fila scorre di una tessera e ogni figura si chiude.',
  'lesson.wrap': 'La tessera spinta fuori rientra dall’altro lato. Basta una mossa.',
  'lesson.drag': 'Puoi anche trascinare una fila e vedere come combacia prima di lasciarla.',
  'lesson.loose': 'Una scintilla segna ogni capo libero. Si raccolgono lungo la fila fuori posto.',
  'lesson.two': 'Qui servono due mosse. Quando riga e colonna si incrociano, l’ordine conta.',
  'lesson.par': 'Vinci entro il par per tre stelle. Annullare è gratis, e vale ogni modo di chiudere tutto.',
  'sized.puzzle': 'Rompicapo {size}',
  'preset.arcade-time': 'Arcade: due minuti',
  'preset.arcade-moves': 'Arcade: trenta mosse',
  'preset.arcade-biggest': 'Arcade: la più grande',
  'sized.walls': 'Netslide {size}, muri',
  'sized.plain': 'Netslide {size}',
  'sized.wrap': 'Netslide {size}, senza bordi',
  'preset.free': 'Gioco libero',
  'setting.mode': 'Modalità',
  'setting.size': 'Dimensioni',
  'setting.scramble': 'Mosse di mescolamento',
  'setting.walls': 'Muri',
  'setting.wrap': 'Senza bordi',
  'setting.time': 'Secondi',
  'setting.moves': 'Mosse',
  'setting.pops': 'Scoppi',
  'setting.winnable': 'Risolvibile',
  'choice.mode.free': 'Gioco libero',
  'choice.mode.puzzle': 'Rompicapo',
  'choice.mode.arcade': 'Arcade',
  'choice.mode.netslide': 'Netslide',
  'choice.walls.none': 'Nessuno',
  'choice.walls.all': 'Tutti',
  'keys.shift': 'Sposta la riga o la colonna della casella scelta',
  'rules.shift.title': 'Far scorrere una fila',
  'rules.shift':
    'Trascina una riga o una colonna, o premi la freccia al suo estremo. La tessera spinta fuori rientra dall’altro lato. Le tessere non ruotano mai.',
  'rules.shapes.title': 'Figure aperte e chiuse',
  'rules.shapes':
    'Le linee che si toccano formano una figura con un colore suo. Una linea che finisce nel nulla o sul bordo è un capo libero e ha una scintilla. Una figura senza capi liberi è chiusa e brilla.',
  'rules.puzzle.title': 'Rompicapo',
  'rules.puzzle':
    'Chiudi tutte le figure: vince qualunque disposizione ci riesca. Il par è il minimo di mosse trovato dal risolutore, e nei livelli vale tre stelle.',
  'rules.arcade.title': 'Arcade',
  'rules.arcade':
    'Tocca una figura chiusa per farla scoppiare: nuove tessere ne prendono il posto. 2 tessere valgono 40, 10 valgono 1000 e 25 valgono 6250. Gioca per due minuti, per trenta mosse (anche uno scoppio è una mossa) o per una sola figura, la più grande.',
  'rules.netslide.title': 'Netslide',
  'rules.netslide':
    'Unisci ogni tessera al centro, la cui riga e colonna sono bloccate. I muri fermano le linee ma non le tessere, e dove il bordo è tratteggiato le linee proseguono dall’altro lato. Il gioco è di Simon Tatham, e puoi incollarne gli ID.',
} satisfies Translation<typeof en>;
