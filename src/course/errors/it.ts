import type { Translation } from '../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'pack.not-zip': 'Questo non è un file zip completo. Forse è stato troncato durante l’invio.',
  'pack.not-fetched':
    'Non è stato possibile scaricare il pacchetto da «{address}». Controlla l’indirizzo e la connessione.',
  'pack.damaged': 'Questo file dello zip è danneggiato.',
  'pack.locked': 'Il file zip ha una password. Ricrealo senza.',
  'pack.bad-link':
    'Il link a questo pacchetto è danneggiato o troncato. Chiedilo di nuovo, o chiedi il pacchetto come file.',
  'pack.newer':
    'Questo pacchetto usa la versione {version} del formato e richiede una versione più recente di Tilebox.',
  'pack.too-large': 'Il pacchetto supera il limite di {megabytes} MB.',
  'pack.too-much-text': 'I livelli del pacchetto hanno più di {megabytes} MB di testo.',
  'pack.too-many-files': 'Il pacchetto ha più di {limit} file.',
  'pack.too-many-levels': 'Un pacchetto ha al massimo {limit} livelli.',
  'pack.too-many-pictures': 'Un pacchetto ha al massimo {limit} immagini.',
  'pack.too-long': '«{key}» ha più di {limit} caratteri.',
  'pack.empty': 'Non contiene livelli. Un livello è un file .txt con il testo di un tavolo.',
  'pack.several': 'Contiene più di un pacchetto: «{file}» è un secondo pack.txt.',
  'pack.not-picture': 'Non è un’immagine PNG, JPEG, WebP, GIF o SVG.',
  'pack.broken-picture': 'Questa immagine è danneggiata o incompleta.',
  'pack.no-picture': 'Mostra l’immagine «{file}», che non è tra quelle del pacchetto.',
  'pack.too-many-pixels': 'Questa immagine ha {width}×{height} pixel, e il limite è di {megapixels} milioni.',
  'pack.bad-page': 'Questa pagina non contiene una raccolta, o ne contiene una danneggiata.',
  'pack.same-picture': 'Due immagini si chiamano «{file}».',
  'pack.bad-line': 'Serve un’impostazione del pacchetto, come «title: Il mio gioco». Le impostazioni sono {expected}.',
  'pack.bad-value': '«{found}» non va bene per «{key}»: serve qualcosa come «{expected}».',
  'pack.which-game': 'Non è chiaro per quale gioco sia. Inizialo con una riga come «game: {game}».',
  'pack.no-win': 'Questo livello non ha un obiettivo, quindi non si può vincere.',
  'pack.over': 'Questo livello è finito prima della prima mossa.',
  'pack.unwinnable': 'Questo livello non si può vincere.',
  'pack.pictures-in-link': 'Un link non può contenere immagini. Distribuisci questo pacchetto come file.',
} satisfies Translation<typeof en>;
