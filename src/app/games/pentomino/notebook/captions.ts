import type { Caption } from '../../../../games/pentomino/notebook/reading.ts';
import { type Entry, isKept, numbersOf, restored, type Source, union, withFinding } from './entry.ts';
import { idOfNote, noteOf, withNote, withoutNotes } from './notes.ts';
import { hasNumber, nextNumber, numberAfter, withNumbers } from './numbers.ts';

// Between entries and the captions of grids. What `captionsOf` writes, `takeCaptions` makes the same entry again.

/** A solution that is read from a text: the key of its entry, and what the text says of it. */
export type Offer = readonly [key: string, caption: Caption];

/** An entry that was undone begins anew, with only the notes that were typed for it. */
function begunAnew(old: Entry, fresh: Entry, now: number): Entry {
  const imported = Object.keys(old.notes).filter((id) => id === idOfNote(old.notes[id].text));
  const bare = withoutNotes(withNumbers(restored(old), [], now, true), imported, now);
  return { ...bare, found: fresh.found, source: fresh.source, formerNumbers: [] };
}

/** The entry after its solution is copied from a sheet, or read from a file. */
export function withCaption(old: Entry | undefined, caption: Caption, source: Source, now: number): Entry {
  const { label, note, formerNumbers = [] } = caption;
  const fresh = withFinding(undefined, caption.source ?? source, caption.found ?? now);
  let entry = !old ? fresh : old.undone ? begunAnew(old, fresh, now) : restored(old);
  // A deleted entry's numbers may be why it was deleted, so they make no second sheet beside a new one.
  const numbers = isKept(old) ? numbersOf(entry) : [];
  if (label !== undefined && !hasNumber(numbers, label)) entry = withNumbers(entry, [...numbers, label], now);
  if (note) entry = withNote(entry, {}, idOfNote(note), note, now);
  return { ...entry, formerNumbers: union(entry.formerNumbers, formerNumbers) };
}

/** The numbers that an entry has, or that the player took from it. */
const numbersEver = ({ labels }: Entry): string[] => labels.flatMap(({ text, undone }) => (undone ? [] : text));

/** A text adds only what the notebook has never had. So it overrules nothing that the player did, and adds nothing twice. */
function withNews(old: Entry, { label, note = '' }: Caption, source: Source, now: number): Entry {
  const isNewNumber = label !== undefined && !hasNumber(numbersEver(old), label);
  const mark = old.notes[idOfNote(note)];
  const isNewNote = note !== '' && (!mark || mark.undone) && !`\n${noteOf(old)}\n`.includes(`\n${note}\n`);
  const entry = isNewNumber ? withCaption(old, { label }, source, now) : old;
  return isNewNote ? withNote(entry, {}, idOfNote(note), note, now) : entry;
}

/**
 * Numbers the sheets that have no number, each after the one before it. A discovery of an export gets none, and neither
 * does a solution that is deleted or has been numbered before.
 */
export function countedOn(records: ReadonlyMap<string, Entry>, offers: readonly Offer[]): Offer[] {
  let coming = nextNumber([...records.values()].filter(isKept));
  return offers.map(([key, caption]) => {
    const old = records.get(key);
    const had = old && !old.undone ? numbersEver(old) : [];
    const isSettled = had.length > 0 || (old !== undefined && !old.undone && !isKept(old));
    if (caption.label === undefined && (isSettled || caption.serial !== undefined)) {
      if (hasNumber(had, coming)) coming = numberAfter(coming);
      return [key, caption];
    }
    const label = caption.label ?? coming;
    coming = numberAfter(label) || coming;
    return [key, { ...caption, label }];
  });
}

/** Takes captioned solutions into a notebook, and gives for each what its entry was before. */
export function takeCaptions(
  records: Map<string, Entry>,
  offers: readonly Offer[],
  source: Source,
  now: number,
): (Entry | undefined)[] {
  const taken = new Set([...records.values()].flatMap(({ serial, undone }) => (undone ? [] : serial)));
  return offers.map(([key, caption], at) => {
    const old = records.get(key);
    // A millisecond apart, so that they keep their order.
    if (old && !old.undone) records.set(key, withNews(old, caption, source, now + at));
    else {
      const serial = taken.has(caption.serial) ? undefined : caption.serial;
      records.set(key, { ...withCaption(old, caption, source, now + at), ...(serial !== undefined && { serial }) });
    }
    return old;
  });
}

/** One caption for each sheet that an entry is on. The first says all the rest. */
export function captionsOf(entry: Entry): Caption[] {
  const { found, source, serial, formerNumbers } = entry;
  const [label, ...again] = numbersOf(entry);
  return [
    { label, note: noteOf(entry), found, source, serial, formerNumbers },
    ...again.map((one) => ({ label: one })),
  ];
}
