import { type Entry, inBin, isKept, numbersOf, restored, union } from './entry.ts';
import { withoutNotes } from './notes.ts';
import { hasNumber, withNumbers } from './numbers.ts';

// The one Undo of a notebook. It takes back all that an act did, to every entry, and nothing that was done since.
// It removes no record: what the act brought in goes to the deleted entries.

type Records = Map<string, Entry>;

/** What an act did to one entry. */
export interface Change {
  readonly key: string;
  readonly before?: Entry;
  readonly after: Entry;
}

/** Does something to the entries, and gives what that changed. */
export function changesBy(records: Records, act: () => unknown): Change[] {
  const old = new Map(records);
  act();
  return [...records].flatMap(([key, after]) => (after === old.get(key) ? [] : { key, before: old.get(key), after }));
}

/** A list with what was added to it between `before` and `after` taken out, and what was taken out put back. */
function asBefore(list: readonly string[], before: readonly string[], after: readonly string[]): string[] {
  const stays = list.filter((one) => hasNumber(before, one) || !hasNumber(after, one));
  return union(
    stays,
    before.filter((one) => !hasNumber(after, one)),
  );
}

function withoutChange(entry: Entry, { before, after }: Change, now: number): Entry {
  if (!before || before.undone) return isKept(entry) ? { ...inBin(entry, now), undone: true } : entry;
  const added = Object.keys(after.notes).filter((id) => after.notes[id].text && !before.notes[id]?.text);
  const numbers = asBefore(numbersOf(entry), numbersOf(before), numbersOf(after));
  const reverted = {
    ...withoutNotes(withNumbers(entry, numbers, now, true), added, now),
    formerNumbers: asBefore(entry.formerNumbers, before.formerNumbers, after.formerNumbers),
  };
  if (isKept(before) === isKept(after)) return reverted;
  return isKept(before) ? restored(reverted) : inBin(reverted, now);
}

/** Takes changes back, and gives those that would redo them. */
export function undoChanges(records: Records, changes: readonly Change[], now: number): Change[] {
  return changesBy(records, () => {
    for (const change of changes.toReversed()) {
      const entry = records.get(change.key);
      if (entry) records.set(change.key, withoutChange(entry, change, now));
    }
  });
}
