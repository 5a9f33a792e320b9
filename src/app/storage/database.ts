import type { Envelope, SetAside } from './record.ts';
import { newlySetAside } from './status.ts';
import { RECORDS, SET_ASIDE, type Transaction } from './transaction.ts';

/** The keys of a collection that start with `prefix`, in either store. */
export const keysUnder = (collection: string, prefix: string): IDBKeyRange =>
  IDBKeyRange.bound([collection, prefix], [collection, `${prefix}\uffff`]);

/** The keys and values of a store, in key order. */
export async function readStore(
  transaction: Transaction,
  name: string,
  range?: IDBKeyRange,
): Promise<[string[], unknown][]> {
  const store = transaction.objectStore(name);
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return keys.map((key, i) => [key as string[], values[i]]);
}

/** The stored records of a collection that have one of `keys`, or a key that starts with one of `prefixes`. */
export async function readRecords(
  transaction: Transaction,
  collection: string,
  keys: readonly string[],
  prefixes: readonly string[],
): Promise<Map<string, unknown>> {
  const ranges = [...new Set(keys)].map((key) => IDBKeyRange.only([collection, key]));
  for (const prefix of new Set(prefixes)) ranges.push(keysUnder(collection, prefix));
  const found = await Promise.all(ranges.map((range) => readStore(transaction, RECORDS, range)));
  return new Map(found.flat().map(([[, key], record]) => [key, record]));
}

/** Stores records; `undefined` removes one. */
export async function writeRecords(
  transaction: Transaction,
  collection: string,
  records: ReadonlyMap<string, Envelope | undefined>,
): Promise<void> {
  const store = transaction.objectStore(RECORDS);
  await Promise.all(
    Array.from(records, async ([key, record]) =>
      record ? store.put(record, [collection, key]) : store.delete([collection, key]),
    ),
  );
}

/** JSON for anything that IndexedDB can hold, with a description in place of what JSON cannot. */
export function looseJson(value: unknown): string {
  try {
    return JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? String(part) : part)) ?? 'null';
  } catch {
    return JSON.stringify(String(value));
  }
}

function fingerprint(record: unknown): string {
  const text = looseJson(record);
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return `${text.length}:${hash}`;
}

const idOf = ({ collection, key, record }: SetAside): string[] => [collection, key, fingerprint(record)];

export async function notYetSetAside(transaction: Transaction, items: readonly SetAside[]): Promise<SetAside[]> {
  const counts = await Promise.all(items.map((item) => transaction.objectStore(SET_ASIDE).count(idOf(item))));
  return items.filter((_, at) => counts[at] === 0);
}

export async function writeSetAside(transaction: Transaction, items: readonly SetAside[]): Promise<void> {
  await Promise.all(items.map(async (item) => transaction.objectStore(SET_ASIDE).put(item, idOf(item))));
  if (items.length > 0) newlySetAside.value = true;
}
