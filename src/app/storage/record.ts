import { type GenericSchema, safeParse } from 'valibot';

/** Records under their keys. A key may come more than once. */
export type Copies<T> = Iterable<readonly [string, T]>;

/** How copies of a record become one. Taking in the same copy a second time must change nothing. */
type Merging<T> =
  | { merge(mine: T, theirs: T): T }
  | {
      /** Takes copies that were made elsewhere into `mine`, where a record depends on others or may become several. */
      mergeAll(mine: Map<string, T>, theirs: Copies<T>): void;
      /** The start of the keys of all the records that `mergeAll` needs for this one. */
      groupOf(key: string): string;
    };

/** What a collection holds, and how it is merged. Values are plain JSON. */
export type Definition<T> = Merging<T> & {
  /** Part of the stored format, so it never changes. */
  readonly name: string;
  /** Goes up whenever an older release could misread a value or would drop part of it. */
  readonly version: number;
  readonly schema: GenericSchema<unknown, T>;
  /** Brings a value of an earlier version up to date. The result is checked against the schema. */
  migrate?(value: unknown, fromVersion: number): unknown;
  /** Tells copies of a record apart. With it, a `put` replaces only a copy that it names, and is merged with any other. */
  markOf?(value: T): string;
  /** Whether its records only go with those of another collection, so that the reminder to back up does not count them. */
  readonly isIncidental?: boolean;
};

/** Merges copies into `mine`, by the collection's rule. */
export function mergeInto<T>(definition: Definition<T>, mine: Map<string, T>, theirs: Copies<T>): void {
  if ('mergeAll' in definition) definition.mergeAll(mine, theirs);
  else {
    for (const [key, value] of theirs) {
      const own = mine.get(key);
      mine.set(key, own === undefined ? value : definition.merge(own, value));
    }
  }
}

/** A record as it is stored. */
export interface Envelope {
  readonly version: number;
  /** When it was written: milliseconds since 1970, on a clock that never runs backwards. */
  readonly stamp: number;
  readonly value: unknown;
}

/** A record that could not be read, kept exactly as it was found. */
export interface SetAside {
  readonly collection: string;
  readonly key: string;
  readonly reason: 'damaged' | 'newer';
  readonly record: unknown;
}

export type Reading<T> = { readonly value: T } | { readonly reason: SetAside['reason'] };

/** Checks a stored record and brings it up to date. */
export function readRecord<T>(definition: Definition<T>, record: unknown): Reading<T> {
  const { version, value } = (record ?? {}) as Partial<Envelope>;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return { reason: 'damaged' };
  if (version > definition.version) return { reason: 'newer' };
  try {
    const needsMigrating = version < definition.version && definition.migrate;
    const current = needsMigrating ? definition.migrate?.(structuredClone(value), version) : value;
    const result = safeParse(definition.schema, current);
    return result.success ? { value: result.output } : { reason: 'damaged' };
  } catch {
    return { reason: 'damaged' };
  }
}

/** Stamps beyond this are damage; counting on from one would leave the safe integers. */
const LATEST_STAMP = 2 ** 52;

/** A record's stamp, or 0 if it has none that makes sense. */
export function stampOf(record: unknown): number {
  const stamp = (record as Partial<Envelope> | null | undefined)?.stamp;
  return typeof stamp === 'number' && stamp > 0 && stamp < LATEST_STAMP ? stamp : 0;
}

/** The `merge` of records that are replaced whole. */
export const lastUpdated = <T extends { updated: number }>(mine: T, theirs: T): T =>
  theirs.updated > mine.updated ? theirs : mine;
