import * as v from 'valibot';
import { defineCollection } from '../storage/collection.ts';
import { randomId } from '../storage/ids.ts';
import { lastUpdated } from '../storage/record.ts';

const storedLevel = v.object({
  id: v.string(),
  /** Board text as it was typed, which may have mistakes. */
  text: v.string(),
  /** Whether it is one of “My levels”, and no mere draft. */
  kept: v.boolean(),
  /** Rises with every change. */
  updated: v.number(),
  /** The records that this one grew from, the latest last, each with its `updated` at that time. */
  replaces: v.array(v.tuple([v.string(), v.number()])),
  /** Texts that it can be reverted to, the latest last, each with its `updated`. */
  earlier: v.optional(v.array(v.object({ text: v.string(), updated: v.number() }))),
  /** When it was put in the bin. */
  deleted: v.optional(v.number()),
});

export type StoredLevel = v.InferOutput<typeof storedLevel>;
export type Version = Pick<StoredLevel, 'text' | 'updated'>;

/**
 * Levels and drafts, under `game/id`. Only the editor that made a record ever changes its text: the next one writes a new
 * record that replaces it. So two tabs that edit one level leave two levels, and neither overwrites the other.
 */
export const levels = defineCollection<StoredLevel>({
  name: 'levels',
  // Version 1 lacks only `earlier` and `deleted`.
  version: 2,
  schema: storedLevel,
  merge: lastUpdated,
});

/** Enough to recognise a level in a backup that was made this many sittings ago. */
const MOST_ANCESTORS = 100;

/** The `replaces` of a record that goes on from this one. */
export const lineageAfter = ({ id, updated, replaces }: StoredLevel): StoredLevel['replaces'] => [
  ...replaces.slice(1 - MOST_ANCESTORS),
  [id, updated],
];

const MOST_VERSIONS = 20;
/** A record is written at every keystroke, so its versions must stay small. */
const MOST_VERSION_TEXT = 100_000;

/** A level's versions with one more. The oldest make room for it. */
export function withVersion(earlier: readonly Version[], { text, updated }: Version): Version[] {
  let room = MOST_VERSION_TEXT - text.length;
  const fits = (version: Version): boolean => {
    room -= version.text.length;
    return room >= 0;
  };
  const others = earlier.filter((version) => version.text !== text).slice(1 - MOST_VERSIONS);
  return [...others.toReversed().filter(fits).toReversed(), { text, updated }];
}

/** The records that no other replaces, the latest first. One that changed after it was replaced still counts. */
export function currentLevels(records: readonly StoredLevel[]): StoredLevel[] {
  const replacedAt = new Map<string, number>();
  for (const [id, updated] of records.flatMap(({ replaces }) => replaces)) {
    replacedAt.set(id, Math.max(updated, replacedAt.get(id) ?? 0));
  }
  return records.filter(({ id, updated }) => updated > (replacedAt.get(id) ?? 0)).sort((a, b) => b.updated - a.updated);
}

/** Drops a game's replaced records, and gives the others. */
export function tidyLevels(game: string): Promise<StoredLevel[]> {
  return levels.transact(`${game}/`, (records) => {
    const current = currentLevels([...records.values()]);
    const stays = new Set(current);
    for (const [key, record] of records) if (!stays.has(record)) records.delete(key);
    return current;
  });
}

/** Stores board text as a new draft. */
export function addDraft(game: string, text: string): StoredLevel {
  const draft = { id: randomId(), text, kept: false, updated: Date.now(), replaces: [] };
  levels.put(`${game}/${draft.id}`, draft);
  return draft;
}

/** Puts a level in the bin or takes it out, and resolves to whether that is stored. */
export function setDeleted(game: string, level: StoredLevel, isDeleted: boolean): Promise<boolean> {
  const now = Date.now();
  void levels.update(`${game}/${level.id}`, (stored) => {
    const { deleted: _, updated, ...rest } = stored ?? level;
    return { ...rest, updated: updated + 1, ...(isDeleted && { deleted: now }) };
  });
  return levels.stored();
}
