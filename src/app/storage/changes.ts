/** Some records of a collection have changed. A change is from elsewhere if another tab or a merge made it. */
export type ChangeListener = (collection: string, keys: readonly string[], isFromElsewhere: boolean) => void;

/** Stands for the collection when a preference has changed. */
export const PREFERENCES = ':preferences';

const listeners = new Set<ChangeListener>();
const otherTabs = typeof BroadcastChannel === 'undefined' ? undefined : new BroadcastChannel('tilebox');

otherTabs?.addEventListener('message', ({ data }) => {
  if (typeof data?.collection === 'string' && Array.isArray(data.keys)) tellThisTab(data.collection, data.keys, true);
});

/** Listens to every collection. Returns the function that stops it. */
export function watchChanges(listener: ChangeListener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function tellThisTab(collection: string, keys: readonly string[], isFromElsewhere = false): void {
  // A microtask each, so that a listener that throws or writes cannot disturb the writer.
  for (const listener of keys.length > 0 ? listeners : []) {
    queueMicrotask(() => listeners.has(listener) && listener(collection, keys, isFromElsewhere));
  }
}

export function tellOtherTabs(collection: string, keys: readonly string[]): void {
  if (keys.length > 0) otherTabs?.postMessage({ collection, keys });
}
