import { tellOtherTabs, tellThisTab } from '../changes.ts';
import { nextStamp } from '../clock.ts';
import type { Collection } from '../collection.ts';
import { looseJson, notYetSetAside, readRecords, writeRecords, writeSetAside } from '../database.ts';
import { Draft } from '../draft.ts';
import { storageError } from '../errors.ts';
import { restorePreferences } from '../preferences.ts';
import { type Copies, type Definition, type Envelope, readRecord, type SetAside } from '../record.ts';
import { inTransaction, NOTES, RECORDS, type Transaction } from '../transaction.ts';
import type { Backup, Row } from './format.ts';

/** What a restore did, in records. */
export interface Restored {
  /** Added, or changed by merging. */
  readonly changed: number;
  /** Kept, though this release cannot show them. */
  readonly newer: number;
  readonly damaged: number;
}

const putAside = ({ collection, key, version, value }: Row, reason: SetAside['reason']): SetAside => ({
  collection,
  key,
  reason,
  record: { version, value },
});

/** Sorts a backup's records into the values of each collection, the rows of unknown ones, and what cannot be read. */
function sortOut(backup: Backup, definitions: readonly Definition<unknown>[]) {
  const known = new Map(
    definitions.map((each) => [each.name, { definition: each, theirs: [] as [string, unknown][] }]),
  );
  const unknown = backup.records.filter(({ collection }) => !known.has(collection) && collection !== NOTES);
  // What was too new for the release that made the backup may not be for this one.
  const items = [
    ...backup.records.filter(({ collection }) => known.has(collection)).map((row) => putAside(row, 'newer')),
    ...backup.setAside,
  ];
  const setAside = items.flatMap((item): SetAside[] => {
    const taker = item.reason === 'newer' ? known.get(item.collection) : undefined;
    if (!taker) return [item];
    const reading = readRecord(taker.definition, item.record);
    if ('reason' in reading) return [{ ...item, reason: reading.reason }];
    taker.theirs.push([item.key, reading.value]);
    return [];
  });
  return { known: [...known.values()].filter(({ theirs }) => theirs.length > 0), unknown, setAside };
}

/** Resolves to the keys that changed. */
async function mergeKnown<T>(
  transaction: Transaction,
  definition: Definition<T>,
  theirs: Copies<T>,
): Promise<string[]> {
  const draft = new Draft(definition, await readRecords(transaction, definition.name, [], ['']));
  draft.merge(theirs, nextStamp());
  await writeSetAside(transaction, await notYetSetAside(transaction, draft.setAside));
  await writeRecords(transaction, definition.name, draft.writes);
  return [...draft.writes.keys()];
}

/** Stores what no collection of this release can take. */
async function keepTheRest(transaction: Transaction, rows: Row[], setAside: readonly SetAside[]): Promise<void> {
  const store = transaction.objectStore(RECORDS);
  const stamp = nextStamp();
  const clashes: SetAside[] = [];
  for (const row of rows) {
    const id = [row.collection, row.key];
    const mine: Partial<Envelope> | undefined = await store.get(id);
    if (mine === undefined) await store.put({ version: row.version, stamp, value: row.value }, id);
    else if (mine?.version !== row.version || looseJson(mine?.value) !== looseJson(row.value)) {
      // The release that knows this collection will merge the two.
      clashes.push(putAside(row, 'newer'));
    }
  }
  await writeSetAside(transaction, await notYetSetAside(transaction, [...setAside, ...clashes]));
}

/**
 * Merges a backup into what is here, in one transaction: all of it or none.
 * Nothing that is here is lost, and doing it twice changes nothing more.
 */
export async function mergeBackup(backup: Backup, collections: readonly Collection<unknown>[]): Promise<Restored> {
  const { known, unknown, setAside } = sortOut(
    backup,
    collections.map(({ definition }) => definition),
  );
  const changes = new Map<string, string[]>();
  const isCaughtUp = (await Promise.all(collections.map((collection) => collection.stored()))).every(Boolean);
  const mergeAll = async (transaction: Transaction): Promise<void> => {
    for (const { definition, theirs } of known) {
      changes.set(definition.name, await mergeKnown(transaction, definition, theirs));
    }
    await keepTheRest(transaction, unknown, setAside);
  };
  if (!isCaughtUp || (await inTransaction('readwrite', mergeAll))) throw storageError('backup.no-storage');

  restorePreferences(backup.preferences);
  let changed = 0;
  for (const [name, keys] of changes) {
    changed += keys.length;
    tellThisTab(name, keys, true);
    tellOtherTabs(name, keys);
  }
  const damaged = setAside.filter(({ reason }) => reason === 'damaged').length;
  return { changed, newer: unknown.length + setAside.length - damaged, damaged };
}
