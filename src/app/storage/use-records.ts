import { useEffect, useState } from 'preact/hooks';
import { useLoaded } from '../ui/use-loaded.ts';
import type { Collection } from './collection.ts';

/** The records under a prefix, kept up to date with this tab and others. `undefined` until they are read. */
export function useRecords<T>(collection: Collection<T>, prefix: string): T[] | undefined {
  const [changes, setChanges] = useState(0);
  useEffect(
    () => collection.watch((key) => key.startsWith(prefix) && setChanges((count) => count + 1)),
    [collection, prefix],
  );
  return useLoaded(async () => (await collection.list(prefix)).map(({ value }) => value), [prefix, changes]);
}
