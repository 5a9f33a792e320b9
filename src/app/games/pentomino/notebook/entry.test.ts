import fc from 'fast-check';
import { parse } from 'valibot';
import { describe, expect, it } from 'vitest';
import { readGrids, writeGrids } from '../../../../games/pentomino/notebook/grids.ts';
import { solutions } from '../../../../games/pentomino/solver/index.ts';
import { read, rectangle } from '../../../../games/pentomino/testing/puzzles.ts';
import { captionsOf, countedOn, takeCaptions, withCaption } from './captions.ts';
import {
  entrySchema,
  giveSerials,
  inBin,
  isKept,
  mergeEntries,
  mergeNotebooks,
  migrateEntry,
  numbersOf,
  restored,
  withFinding,
} from './entry.ts';
import { noteOf, withNote } from './notes.ts';
import {
  clashesAmong,
  keepNumberFor,
  keepSerialFor,
  nextNumber,
  numberAfter,
  readNumbers,
  renumber,
} from './numbers.ts';

const played = (found = 1) => withFinding(undefined, 'play', found);
const copied = (label, old, now = 5) => withCaption(old, { label }, 'paper', now);
const recordsOf = (entries) => new Map(Object.entries(entries));
const released = (number, source, repeats = []) =>
  parse(entrySchema, migrateEntry({ number, source, repeats, formerNumbers: [], found: 1, notes: {} }, 1));

function shown(records) {
  giveSerials(records);
  return [...records.values()].map((entry) => numbersOf(entry).join() || `serial ${entry.serial}`);
}
const clashes = (records) => clashesAmong([...records.values()]).map(({ number }) => number);

describe('a released notebook', () => {
  it('keeps every field of an entry', () => {
    const stored = `{"number":"37","formerNumbers":["4"],"repeats":["112"],"found":1798179062000,"source":"paper",
      "notes":{"k3":{"text":"On the train","edited":1798179063000}},"deleted":1798179064000}`;
    const { number: _, repeats: __, ...rest } = JSON.parse(stored);
    const entry = parse(entrySchema, migrateEntry(JSON.parse(stored), 1));
    expect([numbersOf(entry), entry]).toMatchObject([['37', '112'], rest]);
  });

  it('parts numbers on paper from those that were counted out, and lists the true clashes', () => {
    const records = recordsOf({
      a: released('1', 'play'),
      b: released('1', 'paper'),
      c: released('2', 'import', ['8']),
      d: released('B-09', 'hint'),
      e: released('8', 'paper'),
      f: released('1', 'play'),
      g: released(undefined, 'play'),
    });
    expect(shown(records)).toEqual(['serial 1', '1', '8', 'B-09', '8', 'serial 1', 'serial 3']);
    expect(clashes(records)).toEqual(['1', '8']);
    keepSerialFor(records, 'a');
    keepNumberFor(records, 'e', '8', 9);
    expect([shown(records), clashes(records)]).toEqual([
      ['serial 1', '1', 'serial 2', 'B-09', '8', 'serial 4', 'serial 3'],
      [],
    ]);
    expect(records.get('c').formerNumbers).toEqual(['8']);
  });

  it('makes no second sheet of a number that was corrected after a backup', () => {
    const merged = mergeEntries(released('38', 'paper'), released('37', 'paper'));
    expect([numbersOf(merged), merged.formerNumbers]).toEqual([['38'], ['37']]);
  });
});

describe('numbers on paper', () => {
  it('are apart from serials, and the next one counts repeated sheets too', () => {
    const records = recordsOf({ a: played(1), b: played(2), c: copied('1'), d: copied('3', copied('2')) });
    expect([shown(records), clashes(records)]).toEqual([['serial 1', 'serial 2', '1', '2,3'], []]);
    expect([nextNumber([played()]), nextNumber([...records.values()])]).toEqual(['1', '4']);
    expect(['37', 'B-09', '2-14', '12b', 'x'].map(numberAfter)).toEqual(['38', 'B-10', '2-15', '13', '']);
  });

  it('are counted on through a text if the player asks, but not given to the discoveries of an export', () => {
    const sheets = countedOn(
      recordsOf({ a: copied('6') }),
      Object.entries([{}, {}, { label: 'B-09' }, { serial: '4' }, {}]),
    );
    expect(sheets.map(([, { label }]) => label)).toEqual(['7', '8', 'B-09', undefined, 'B-10']);
  });

  it('are one for a played solution that is copied once, or twice from one sheet', () => {
    expect(numbersOf(copied('07', copied('7', played())))).toEqual(['7']);
  });

  it('are not given twice, unless one is moved', () => {
    const records = recordsOf({ a: copied('7b'), b: copied('8') });
    expect([renumber(records, 'b', readNumbers('No. 7B'), 9), shown(records)]).toEqual(['7B', ['7b', '8']]);
    renumber(records, 'b', ['7b'], 9, true);
    expect(shown(records)).toEqual(['serial 1', '7b']);
  });

  it('can be removed for good, whatever an older backup says', () => {
    const wrong = copied('137', copied('12'));
    const records = recordsOf({ a: wrong });
    renumber(records, 'a', ['12'], 1);
    const right = records.get('a');
    expect([right, mergeEntries(right, wrong), mergeEntries(wrong, right)].map(numbersOf)).toEqual([
      ['12'],
      ['12'],
      ['12'],
    ]);
  });
});

it('brings a deleted entry back with its date and note, and makes no second sheet of its old number', () => {
  const deleted = { ...withNote(copied('3'), {}, 'a', 'Mine', 2), deleted: 7 };
  const [again, anew] = [withFinding(deleted, 'import', 9), copied('4', deleted, 9)];
  expect([again.found, again.deleted, noteOf(again), numbersOf(again)]).toEqual([5, undefined, 'Mine', ['3']]);
  expect([anew.found, numbersOf(anew)]).toEqual([5, ['4']]);
});

it('merges a deletion and a bringing back as whichever came last, in either order', () => {
  const kept = copied('3');
  const deleted = inBin(kept, 1);
  const [back, noted, foundLater] = [restored(deleted), withNote(kept, {}, 'a', 'Mine', 50), played(50)];
  const standings = (a, b) => [mergeEntries(a, b), mergeEntries(b, a), mergeEntries(mergeEntries(a, b), a)].map(isKept);
  expect(standings(deleted, kept)).toEqual([false, false, false]);
  for (const later of [back, noted, foundLater]) expect(standings(deleted, later)).toEqual([true, true, true]);
  expect(standings(back, inBin(back, 1))).toEqual([false, false, false]);
});

it('takes “2.” for “2”, as it is typed and as a release stored it', () => {
  expect(readNumbers('2., (3); No. 4:, 2.5, 6 (b)')).toEqual(['2', '3', '4', '2.5', '6 (b)']);
  expect(clashes(recordsOf({ a: copied('2'), b: copied('2.'), c: copied('２') }))).toEqual(['2']);
  const labels = [
    { text: '2', edited: 1 },
    { text: '2.', edited: 2 },
  ];
  expect(numbersOf(migrateEntry({ ...played(), labels }, 2))).toEqual(['2']);
});

describe('notes', () => {
  const old = withNote(played(), {}, 'a', 'old', 1);

  it('are replaced by whoever saw them, also against an older backup', () => {
    const edited = withNote(withNote(old, old.notes, 'b', 'ne', 2), old.notes, 'b', 'new', 2);
    expect([edited, mergeEntries(edited, old), mergeEntries(old, edited)].map(noteOf)).toEqual(['new', 'new', 'new']);
  });

  it('are both kept when two tabs write at once', () => {
    expect(noteOf(withNote(withNote(old, old.notes, 'b', 'left', 2), old.notes, 'c', 'right', 3))).toBe('left\nright');
  });
});

/** Notebooks of up to five solutions, with repeats on paper, clashes and notes. */
const notebooks = (device) =>
  fc
    .array(fc.tuple(fc.nat(4), fc.constantFrom(undefined, '1', '2', '2-14', 'B-09', 'blue 7'), fc.nat(9)))
    .map((findings) => {
      const records = new Map();
      for (const [solution, label, found] of findings) {
        const key = `x ${solution}`;
        const caption = { label, note: found > 4 ? `${device}\n${found}` : undefined };
        records.set(key, withCaption(records.get(key), caption, label ? 'paper' : 'hint', found + 10));
        giveSerials(records);
      }
      return records;
    });

it('reads an export back as the same notebook, and a second time without change', () => {
  const board = read(rectangle(5, 3));
  const all = [...solutions(board)];
  const factsOf = (records) =>
    [...records].map(([key, entry]) => ({ ...entry, key, labels: numbersOf(entry), notes: noteOf(entry) }));
  fc.assert(
    fc.property(notebooks('here'), (records) => {
      const grids = [...records].flatMap(([key, entry]) =>
        captionsOf(entry).map((one) => ({ ...one, solution: all[key[2]] })),
      );
      const keyOf = (solution) => `x ${all.findIndex((other) => JSON.stringify(other) === JSON.stringify(solution))}`;
      const offers = readGrids(board, writeGrids(board, grids)[0]).map((reading) => [keyOf(reading.solution), reading]);
      const back = new Map();
      for (const now of [100, 200]) {
        takeCaptions(back, offers, 'paper', now);
        expect(factsOf(back)).toEqual(factsOf(records));
      }
    }),
  );
});

it('restores a backup without losing a solution, note or number or sharing a serial, and a second time without change', () => {
  fc.assert(
    fc.property(notebooks('here'), notebooks('there'), (mine, theirs) => {
      const merged = new Map(mine);
      mergeNotebooks(merged, theirs);
      giveSerials(merged);
      for (const [key, before] of [...mine, ...theirs]) {
        const after = merged.get(key);
        expect(numbersOf(after)).toEqual(expect.arrayContaining(numbersOf(before)));
        if (before.serial) expect([after.serial, ...after.formerNumbers]).toContain(before.serial);
        for (const { text } of Object.values(before.notes)) expect(noteOf(after)).toContain(text);
        expect(after.found).toBeLessThanOrEqual(before.found);
      }
      expect(clashesAmong([...merged.values()]).filter(({ isSerial }) => isSerial)).toEqual([]);
      const twice = new Map(merged);
      mergeNotebooks(twice, theirs);
      expect(twice).toEqual(merged);
    }),
  );
});
