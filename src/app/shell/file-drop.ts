import { dropHandler, holdDrop } from '../importing/drop-handler.ts';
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

/** Opens a backup or a board file that is dropped anywhere on the app, where the browser would leave the page to show it. */
export function watchFileDrops(): void {
  addEventListener('dragover', (event) => carriesFiles(event) && event.preventDefault());
  addEventListener('drop', async (event) => {
    if (!carriesFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    const dropped = await withoutBackups([...(event.dataTransfer?.files ?? [])]);
    if (dropped.length === 0) return;
    const handler = dropHandler();
    if (dropped.some(({ name }) => /\.xml(\.txt)?$/i.test(name)) && route.peek().path.join('/') !== NOTEBOOK) {
      holdDrop(dropped);
      go(hrefOf(NOTEBOOK));
    } else if (handler) handler(dropped);
    else if (dropped[0]) (await import('../importing/dropped.tsx')).openDroppedFile(dropped[0]);
  });
}
