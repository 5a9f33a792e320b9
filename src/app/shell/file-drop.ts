import { dropHandler, holdDrop } from '../importing/drop-handler.ts';
import type { SharedCache } from '../offline/protocol.ts';
import { go, hrefOf, route } from '../router/route.ts';
import { isBackup } from '../storage/backup/recognise.ts';

/** The only XML that the app reads is a list of solutions, which this page imports. */
const NOTEBOOK = 'pentomino/notebook';

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') === true;

/** Restores those of the files that are backups, and gives the others. */
async function withoutBackups(files: File[]): Promise<File[]> {
  const areBackups = await Promise.all(files.map(isBackup));
  const backups = files.filter((_, at) => areBackups[at]);
  if (backups.length > 0) await (await import('../pages/settings/backing-up.ts')).restoreAndTell(backups);
  return files.filter((_, at) => !areBackups[at]);
}

async function take(files: File[]): Promise<void> {
  const dropped = await withoutBackups(files);
  if (dropped.length === 0) return;
  const handler = dropHandler();
  if (dropped.some(({ name }) => /\.xml(\.txt)?$/i.test(name)) && route.peek().path.join('/') !== NOTEBOOK) {
    holdDrop(dropped);
    go(hrefOf(NOTEBOOK));
  } else if (handler) handler(dropped);
  else (await import('../importing/dropped.tsx')).openDroppedFile(dropped[0]);
}

/** Takes the files that the service worker held when they were shared to the installed app. */
async function takeShared(): Promise<void> {
  const name: SharedCache = 'tilebox-shared';
  history.replaceState(history.state, '', location.pathname + location.hash);
  const held = await (await caches.open(name)).match(name);
  const form = await held?.formData();
  await caches.delete(name);
  if (form) await take(form.getAll('files').filter((file) => file instanceof File));
}

/** Opens a file that is dropped or pasted anywhere on the app, or shared to it. */
export function watchFiles(): void {
  addEventListener('dragover', (event) => carriesFiles(event) && event.preventDefault());
  addEventListener('drop', (event) => {
    if (!carriesFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    void take([...(event.dataTransfer?.files ?? [])]);
  });
  addEventListener('paste', (event) => {
    const { files = [], types = [] } = event.clipboardData ?? {};
    // A spreadsheet copies a picture of its cells along with their text.
    const isTyping = types.includes('text/plain') && (event.target as Element).matches?.('input, textarea');
    if (files.length === 0 || isTyping) return;
    event.preventDefault();
    void take([...files]);
  });
  if (location.search === '?shared') void takeShared();
}
