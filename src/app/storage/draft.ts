import { noteStamp } from './clock.ts';
import { looseJson } from './database.ts';
import type { Change } from './journal.ts';
import {
  type Copies,
  type Definition,
  type Envelope,
  mergeInto,
  readRecord,
  type SetAside,
  stampOf,
} from './record.ts';

/** The records that one transaction has read, and what it is going to write. It touches no storage itself. */
export class Draft<T> {
  /** By key; `undefined` removes the record. */
  readonly writes = new Map<string, Envelope | undefined>();
  readonly setAside: SetAside[] = [];
  /** What `edit` changed, in the form that the journal takes if the transaction fails. */
  readonly edits = new Map<string, Change>();
  /** The keys that merging changed, which hold what no page has seen yet. */
  readonly merged = new Set<string>();
  readonly #values = new Map<string, T>();
  readonly #storedStamps = new Map<string, number>();
  readonly #definition: Definition<T>;

  constructor(definition: Definition<T>, stored: ReadonlyMap<string, unknown>) {
    this.#definition = definition;
    for (const [key, record] of stored) {
      const value = this.#read(key, record);
      if (value === undefined) continue;
      this.#values.set(key, value);
      this.#storedStamps.set(key, stampOf(record));
    }
  }

  /** Applies a journal entry, which may be stale or damaged. */
  replay(key: string, entry: unknown): void {
    const stamp = stampOf(entry);
    const { base, seen, value: given, version } = (entry ?? {}) as Partial<Change>;
    const isRemoval = stamp > 0 && given === undefined && version === this.#definition.version;
    const value = isRemoval ? undefined : this.#read(key, entry);
    if (value === undefined && !isRemoval) return;
    const [current, currentStamp] = [this.#values.get(key), this.#stamp(key)];
    const isNext = base === undefined ? stamp > currentStamp : base === currentStamp;
    const mark = current === undefined ? undefined : this.#definition.markOf?.(current);
    // A new record may depend on others, of which it was made without sight.
    const isBlind = base === 0 && 'mergeAll' in this.#definition;
    const mustMerge =
      mark === undefined
        ? isBlind || (base !== undefined && !isNext && stamp !== currentStamp)
        : !(isNext && Array.isArray(seen) && seen.includes(mark));
    if (value !== undefined && mustMerge) this.merge([[key, value]], stamp);
    else if (isNext) this.#write(key, value, stamp);
  }

  /** Merges in a record that was set aside, if this release can read it. */
  recover({ key, record }: SetAside): boolean {
    const reading = readRecord(this.#definition, record);
    if ('value' in reading) this.merge([[key, reading.value]], stampOf(record));
    return 'value' in reading;
  }

  /** Merges in copies that were made elsewhere. Only what that really changes is written. */
  merge(theirs: Copies<T>, stamp: number): void {
    const after = new Map(this.#values);
    mergeInto(this.#definition, after, theirs);
    for (const key of new Set([...this.#values.keys(), ...after.keys()])) {
      const [old, value] = [this.#values.get(key), after.get(key)];
      if (old === value || (old !== undefined && looseJson(old) === looseJson(value))) continue;
      this.#write(key, value, stamp);
      this.merged.add(key);
    }
  }

  /** Lets `work` change the records that are `wanted`. If it throws, nothing is changed. */
  edit<R>(wanted: (key: string) => boolean, stamp: number, work: (records: Map<string, T>) => R): R {
    const before = [...this.#values].filter(([key]) => wanted(key)).sort(([a], [b]) => (a < b ? -1 : 1));
    const records = new Map(before);
    const result = work(records);
    const removed = before.filter(([key]) => !records.has(key));
    const changed = [...records].filter(([key, value]) => value !== this.#values.get(key));
    const stray = changed.find(([key]) => !wanted(key));
    if (stray) throw new RangeError(`“${stray[0]}” is outside the transaction.`);
    for (const [key] of [...removed, ...changed]) {
      const value = records.get(key);
      const written = this.#write(key, value, stamp);
      this.edits.set(key, { ...written, base: this.#storedStamps.get(key) ?? 0 });
    }
    return result;
  }

  #stamp(key: string): number {
    return this.writes.has(key) ? stampOf(this.writes.get(key)) : (this.#storedStamps.get(key) ?? 0);
  }

  #read(key: string, record: unknown): T | undefined {
    noteStamp(stampOf(record));
    const reading = readRecord(this.#definition, record);
    if ('value' in reading) return reading.value;
    this.setAside.push({ collection: this.#definition.name, key, reason: reading.reason, record });
    return undefined;
  }

  #write(key: string, value: T | undefined, stamp: number): Envelope {
    const record = { version: this.#definition.version, stamp: Math.max(stamp, this.#stamp(key) + 1), value };
    noteStamp(record.stamp);
    this.writes.set(key, value === undefined ? undefined : record);
    if (value === undefined) this.#values.delete(key);
    else this.#values.set(key, value);
    return record;
  }
}
