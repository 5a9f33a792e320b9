import { beforeEach, expect, it, vi } from 'vitest';
import { solutions } from '../../../../games/pentomino/solver/index.ts';
import { mirrorOf, read, rectangle, SOLVED } from '../../../../games/pentomino/testing/puzzles.ts';
import { freshBrowser, inDyingTab } from '../../../storage/testing/browser.ts';
import { withFinding } from './entry.ts';
import { solutions as store } from './store.ts';

/** The notebook of a board, as a tab of its own has it. */
async function openBook(board) {
  vi.resetModules();
  return (await import('./book.ts')).bookOf(read(board));
}

const offer = (rows) => ({ solution: read(rows).placed });

beforeEach(freshBrowser);

it('gives every solution a number of its own when two tabs record at once', async () => {
  const all = [...solutions(read(rectangle(5, 3)))];
  const tabs = [await openBook(rectangle(5, 3)), await openBook(rectangle(5, 3))];
  await Promise.all(all.map((solution, at) => tabs[at % 2].record({ solution }, 'play')));
  const { kept, distinct } = await tabs[0].load();
  expect(kept.map(({ number }) => number)).toEqual(all.map((_, at) => String(at + 1)));
  expect(distinct).toBe(7);
});

it('has and numbers a solution whose tab closed at once', async () => {
  const first = await openBook(SOLVED);
  await first.record(offer(SOLVED), 'play');
  const key = `${first.id} ${first.patterns.write(offer(mirrorOf(SOLVED)).solution)}`;
  const finding = { source: 'play', found: Date.now() + 1 };
  await inDyingTab((collection) => collection.update(key, (old) => withFinding(old, finding)), store.definition);
  const { kept } = await (await openBook(SOLVED)).load();
  expect(kept.map(({ number, original }) => [number, original?.number])).toEqual([
    ['1', undefined],
    ['2', '1'],
  ]);
});

it('knows a solution on the same board drawn the other way up', async () => {
  await (await openBook(SOLVED)).record(offer(SOLVED), 'play');
  const turned = [...SOLVED].reverse().join('');
  expect((await (await openBook(turned)).record(offer(turned), 'play')).kind).toBe('repeat');
});

it('makes a mirror image the original while the first is deleted, and never reuses the number', async () => {
  const book = await openBook(SOLVED);
  await book.recordAll([offer(SOLVED), offer(mirrorOf(SOLVED))], 'import');
  const [first] = (await book.load()).kept;
  await book.remove(first);
  expect(await book.load()).toMatchObject({ kept: [{ number: '2' }], deleted: [{ number: '1' }], distinct: 1 });
  expect((await book.load()).kept[0].original).toBeUndefined();
  await book.restore(first);
  expect((await book.load()).kept[1].original.number).toBe('1');
});
