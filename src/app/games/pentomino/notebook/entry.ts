import * as v from 'valibot';
import { labelKey, labelOrder } from '../../../../games/pentomino/notebook/label.ts';

// A number on paper is the player's own label for one sheet. It is never made up, changed or shared without a word.
// A solution that has none goes by the notebook's own count, its serial, which is shown as “Discovery 3” and never as “No. 3”.

const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const flag = v.optional(v.literal(true));

/**
 * One solution in a notebook. Its key says which solution of which board it is; this is what the player adds.
 * What the player takes away leaves a dated mark, so that no older copy brings it back. A mark that is `undone` was left
 * by Undo, and does not stand in the way of doing the same thing again.
 */
export const entrySchema = v.object({
  /** Its numbers on paper: two or more if it is there twice. */
  labels: v.array(v.object({ text: v.string(), edited: time, removed: flag, undone: flag })),
  serial: v.optional(v.string()),
  /** Numbers that it had on another device, or gave up in a clash. */
  formerNumbers: v.array(v.string()),
  /** When and how it first came into the notebook. */
  found: time,
  source: v.picklist(['play', 'hint', 'paper', 'import']),
  /** By the id of the sitting in which each was typed, so that two tabs never write over each other. `''` is erased. */
  notes: v.record(v.string(), v.object({ text: v.string(), edited: time, undone: flag })),
  /** When it was deleted. A deleted entry stays, so that it can always be brought back. */
  deleted: v.optional(time),
  undone: flag,
  /** Later than every deletion that it has been brought back from. */
  restored: v.optional(time),
});

export type Entry = v.InferOutput<typeof entrySchema>;
export type Source = Entry['source'];

/** The `edited` of the one number that version 1 gave an entry. Those of its repeats are later by one. */
const OLD_NUMBER = 0;

/** Version 1 had one `number`, from paper or counted out, and the `repeats` under which it was copied from paper later. */
function fromFirstVersion(stored: unknown): Entry {
  const { number, repeats, ...entry } = stored as Entry & { number?: string; repeats: string[] };
  // The notebook counted out plain numbers only, so any other was typed by the player.
  const isOwn = number !== undefined && (entry.source === 'paper' || !/^[1-9]\d*$/.test(number));
  const labels = repeats.filter((text) => !isOwn || text !== number).map((text) => ({ text, edited: OLD_NUMBER + 1 }));
  if (isOwn) return { ...entry, labels: [{ text: number, edited: OLD_NUMBER }, ...labels] };
  return { ...entry, labels, ...(number !== undefined && { serial: number }) };
}

/** Up to version 2, `2.` was another number than `2`. Of the two, one that was not removed stays. */
export function migrateEntry(stored: unknown, version: number): Entry {
  const entry = version === 1 ? fromFirstVersion(stored) : (stored as Entry);
  const labels = new Map<string, Entry['labels'][number]>();
  for (const label of entry.labels) {
    const same = labels.get(labelKey(label.text));
    if (!same || same.removed) labels.set(labelKey(label.text), label);
  }
  return { ...entry, labels: [...labels.values()] };
}

export const isKept = (entry: Entry | undefined): boolean => entry !== undefined && entry.deleted === undefined;

export const union = (...lists: readonly (readonly (string | undefined)[])[]): string[] =>
  [...new Set(lists.flat())].filter((item) => item !== undefined);

/** When the player last added to it. */
const lastTouched = ({ found, restored = 0, labels, notes }: Entry): number =>
  Math.max(found, restored, ...[...labels, ...Object.values(notes)].map(({ edited }) => edited));

/** The entry among the deleted, after all else that was done to it, even if the device's clock was put back. */
export const inBin = (entry: Entry, now: number): Entry => ({
  ...entry,
  deleted: Math.max(now, lastTouched(entry) + 1),
});

/** The entry out of the bin. The serial of one that was undone may have gone to another since. */
export function restored({ deleted, undone, serial, ...entry }: Entry): Entry {
  return {
    ...entry,
    ...(serial !== undefined && !undone && { serial }),
    ...(deleted !== undefined && { restored: Math.max(deleted, lastTouched(entry)) + 1 }),
  };
}

/** An entry's numbers on paper, the lowest first. */
export const numbersOf = ({ labels }: Entry): string[] =>
  labels.flatMap(({ text, removed }) => (removed ? [] : text)).sort((a, b) => (labelOrder(a) < labelOrder(b) ? -1 : 1));

/** The entry after its solution is found. One that was deleted comes back with its date, so an original stays one. */
export const withFinding = (old: Entry | undefined, source: Source, found: number): Entry =>
  old ? restored(old) : { labels: [], formerNumbers: [], notes: {}, found, source };

/** Whether two copies are deleted or kept: as the one to which the player last did something. */
function standingOf(copies: readonly Entry[]): Pick<Entry, 'deleted' | 'undone' | 'restored'> {
  const timeOf = (entry: Entry): number => Math.max(entry.deleted ?? 0, lastTouched(entry));
  const [other, last] = copies.toSorted((a, b) => timeOf(a) - timeOf(b) || +isKept(b) - +isKept(a));
  const outlasts = isKept(last) && !isKept(other);
  const restored = outlasts ? timeOf(last) : Math.max(last.restored ?? 0, other.restored ?? 0);
  return {
    ...(!isKept(last) && { deleted: last.deleted }),
    ...(last.undone && { undone: true }),
    ...(restored > 0 && { restored }),
  };
}

/** Joins two copies of an entry, with the latest word on each note and number, and on whether it is deleted. */
export function mergeEntries(mine: Entry, theirs: Entry): Entry {
  const serial = mine.serial ?? theirs.serial;
  const first = theirs.found < mine.found ? theirs : mine;
  const notes = new Map(Object.entries(mine.notes));
  for (const [id, note] of Object.entries(theirs.notes))
    if (note.edited > (notes.get(id)?.edited ?? -1)) notes.set(id, note);
  const labels = new Map(mine.labels.map((label) => [labelKey(label.text), label]));
  const former = theirs.serial === serial ? [] : [theirs.serial];
  for (const label of theirs.labels) {
    const own = labels.get(labelKey(label.text));
    // Version 1 renumbered in place, so another number there is a correction and no second sheet.
    if (!own && label.edited === OLD_NUMBER && mine.labels.length > 0) former.push(label.text);
    else if (label.edited > (own?.edited ?? -1)) labels.set(labelKey(label.text), label);
  }
  return {
    labels: [...labels.values()],
    ...(serial !== undefined && { serial }),
    formerNumbers: union(mine.formerNumbers, theirs.formerNumbers, former),
    found: first.found,
    source: first.source,
    notes: Object.fromEntries(notes),
    ...standingOf([mine, theirs]),
  };
}

/** Gives the entries of one notebook that have no number at all the next serials, oldest first. Says if there were any. */
export function giveSerials(records: Map<string, Entry>): boolean {
  let last = 0;
  for (const { serial, undone } of records.values()) if (!undone) last = Math.max(last, Number(serial) || 0);
  const lacking = [...records]
    .filter(([, entry]) => entry.serial === undefined && !entry.undone && numbersOf(entry).length === 0)
    .sort(([, a], [, b]) => a.found - b.found);
  for (const [key, entry] of lacking) records.set(key, { ...entry, serial: String(++last) });
  return lacking.length > 0;
}

/** A record's key is its notebook's id, a space, and the solution's pattern. */
export const notebookOfKey = (key: string): string => key.slice(0, key.lastIndexOf(' '));

/** Restores a backup. A serial that is taken here is given up; a number on paper never is, and may then clash. */
export function mergeNotebooks(mine: Map<string, Entry>, theirs: Iterable<readonly [string, Entry]>): void {
  const taken = new Set([...mine].map(([key, { serial }]) => `${notebookOfKey(key)} ${serial}`));
  for (const [key, entry] of theirs) {
    const own = mine.get(key);
    const { serial, ...rest } = entry;
    const isTaken = serial !== undefined && own?.serial === undefined && taken.has(`${notebookOfKey(key)} ${serial}`);
    const added = isTaken ? { ...rest, formerNumbers: union(entry.formerNumbers, [serial]) } : entry;
    mine.set(key, own ? mergeEntries(own, added) : added);
  }
}
