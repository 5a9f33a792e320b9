type DropHandler = (files: File[]) => unknown;

const handlers: DropHandler[] = [];
let waiting: File[] | undefined;

/** Keeps files for the next taker, on a page that is about to open. */
export function holdDrop(files: File[]): void {
  waiting = files;
}

/** Takes the files that are dropped on the app, until the returned function is called. The latest taker gets them. */
export function takeDrops(handler: DropHandler): () => void {
  handlers.push(handler);
  if (waiting) handler(waiting);
  waiting = undefined;
  return () => void handlers.splice(handlers.indexOf(handler), 1);
}

export const dropHandler = (): DropHandler | undefined => handlers.at(-1);
