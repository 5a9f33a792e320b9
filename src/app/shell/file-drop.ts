import { dropHandler, holdDrop } from '../importing/drop-handler.ts';
import { go, hrefOf, route } from '../router/route.ts';

/** The only XML that the app reads is a list of solutions, which this page imports. */
const NOTEBOOK = 'pentomino/notebook';

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') === true;

/** Opens a board file that is dropped anywhere on the app, where the browser would leave the page to show it. */
export function watchFileDrops(): void {
  addEventListener('dragover', (event) => carriesFiles(event) && event.preventDefault());
  addEventListener('drop', async (event) => {
    if (!carriesFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    const dropped = [...(event.dataTransfer?.files ?? [])];
    const handler = dropHandler();
    if (dropped.some(({ name }) => /\.xml$/i.test(name)) && route.peek().path.join('/') !== NOTEBOOK) {
      holdDrop(dropped);
      go(hrefOf(NOTEBOOK));
    } else if (handler) handler(dropped);
    else if (dropped[0]) (await import('../importing/dropped.tsx')).openDroppedFile(dropped[0]);
  });
}
