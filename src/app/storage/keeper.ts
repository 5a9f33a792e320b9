import { tellOtherTabs, tellThisTab, watchChanges } from './changes.ts';
import { keysUnder, notYetSetAside, readRecords, readStore, writeRecords, writeSetAside } from './database.ts';
import { Draft } from './draft.ts';
import { abandonedUpdates, changeOf, type Entry, journalWrite, strikeOut, unfinishedWrites } from './journal.ts';
import { type Definition, type SetAside, stampOf } from './record.ts';
import { noteChange } from './reminder.ts';
import { reportTrouble } from './status.ts';
import { endOfStall, inTransaction, type Mode, SET_ASIDE, type Transaction } from './transaction.ts';

/** The records that an operation may see and change: one, all under a prefix, or none. */
export interface Scope {
  readonly key?: string;
  readonly prefix?: string;
}

type Work<T, R> = (records: Map<string, T>) => R;

/** What an operation would write, the journal entries that this finishes, and what to tell its caller. */
interface Outcome<T, R> {
  readonly draft: Draft<T>;
  readonly entries: readonly Entry[];
  answer(): R;
}

const RETRY_MS = 15_000;

const covers = (scope: Scope, key: string): boolean =>
  key === scope.key || (scope.prefix !== undefined && key.startsWith(scope.prefix));

/** Carries out the operations of one collection, one at a time, each as one transaction that first empties the journal. */
export class Keeper<T> {
  /** Whether the database could not be read last time, so that callers were not shown what it holds. */
  lastReadFailed = false;
  /** The stored records as this page last saw them. With `#unsaved`, they stand in for a database that fails. */
  readonly #seen = new Map<string, unknown>();
  /** This page's changes that the database does not have yet. */
  readonly #unsaved = new Map<string, Entry>();
  readonly #definition: Definition<T>;
  #hasRecovered = false;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  /** The writes at the end of the queue, which later ones join until their turn comes. */
  #batch: Entry[] | undefined;

  constructor(definition: Definition<T>) {
    this.#definition = definition;
    // A tab on an earlier release sets aside each record that it cannot read, and may then write over it.
    watchChanges((collection, _keys, isFromElsewhere) => {
      if (isFromElsewhere && collection === definition.name) this.#hasRecovered = false;
    });
  }

  /** Queues journal entries for the database, and resolves when it has been offered them. */
  save(...entries: Entry[]): Promise<unknown> {
    if (this.#batch) this.#batch.push(...entries);
    else {
      void this.#enqueue(() => {
        if (this.#batch === entries) this.#batch = undefined;
        for (const entry of entries) this.#unsaved.set(entry.key, entry);
        return this.#transact({}, 0, () => {}, 'readonly');
      });
      this.#batch = entries;
    }
    return this.#queue;
  }

  /** Queues `work` on the records in `scope`; its changes get `stamp`. Rejects only if `work` throws. */
  run<R>(scope: Scope, stamp: number, work: Work<T, R>, mode: Mode = 'readonly'): Promise<R> {
    return this.#enqueue(() => this.#transact(scope, stamp, work, mode));
  }

  /** Whether the database has all that was queued before. */
  stored(): Promise<boolean> {
    void this.save();
    return this.#enqueue(async () => this.#unsaved.size === 0 && !this.lastReadFailed);
  }

  /** Has this page's own changes counted towards the reminder to back up. */
  noteChanges(changes: ReadonlyMap<string, { readonly value: unknown }>): void {
    const { name, isIncidental } = this.#definition;
    const made = isIncidental ? [] : [...changes].filter(([, { value }]) => value !== undefined);
    if (changes.size > 0) noteChange(made.map(([key]) => `${name} ${key}`));
  }

  /** The stamp that a stored record was last seen with, or 0. */
  stampOf(key: string): number {
    return stampOf(this.#seen.get(key));
  }

  /** What a record holds, as far as this page knows without asking. */
  recall(key: string): T | undefined {
    return this.#fromMemory({ key }, 0, (records) => records.get(key)).answer();
  }

  #enqueue<R>(task: () => Promise<R>): Promise<R> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    this.#batch = undefined;
    return result;
  }

  /** It takes the write lock only if there is something to write, which a first run in `readonly` may bring out. */
  async #transact<R>(scope: Scope, stamp: number, work: Work<T, R>, asked: Mode): Promise<R> {
    const definition = this.#definition;
    const { name } = definition;
    const mode = asked === 'readonly' && this.#pending().length === 0 ? asked : 'readwrite';
    let outcome: Outcome<T, R> | undefined;
    let [mustWrite, looksAside] = [false, false];
    const trouble = await inTransaction(mode, async (transaction) => {
      looksAside ||= !this.#hasRecovered;
      this.#hasRecovered = true;
      const newer = looksAside ? await this.#setAsideAsNewer(transaction) : [];
      const entries = this.#pending();
      const incoming = [...entries, ...newer.map(([, item]) => item)].map(({ key }) => key);
      const keys = incoming.concat(scope.key ?? []);
      const groups = 'groupOf' in definition ? incoming.map(definition.groupOf) : [];
      const stored = await readRecords(transaction, name, keys, groups.concat(scope.prefix ?? []));
      this.#note(scope, keys, stored);
      const draft = new Draft(definition, stored);
      const recovered = newer.filter(([, item]) => draft.recover(item));
      outcome = this.#decide(draft, entries, scope, stamp, work);
      const setAside = await notYetSetAside(transaction, draft.setAside);
      mustWrite = mode === 'readonly' && draft.writes.size + setAside.length + recovered.length > 0;
      if (mode === 'readonly') return;
      await Promise.all([
        writeSetAside(transaction, setAside),
        writeRecords(transaction, name, draft.writes),
        ...recovered.map(([id]) => transaction.objectStore(SET_ASIDE).delete(id)),
      ]);
    });
    if (looksAside && (mustWrite || trouble)) this.#hasRecovered = false;
    if (mustWrite) return this.#transact(scope, stamp, work, 'readwrite');

    this.lastReadFailed = !outcome;
    outcome ??= this.#fromMemory(scope, stamp, work);
    if (trouble) this.#holdOn(outcome.draft);
    else this.#settle(outcome);
    reportTrouble(name, trouble);
    this.noteChanges(outcome.draft.edits);
    tellThisTab(name, [...outcome.draft.edits.keys()]);
    return outcome.answer();
  }

  #decide<R>(draft: Draft<T>, entries: Entry[], scope: Scope, stamp: number, work: Work<T, R>): Outcome<T, R> {
    try {
      for (const entry of entries) draft.replay(entry.key, changeOf(entry));
      const result = draft.edit((key) => covers(scope, key), stamp, work);
      return { draft, entries, answer: () => result };
    } catch (error) {
      const answer = (): never => {
        throw error;
      };
      return { draft, entries, answer };
    }
  }

  #fromMemory<R>(scope: Scope, stamp: number, work: Work<T, R>): Outcome<T, R> {
    const seen = new Map([...this.#seen].filter(([key]) => covers(scope, key)));
    const entries = this.#pending().filter(({ key }) => covers(scope, key));
    return this.#decide(new Draft(this.#definition, seen), entries, scope, stamp, work);
  }

  /** A whole collection is read only for a backup, and is not worth its room in memory. */
  #note(scope: Scope, keys: readonly string[], stored: ReadonlyMap<string, unknown>): void {
    const listed = scope.prefix ? [...this.#seen.keys(), ...stored.keys()].filter((key) => covers(scope, key)) : [];
    for (const key of [...keys, ...listed]) this.#see(key, stored.get(key));
  }

  #see(key: string, record: unknown): void {
    if (record === undefined) this.#seen.delete(key);
    else this.#seen.set(key, record);
  }

  /** The unfinished writes of every page, the oldest first, then the updates that closed pages left. */
  #pending(): Entry[] {
    const { name } = this.#definition;
    const others = unfinishedWrites(name);
    const writes = [...this.#unsaved.values(), ...others];
    if (others.length > 0) writes.sort((a, b) => stampOf(changeOf(a)) - stampOf(changeOf(b)));
    return [...writes, ...abandonedUpdates(name)];
  }

  async #setAsideAsNewer(transaction: Transaction): Promise<[string[], SetAside][]> {
    const items = await readStore(transaction, SET_ASIDE, keysUnder(this.#definition.name, ''));
    return (items as [string[], SetAside][]).filter(([, item]) => item?.reason === 'newer');
  }

  #settle({ draft, entries }: Outcome<T, unknown>): void {
    const { name } = this.#definition;
    const adopted = entries.filter((entry) => this.#unsaved.get(entry.key) !== entry && draft.writes.has(entry.key));
    for (const entry of [...entries, ...this.#unsaved.values()]) strikeOut(entry);
    for (const [key, record] of draft.writes) this.#see(key, record);
    this.#unsaved.clear();
    clearTimeout(this.#retry);
    this.#retry = undefined;
    tellThisTab(name, [...new Set([...adopted.map(({ key }) => key), ...draft.merged])], true);
    tellOtherTabs(name, [...draft.writes.keys()]);
  }

  #holdOn(draft: Draft<T>): void {
    for (const [key, change] of draft.edits) this.#unsaved.set(key, journalWrite(this.#definition.name, key, change));
    clearTimeout(this.#retry);
    const retry = setTimeout(() => this.save(), RETRY_MS);
    this.#retry = retry;
    void endOfStall()?.then(() => this.#retry === retry && this.save());
  }
}
