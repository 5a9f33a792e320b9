import { randomId } from './ids.ts';
import { localNames, parseOrKeep, readLocal, removeLocal, writeLocal } from './local.ts';
import type { Envelope } from './record.ts';

// IndexedDB is asynchronous, so a page that closes can take its last writes with it. Each change is
// therefore first put in localStorage, which is synchronous, and struck out once IndexedDB has it.

/** A change on its way to the database. Without a `value` it removes the record. */
export interface Change extends Envelope {
  /** The stamp of the record that it was made from (0 for none). If another is there now, the two are merged. */
  readonly base?: number;
  /** The marks of the copies that it may replace, in a collection whose records have marks. */
  readonly seen?: readonly string[];
}

/** A change as it stands in the journal. */
export interface Entry {
  readonly key: string;
  /** Its name in localStorage. */
  readonly slot: string;
  readonly text: string;
}

/** One slot a record, shared by all tabs, so a later change replaces an earlier one. */
const WRITES = 'tilebox:journal:';
/** The expected result of each `update` under way. Only one that a closed page left behind is ever used. */
const UPDATES = 'tilebox:forecast:';

const THIS_PAGE = randomId();
const updatesAtStart = localNames(UPDATES);

function record(slot: string, key: string, change: Change): Entry {
  const text = JSON.stringify({ ...change, page: THIS_PAGE });
  // An older entry must not outlive a change that did not fit.
  if (!writeLocal(slot, text)) removeLocal(slot);
  return { key, slot, text };
}

export const journalWrite = (collection: string, key: string, change: Change): Entry =>
  record(`${WRITES}${collection}:${key}`, key, change);

export const journalUpdate = (collection: string, key: string, change: Change): Entry =>
  record(`${UPDATES}${collection}:${change.stamp}:${key}`, key, change);

function entriesOfOtherPages(slots: string[], keyOf: (slot: string) => string): Entry[] {
  return slots.flatMap((slot) => {
    const text = readLocal(slot);
    return text === null || text.endsWith(`"page":"${THIS_PAGE}"}`) ? [] : [{ key: keyOf(slot), slot, text }];
  });
}

/** The writes that other pages, open or closed, have yet to finish. */
export function unfinishedWrites(collection: string): Entry[] {
  const prefix = `${WRITES}${collection}:`;
  return entriesOfOtherPages(localNames(prefix), (slot) => slot.slice(prefix.length));
}

/** The updates that were under way when this page opened and still are, so their page is gone. */
export function abandonedUpdates(collection: string): Entry[] {
  const prefix = `${UPDATES}${collection}:`;
  const slots = updatesAtStart.filter((slot) => slot.startsWith(prefix)).sort();
  return entriesOfOtherPages(slots, (slot) => slot.slice(slot.indexOf(':', prefix.length) + 1));
}

export const changeOf = (entry: Entry): unknown => parseOrKeep(entry.text);

export const isInJournal = (entry: Entry): boolean => readLocal(entry.slot) === entry.text;

/** Removes an entry, unless a later one has taken its slot. */
export function strikeOut(entry: Entry): void {
  if (isInJournal(entry)) removeLocal(entry.slot);
}
