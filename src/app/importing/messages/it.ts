import type { Translation } from '../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'import.binary':
    'Questo non è testo, ma un file binario come un’immagine o un archivio: serve il testo di uno schema.',
  'import.bad-json': 'Sembra JSON, ma non è valido: serve un solo elenco di righe, o un solo livello.',
  'import.other-json': 'Questo JSON non è uno schema: serve un elenco di righe, o un livello match-3 con «tiles».',
  'import.too-many-boards': 'Il testo ha più parti del limite di {limit} schemi.',
  'import.too-many-lines':
    'Il testo supera il limite di {limit} righe, e uno schema ha al massimo {side}×{side} caselle.',
  'import.seed':
    'Questo è un seme casuale, che solo il programma di Simon Tatham sa usare. Aprilo lì e copia invece il Game ID (Game, poi Specific; sul web, il link «by game ID»).',
  'import.no-id': 'Questo link non contiene un Game ID di Same Game o Netslide di Simon Tatham.',
  'import.other-puzzle': 'Questo è per «{found}» di Simon Tatham: si leggono solo i suoi Same Game e Netslide.',
  'import.bad-save': 'Questo salvataggio è troncato o danneggiato in «{key}».',
  'import.wrong-size': 'Questa non è né una riga né la misura della griglia sotto, che è {width}×{height}.',
  'import.too-many-marks': 'La griglia ha {found} segni diversi: ne sono ammessi al massimo {limit}.',
  'import.uneven':
    'Le caselle di questa riga sono sfalsate rispetto alle altre: spaziale in modo uniforme, o per niente.',
  'import.inverted':
    '«{cell}» e «{hole}» sembrano scambiati: «{cell}» indica le caselle da riempire, e ce ne sono {cells} contro {holes} di «{hole}». Scambia i due segni.',
  'import.two-marks':
    'Il disegno ha sia «{first}» sia «{second}»: scrivi # per una casella da riempire, e . dove non c’è.',
  'import.no-shape': 'Le {count} caselle segnate qui con «{found}» non hanno la forma di nessun pezzo.',
  'import.several': 'Il testo è stato letto come {count} schemi distinti.',
  'import.shared-settings': 'Le impostazioni sopra il primo schema valgono anche per questo: {keys}.',
  'import.joined':
    'La riga vuota sopra la riga {line} è stata ignorata, perché le parti sono diverse: è un solo schema.',
  'import.empty-row':
    'La riga {line} è stata letta come una riga di caselle vuote. Per separare due schemi, lasciala in bianco.',
  'import.title': 'La prima riga, «{title}», è stata letta come titolo e non come riga della griglia.',
  'import.size-line': 'La riga {line} è stata letta come misura, {width}×{height}, e non come riga della griglia.',
  'import.size-row': 'La riga {line} è stata letta come riga della griglia, ma potrebbe essere la misura.',
  'import.wide': 'I caratteri a larghezza intera sono stati letti come caratteri normali.',
  'import.empty': '«{found}» è stato letto come casella vuota.',
  'import.marks': 'I segni sono stati letti così: {pairs}.',
  'import.unspaced': 'Le righe non hanno spazi, e sono state lette come {width} caselle ciascuna.',
  'import.columns': 'Il disegno è stato letto per colonne: dove c’è uno spazio non c’è casella.',
  'import.indentation': 'Le righe sono lunghe uguali, quindi i rientri irregolari sono stati ignorati.',
  'import.piece-marks': 'I segni del pezzo {piece} sono stati letti come «#» e «.».',
  'import.by-shape': 'I pezzi sono stati riconosciuti dalla forma: {pairs}.',
  'import.json-rows': 'Il JSON è stato letto come elenco di righe, dall’alto.',
  'import.json-tiles': 'Il JSON è stato letto dall’alto in basso: 1 è un dolcetto a caso, 0 un buco.',
  'import.json-ignored': 'Questi campi sono stati ignorati: {keys}.',
  'import.link': 'Il Game ID è stato preso dal link.',
  'import.save': 'Il salvataggio è stato letto alla posizione salvata. Mosse fatte: {count}.',
  which: 'Per quale gioco è?',
  'other-games': 'Si può leggere come schema di:',
  unreadable: 'Questo testo non si legge come schema di nessun gioco.',
  'unreadable-as': 'Questo testo non si può leggere. Somiglia di più a uno schema di {game}. {reason}',
  several: 'Il testo contiene {count} schemi. Scegline uno.',
  board: 'Schema {number}',
  more: 'Mostra altri',
  foreign: 'Questo non è il testo normale di uno schema, ma si può convertire.',
  convert: 'Converti',
  'several-typed': 'Questo testo sembra contenere {count} schemi. Aprilo come file per avere una bozza di ciascuno.',
  drafts: 'Schemi aggiunti come bozze: {count}.',
} satisfies Translation<typeof en>;
