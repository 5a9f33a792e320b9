import type { Collection } from '../collection.ts';
import { readStore } from '../database.ts';
import { storedPreferences } from '../preferences.ts';
import type { Envelope, SetAside } from '../record.ts';
import { inTransaction, NOTES, RECORDS, SET_ASIDE } from '../transaction.ts';
import type { Backup, Row } from './format.ts';

/** Everything that the player has, with what could not be saved. It is not whole if the database could not be read. */
export async function gather(collections: readonly Collection<unknown>[]): Promise<Backup & { isWhole: boolean }> {
  const lists = await Promise.all(
    collections.map(async (collection) => {
      const { name, version } = collection.definition;
      const rows = (await collection.list()).map(({ key, value }): Row => ({ collection: name, key, version, value }));
      return { rows, isWhole: !collection.isFromMemory() };
    }),
  );
  const known = new Set([NOTES, ...collections.map(({ definition }) => definition.name)]);
  let unknown: Row[] = [];
  let setAside: SetAside[] = [];
  const trouble = await inTransaction('readonly', async (transaction) => {
    const store = transaction.objectStore(RECORDS);
    const keys = ((await store.getAllKeys()) as string[][]).filter(([collection]) => !known.has(collection));
    unknown = await Promise.all(
      keys.map(async (id) => {
        const record: Partial<Envelope> | null = await store.get(id);
        return { collection: id[0], key: id[1], version: record?.version, value: record?.value ?? record };
      }),
    );
    setAside = (await readStore(transaction, SET_ASIDE)).map(([, item]) => item as SetAside);
  });
  const isWhole = !trouble && lists.every((list) => list.isWhole);
  return {
    preferences: storedPreferences(),
    records: [...lists.flatMap(({ rows }) => rows), ...unknown],
    setAside,
    isWhole,
  };
}
