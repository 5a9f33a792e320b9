import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import type { Envelope, SetAside } from './record.ts';
import { newlySetAside, type Trouble } from './status.ts';

/** Keyed by `[collection, key]`. */
export const RECORDS = 'records';
/** Keyed by `[collection, key, fingerprint]`, so a record is set aside once however often it is met. */
export const SET_ASIDE = 'set-aside';

export type Transaction = IDBPTransaction<unknown, string[], 'readwrite'>;

/** Some browsers never answer a request to open. Play starts without the database, which may still join later. */
const OPEN_PATIENCE_MS = 8000;

let connection: Promise<IDBPDatabase> | undefined;

function open(): Promise<IDBPDatabase> {
  return new Promise((resolve, reject) => {
    // No version is asked for, so a database that a later release has extended still opens.
    const opening = openDB('tilebox', undefined, {
      upgrade(database) {
        database.createObjectStore(RECORDS);
        database.createObjectStore(SET_ASIDE);
      },
      blocking: disconnect,
    });
    const timer = setTimeout(() => reject(new DOMException('No answer', 'TimeoutError')), OPEN_PATIENCE_MS);
    opening
      .then(
        (database) => {
          connection = opening;
          resolve(database);
        },
        (error) => {
          connection = undefined;
          reject(error);
        },
      )
      .finally(() => clearTimeout(timer));
  });
}

function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => {},
  );
  connection = undefined;
}

async function attempt(work: (transaction: Transaction) => Promise<void>): Promise<Trouble | undefined> {
  let transaction: Transaction | undefined;
  try {
    connection ??= open();
    transaction = (await connection).transaction([RECORDS, SET_ASIDE], 'readwrite');
    await Promise.all([work(transaction), transaction.done]);
    return undefined;
  } catch (thrown) {
    const error = transaction?.error ?? thrown;
    try {
      transaction?.abort();
    } catch {
      // It had already ended.
    }
    return { error };
  }
}

/**
 * Runs `work` in one transaction, all or nothing, and resolves to what went wrong, if anything.
 * Safari drops connections in the background, so after a failure it reopens and runs `work` once more.
 */
export async function inTransaction(work: (transaction: Transaction) => Promise<void>): Promise<Trouble | undefined> {
  const trouble = await attempt(work);
  const name = (trouble?.error as Error | undefined)?.name;
  if (!trouble || name === 'QuotaExceededError' || name === 'TimeoutError') return trouble;
  disconnect();
  return attempt(work);
}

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

export async function writeSetAside(transaction: Transaction, items: readonly SetAside[]): Promise<void> {
  const store = transaction.objectStore(SET_ASIDE);
  await Promise.all(
    items.map(async (item) => {
      const id = [item.collection, item.key, fingerprint(item.record)];
      if (await store.count(id)) return;
      await store.put(item, id);
      newlySetAside.value = true;
    }),
  );
}
