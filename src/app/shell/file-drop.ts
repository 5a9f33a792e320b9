import { signal } from '@preact/signals';

/** A page with a use of its own for dropped files sets this while it is shown, and returns the files it leaves. */
export const fileDropHandler = signal<((files: File[]) => File[] | undefined) | undefined>(undefined);

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') === true;

/** Opens a board file that is dropped anywhere on the app, where the browser would leave the page to show it. */
export function watchFileDrops(): void {
  addEventListener('dragover', (event) => carriesFiles(event) && event.preventDefault());
  addEventListener('drop', async (event) => {
    if (!carriesFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    const dropped = [...(event.dataTransfer?.files ?? [])];
    const handler = fileDropHandler.peek();
    const [file] = handler ? (handler(dropped) ?? []) : dropped;
    if (file) (await import('./open-board.ts')).openDroppedFile(file);
  });
}
