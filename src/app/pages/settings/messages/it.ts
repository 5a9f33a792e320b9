import type { Translation } from '../../../../ui/i18n/catalogue.ts';
import type { en } from './en.ts';

export default {
  'file.too-large': '«{name}» supera il limite di {megabytes} MB.',
  'file.unreadable': 'Impossibile leggere «{name}».',
  'backup.not-one': 'Questo file non è un backup di Tilebox.',
  'backup.damaged': 'Questo backup è danneggiato o incompleto.',
  'backup.newer': 'Questo backup viene da una versione più recente di Tilebox. Aggiorna l’app, poi ripristinalo.',
  'backup.too-many': 'Questo backup supera il limite di {limit} elementi.',
  'backup.not-whole': 'Non è stato possibile leggere i dati, quindi il backup è rimasto com’era.',
  'backup.too-large': 'I dati non entrano in un solo file. Usa il backup manuale, che ne crea più di uno.',
  'backup.no-storage': 'Il browser non lascia salvare dati a Tilebox, quindi non è stato ripristinato nulla.',
  title: 'Impostazioni',
  automatic: 'Automatico',

  look: 'Aspetto',
  theme: 'Tema',
  'theme.light': 'Chiaro',
  'theme.dark': 'Scuro',
  'theme.contrast': 'Contrasto alto',
  language: 'Lingua',

  feel: 'Movimento e suono',
  motion: 'Movimento',
  'motion.full': 'Completo',
  'motion.reduced': 'Ridotto',
  speed: 'Velocità delle animazioni',
  sound: 'Suono',
  vibration: 'Vibrazione',

  progress: 'I tuoi progressi',
  'storage.saved': 'Ogni mossa viene salvata su questo dispositivo.',
  'storage.full': 'La memoria è piena: i progressi non vengono salvati.',
  'storage.unavailable': 'La memoria non è disponibile: i progressi non vengono salvati.',
  'storage.persistent': 'Il browser non cancellerà i dati per fare spazio.',
  'storage.evictable': 'Il browser può cancellare i dati per fare spazio: tieni un backup.',
  'storage.protect': 'Chiedi di conservarli',
  'storage.refused': 'Per ora il browser ha detto di no. Spesso basta installare l’app.',
  'storage.refused-apart':
    'Per ora il browser ha detto di no. Installare l’app aiuta, ma prima fai un backup: segui i passi qui sotto.',
  'storage.week':
    'Safari può cancellare tutto dopo una settimana di assenza, se Tilebox non è installato: tieni un backup.',
  'backup.about':
    'Un backup è un solo file con tutte le tue partite, i record, i quaderni e i livelli. Il ripristino lo unisce a ciò che c’è già.',
  'backup.last': 'Ultimo backup: {date}',
  'backup.never': 'Ancora nessun backup.',
  'backup.make': 'Fai un backup',
  'backup.downloaded': 'Il backup è tra i tuoi download.',
  'backup.shared': 'Il backup è stato inviato dove hai scelto.',
  'backup.partial':
    'Non è stato possibile leggere i dati salvati: questo backup contiene solo ciò che questa pagina ha visto. Conserva anche quello precedente.',
  'backup.share': 'Condividi',
  'backup.restoring': 'Ripristino in corso…',
  'backup.restore': 'Ripristina',
  'backup.restored': { one: 'Ripristinato {count} elemento.', other: 'Ripristinati {count} elementi.' },
  'backup.nothing-new': 'Tutto ciò che è in questo backup c’è già.',
  'backup.due': 'I tuoi ultimi progressi non sono ancora in un backup.',
  'backup.due-week':
    'Safari può cancellare i tuoi progressi dopo una settimana di assenza. Gli ultimi non sono ancora in un backup.',
  'backup.too-new': {
    one: '{count} elemento viene da una versione più recente di Tilebox. È conservato e si aprirà dopo l’aggiornamento.',
    other:
      '{count} elementi vengono da una versione più recente di Tilebox. Sono conservati e si apriranno dopo l’aggiornamento.',
  },
  'backup.unreadable': {
    one: '{count} elemento è danneggiato ed è stato messo da parte.',
    other: '{count} elementi sono danneggiati e sono stati messi da parte.',
  },
  'automatic.title': 'Backup automatico',
  'automatic.off':
    'Scegli un file una volta e Tilebox lo terrà aggiornato. Due computer che usano lo stesso file in una cartella sincronizzata restano allineati.',
  'automatic.on': '«{name}» viene tenuto aggiornato.',
  'automatic.paused': 'Il browser ha di nuovo bisogno del tuo permesso per scrivere in «{name}».',
  'automatic.failed': 'Impossibile scrivere il file di backup.',
  'automatic.resume': 'Riprendi',
  'automatic.stop': 'Disattiva',
  'automatic.lapsed': 'Il backup automatico è in pausa finché non lo consenti di nuovo.',
  'automatic.open': 'Usa un backup esistente',
  'automatic.start': 'Crea un nuovo file',
  'aside.count': {
    one: '{count} elemento è danneggiato o viene da una versione più recente. È stato messo da parte, non eliminato.',
    other:
      '{count} elementi sono danneggiati o vengono da una versione più recente. Sono stati messi da parte, non eliminati.',
  },
  'aside.notice': 'Alcuni dati salvati erano illeggibili e sono stati messi da parte.',
  'aside.export': 'Esporta',

  app: 'Installa e gioca offline',
  'offline.ready': 'Tutti i giochi funzionano senza rete.',
  'offline.waiting': 'Preparazione per l’uso offline…',
  'offline.impossible':
    'Qui l’app ha bisogno della rete. Per giocare offline, aprila via HTTPS in una finestra normale.',
  'offline.failed':
    'Una parte dell’app non è stata scaricata, quindi offline potrebbe non funzionare ancora. Ci riproverà.',
  'offline.retry': 'Riprova ora',
  'install.apart': 'Su questo dispositivo l’app installata parte vuota, quindi porta con te i tuoi progressi:',
  'install.back-up': 'Prima fai un backup',
  'install.backed-up': 'Hai un backup.',
  'install.add': 'In Condividi, scegli «Aggiungi alla schermata Home» (su Mac, «Aggiungi al Dock»).',
  'install.restore': 'Apri Tilebox da lì, tocca Ripristina e scegli il backup.',
  'install.welcome': 'Hai già giocato nel browser? Porta qui i tuoi progressi con un backup fatto lì.',
  'install.done': 'Tilebox è installato.',
  'install.do': 'Installa Tilebox',
  'install.how':
    'Per installarlo, scegli «Installa» o «Aggiungi alla schermata Home» nel menu del browser o in Condividi.',
  'update.ready': 'È pronta una nuova versione. Le tue partite restano.',
  'update.do': 'Aggiorna',
  dismiss: 'Ignora',
  notices: 'Avvisi',

  keys: 'Tasti',

  about: 'Informazioni',
  'about.privacy':
    'Tilebox {version} è software libero con licenza MIT. Non ha pubblicità né account e non invia nulla a nessuno.',
  'about.art': 'Le figure sulle tessere di Link sono Fluent Emoji di Microsoft, con licenza MIT.',
  'about.libraries': 'Realizzato con {names}.',
  'about.translations': 'Le traduzioni sono automatiche.',
  'text-size': 'Dimensione del testo',
} satisfies Translation<typeof en>;
