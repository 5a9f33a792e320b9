import { tellThisTab, watchChanges } from './changes.ts';
import { nextStamp } from './clock.ts';
import { type Entry, isInJournal, journalUpdate, journalWrite, strikeOut } from './journal.ts';
import { Keeper } from './keeper.ts';
import type { Definition } from './record.ts';

export type { Definition } from './record.ts';

/**
 * Versioned records under text keys, safe with several tabs and with a page that closes at any moment.
 * Calls take effect in the order they are made. None fails for trouble with storage: changes are then
 * held in memory, and `storageStatus` says so. A record that cannot be read is set aside and counts as absent.
 */
export interface Collection<T> {
  readonly definition: Definition<T>;
  get(key: string): Promise<T | undefined>;
  /** The records whose keys start with `prefix`, in key order. */
  list(prefix?: string): Promise<{ key: string; value: T }[]>;
  /**
   * Replaces a record; the latest write wins. It is safe from a closing page as soon as this returns. Where the definition
   * has `markOf`, it replaces only a copy whose mark is in `seen`, and is merged with any other.
   */
  put(key: string, value: T, seen?: readonly string[]): void;
  /**
   * Changes a record atomically between tabs. `change` must be pure, as it runs more than once: at once on the
   * value last seen (if any), to leave a result that is taken up should the page close, then on the stored value.
   */
  update(key: string, change: (old: T | undefined) => T): Promise<T>;
  /**
   * Changes any of the records under `prefix` in one atomic step, by `set` and `delete` on the map (a value
   * altered in place is not noticed). `work` is synchronous, and may run more than once.
   */
  transact<R>(prefix: string, work: (records: Map<string, T>) => R): Promise<R>;
  remove(key: string): void;
  /** Whether the database has every change made so far. Wait for it before saying “saved” or “deleted”. */
  stored(): Promise<boolean>;
  /** Whether the last answer came from this page's memory, as the database could not be read. */
  isFromMemory(): boolean;
  /** Calls `listener` for each key that changes, here or in another tab. Returns the function that stops it. */
  watch(listener: (key: string, isFromElsewhere: boolean) => void): () => void;
}

type Change<T> = (old: T | undefined) => T;

/** Defines a collection. List it in the shell's `collections.ts` too, so that backups are merged by its rule. */
export function defineCollection<T>(definition: Definition<T>): Collection<T> {
  const { name, version } = definition;
  const keeper = new Keeper(definition);
  /** What each record will hold after the changes that are still queued. */
  const ahead = new Map<string, { value: T | undefined }>();
  /** A listing that has not begun and has nothing queued behind it: a watcher's many calls share it. */
  let waitingList: { prefix: string; result: Promise<{ key: string; value: T }[]> } | undefined;

  function lookAhead(key: string, value: T | undefined, until: Promise<unknown>): void {
    const expected = { value };
    const forget = (): unknown => ahead.get(key) === expected && ahead.delete(key);
    ahead.set(key, expected);
    until.then(forget, forget);
  }

  function stampChange(): number {
    waitingList = undefined;
    return nextStamp();
  }

  function write(key: string, value: T | undefined, seen?: readonly string[]): void {
    // A caller who could not be shown the stored record must not wipe it out.
    const base = keeper.lastReadFailed ? keeper.stampOf(key) : undefined;
    lookAhead(key, value, keeper.save(journalWrite(name, key, { version, stamp: stampChange(), value, base, seen })));
    keeper.noteChanges(new Map([[key, { value }]]));
    tellThisTab(name, [key]);
  }

  function forecast(key: string, stamp: number, change: Change<T>, done: Promise<T>): Entry | undefined {
    try {
      const value = change(structuredClone(ahead.has(key) ? ahead.get(key)?.value : keeper.recall(key)));
      lookAhead(key, value, done);
      const entry = journalUpdate(name, key, { version, stamp, value, base: keeper.stampOf(key) });
      return isInJournal(entry) ? entry : undefined;
    } catch {
      // The run on the stored value reports the error, if it has one too.
      return undefined;
    }
  }

  return {
    definition,
    get: (key) => keeper.run({ key }, 0, (records) => records.get(key)),
    list(prefix = '') {
      if (waitingList?.prefix !== prefix) {
        const result = keeper.run({ prefix }, 0, (records) => {
          if (waitingList?.result === result) waitingList = undefined;
          return Array.from(records, ([key, value]) => ({ key, value }));
        }) as Promise<{ key: string; value: T }[]>;
        waitingList = { prefix, result };
      }
      return waitingList.result.then((records) => [...records]);
    },
    put: write,
    remove: (key) => write(key, undefined),
    update(key, change) {
      const stamp = stampChange();
      const work = (records: Map<string, T>): T => {
        const old = records.get(key);
        // Another page may have taken up the forecast while this one was suspended.
        if (old !== undefined && entry && !isInJournal(entry)) return old;
        const changed = change(structuredClone(old));
        records.set(key, changed);
        return changed;
      };
      const done = keeper.run({ key }, stamp, work, 'readwrite');
      const entry = forecast(key, stamp, change, done);
      return done.finally(() => entry && strikeOut(entry));
    },
    isFromMemory: () => keeper.lastReadFailed,
    stored: () => keeper.stored(),
    transact: (prefix, work) => keeper.run({ prefix }, stampChange(), work),
    watch: (listener) =>
      watchChanges((collection, keys, isFromElsewhere) => {
        if (collection !== name) return;
        if (isFromElsewhere) waitingList = undefined;
        for (const key of keys) listener(key, isFromElsewhere);
      }),
  };
}
