import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { writeGrids } from '../../../../games/pentomino/notebook/grids.ts';
import { henrysBoard, writeHenryXml } from '../../../../games/pentomino/notebook/xml.ts';
import { writeMove } from '../../../../games/pentomino/placement.ts';
import { solutions } from '../../../../games/pentomino/solver/index.ts';
import { freshBrowser } from '../../../storage/testing/browser.ts';
import { captionsOf, countedOn, takeCaptions } from './captions.ts';
import { giveSerials, inBin, isKept, numbersOf } from './entry.ts';
import { noteOf, withNote } from './notes.ts';
import { renumber } from './numbers.ts';
import { changesBy, undoChanges } from './undoing.ts';

const search = solutions(henrysBoard)[Symbol.iterator]();
const [A, B, C] = [1, 2, 3].map(() => search.next().value);

let [board, book, importText, tracer, venue] = [];

/** Loads the page for copying from paper anew. */
async function reload() {
  vi.resetModules();
  await import('../../../storage/preferences.ts');
  board = (await import('../../../../games/pentomino/notebook/xml.ts')).henrysBoard;
  book = new (await import('./book.ts')).Book(board);
  await book.load();
  ({ importText } = await import('./importing.ts'));
  ({ venue } = await import('../../../ui/venue.ts'));
  tracer = new (await import('./tracer.ts')).Tracer(book);
}

beforeEach(() => {
  freshBrowser();
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('requestAnimationFrame', () => {});
  vi.stubGlobal('window', {});
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('matchMedia', () => new EventTarget());
  vi.stubGlobal('navigator', { languages: ['en'] });
  return reload();
});

const nameOf = ({ numbers, serial }) => numbers.join() || `discovery ${serial}`;
const kept = () => book.contents.value.kept.map(nameOf);
const deleted = () => book.contents.value.deleted.map(nameOf);
const keyOf = (solution) => book.keyOf(book.patterns.write(solution));
const edit = (solution, change) => book.edit((all) => all.set(keyOf(solution), change(all.get(keyOf(solution)))));

describe('from paper', () => {
  function copy(solution, number) {
    if (number) tracer.copying.change({ number });
    tracer.copying.change({ moves: solution.map((placement) => writeMove(board, placement)) });
    tracer.scene.show({ ...board, placed: solution });
    return tracer.record();
  }

  async function undo(times = 1) {
    for (let done = 0; done < times; done++) await tracer.undo();
  }

  it('stops Undo at the empty board once the next sheet is begun, and after a reload', async () => {
    await copy(A);
    tracer.tap({ x: 0, y: 0 });
    await undo(5);
    expect([kept(), venue.toast.value.action.label]).toEqual([['1'], 'Take back no. 1']);
    await reload();
    await undo(5);
    expect(kept()).toEqual(['1']);
  });

  it('takes back only the sheet just recorded, among the deleted, and redoes it', async () => {
    await copy(A);
    await copy(B);
    await undo();
    const redo = venue.toast.value.action.run;
    await undo(20);
    expect([kept(), deleted(), tracer.copying.label]).toEqual([['1'], ['2'], '2']);
    await redo();
    expect([kept(), deleted(), tracer.copying.label]).toEqual([['1', '2'], [], '3']);
  });

  it('gives a moved number back to the solution that had it', async () => {
    await copy(A, '7');
    await copy(B, '7');
    expect(kept()).toEqual(['discovery 1', '7']);
    await undo();
    expect(book.contents.value.kept).toMatchObject([{ numbers: ['7'], formerNumbers: [] }]);
  });

  it('counts on from a number as it has been corrected', async () => {
    await copy(A, '500');
    await copy(B, '410');
    expect(tracer.copying.label).toBe('411');
    await book.edit((all) => renumber(all, keyOf(B), ['140'], Date.now()));
    await reload();
    await copy(C);
    expect([kept(), tracer.copying.label]).toEqual([['500', '140', '141'], '142']);
  });
});

describe('an import', () => {
  const xml = writeHenryXml([A, B, A, C]);

  it('changes nothing the second time, with numbering on', async () => {
    await importText(book, xml, true);
    const { changes } = await importText(book, xml, true);
    expect([kept(), changes]).toEqual([['1,3', '2', '4'], []]);
  });

  it('brings back no corrected number, rewritten note or deleted entry from an older export', async () => {
    await importText(book, writeHenryXml([A, B, C]), true);
    await edit(C, (entry) => withNote(entry, {}, 'first', 'Wrong', 1));
    const grids = book.contents.value.kept.flatMap((entry) =>
      captionsOf(entry).map((caption) => ({ ...caption, solution: book.patterns.read(entry.pattern) })),
    );
    await book.edit((all) => renumber(all, keyOf(A), ['10'], Date.now()));
    await edit(B, (entry) => inBin(entry, Date.now()));
    await edit(C, (entry) => withNote(entry, entry.notes, 'second', 'Right', 2));
    for (const older of [writeGrids(board, grids)[0], xml]) {
      const { changes, entries } = await importText(book, older, true);
      expect([changes, entries.filter(({ recorded }) => recorded.kind !== 'repeat')]).toEqual([[], []]);
    }
    expect([kept(), deleted(), noteOf(book.contents.value.kept[1])]).toEqual([['10', '3'], ['2'], 'Right']);
  });

  it('is undone without a trace in the numbers, and can be done again', async () => {
    await book.undo((await importText(book, xml, true)).changes);
    expect([kept(), deleted().length]).toEqual([[], 3]);
    await book.undo((await importText(book, xml, false)).changes);
    await importText(book, writeHenryXml([C, B]), false);
    expect(kept()).toEqual(['discovery 1', 'discovery 2']);
  });

  it('of any text into any notebook is the same done twice, undone, and done again', () => {
    const caption = fc.record(
      { label: fc.constantFrom('1', '2', '2.', 'B-09'), note: fc.constantFrom('x', 'y') },
      { requiredKeys: [] },
    );
    const text = fc.array(fc.tuple(fc.constantFrom('a', 'b', 'c', 'd'), caption), { maxLength: 6 });
    fc.assert(
      fc.property(text, fc.subarray(['a', 'b']), text, fc.boolean(), (first, binned, offers, countsOn) => {
        const records = new Map();
        takeCaptions(records, first, 'paper', 10);
        for (const key of binned) if (records.has(key)) records.set(key, inBin(records.get(key), 20));
        giveSerials(records);
        const take = (now) =>
          changesBy(records, () => takeCaptions(records, countsOn ? countedOn(records, offers) : offers, 'paper', now));
        const facts = () =>
          [...records].flatMap(([key, entry]) => (isKept(entry) ? [[key, numbersOf(entry), noteOf(entry)]] : []));
        const [before, changes, after] = [facts(), take(100), facts()];
        expect(take(200)).toEqual([]);
        undoChanges(records, changes, 300);
        expect(facts()).toEqual(before);
        take(400);
        expect(facts()).toEqual(after);
      }),
      { numRuns: 500 },
    );
  });
});
