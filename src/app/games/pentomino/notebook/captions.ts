import { hashText } from '../../../../core/chance.ts';
import type { Caption } from '../../../../games/pentomino/notebook/reading.ts';
import { type Entry, isKept, numbersOf, restored, type Source, union, withFinding } from './entry.ts';
import { noteOf, withNote } from './notes.ts';
import { hasNumber, withNumbers } from './numbers.ts';

// Between entries and the captions of grids. What `captionsOf` writes, `takeCaptions` makes the same entry again.

/** The entry after its solution is copied from a sheet, or read from a file. */
export function withCaption(old: Entry | undefined, caption: Caption, source: Source, now: number): Entry {
  const { label, note, formerNumbers = [] } = caption;
  let entry = old ? restored(old) : withFinding(old, caption.source ?? source, caption.found ?? now);
  // A deleted entry's numbers may be why it was deleted, so they make no second sheet beside a new one.
  const numbers = isKept(old) ? numbersOf(entry) : [];
  if (label !== undefined && !hasNumber(numbers, label)) entry = withNumbers(entry, [...numbers, label], now);
  if (note && !`\n${noteOf(entry)}\n`.includes(`\n${note}\n`))
    entry = withNote(entry, {}, `n${hashText(note)}`, note, now);
  return { ...entry, formerNumbers: union(entry.formerNumbers, formerNumbers) };
}

/** Takes captioned solutions into a notebook, and gives for each what its entry was before. */
export function takeCaptions(
  records: Map<string, Entry>,
  offers: readonly (readonly [key: string, caption: Caption])[],
  source: Source,
  now: number,
): (Entry | undefined)[] {
  const taken = new Set([...records.values()].map(({ serial }) => serial));
  return offers.map(([key, caption], at) => {
    const old = records.get(key);
    const serial = old || taken.has(caption.serial) ? undefined : caption.serial;
    // A millisecond apart, so that they keep their order.
    records.set(key, { ...withCaption(old, caption, source, now + at), ...(serial !== undefined && { serial }) });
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
