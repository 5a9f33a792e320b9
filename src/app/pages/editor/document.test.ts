import { beforeEach, describe, expect, it } from 'vitest';
import { link } from '../../../games/link/index.ts';
import { addDraft, currentLevels, levels, setDeleted, tidyLevels, withVersion } from '../../progress/levels.ts';
import { freshBrowser } from '../../storage/testing/browser.ts';
import { LevelDocument, revisionOf, versionsOf } from './document.ts';
import { fileNameOf, painted, resized, strokeBetween, withSetting } from './edits.ts';

const kit = { blank: '.' };
const open = (text, record) => new LevelDocument(link, revisionOf(link, text, undefined), record);
const reopen = (record) => open(record.text, record);
const texts = async () => (await tidyLevels('link')).map(({ text }) => text).sort();

freshBrowser();
beforeEach(async () => {
  await levels.transact('', (records) => records.clear());
});

describe('a level being edited', () => {
  it('keeps its comments and settings when it is painted and resized', () => {
    const edited = open('// mine\nGravity: DOWN\n1,1\n2,2');
    const level = () => edited.current.value.level;
    edited.draw(resized(level(), kit, { width: 3, height: 1 }));
    edited.draw(painted(level(), kit, strokeBetween({ x: 2, y: 0 }, { x: 5, y: 0 }), '#'));
    edited.draw(withSetting(level(), 'name', ['Hill']));
    expect(edited.current.value.text).toBe('// mine\ngame: link\nname: Hill\ngravity: down\n\n1 1 #\n');
  });

  it('shows the last readable level beside an error with its line', () => {
    const edited = open('1 1');
    edited.type('1 1\n2 x');
    expect(edited.current.value).toMatchObject({
      isAhead: true,
      level: { height: 1 },
      error: { place: { line: 2 } },
    });
    edited.type('1 1\n2 3');
    expect(edited.current.value).toMatchObject({
      isAhead: false,
      level: { height: 2 },
      error: { place: { line: 2 } },
    });
  });

  it('undoes a gesture as one step, and saves what undo leaves', async () => {
    const edited = open('1 1');
    for (const text of ['2 1', '2 2']) edited.type(text, 'stroke');
    edited.type('3 3');
    edited.undo();
    expect(await texts()).toEqual(['2 2']);
    edited.undo();
    expect([edited.current.value.text, edited.canUndo]).toEqual(['1 1', false]);
    edited.redo();
    expect(edited.current.value.text).toBe('2 2');
  });

  it('gets a file name that is safe anywhere', () => {
    expect(fileNameOf('link', '../<b>Мой: уровень?')).toBe('link-b-Мой-уровень.txt');
    expect(fileNameOf('link')).toBe('link.txt');
  });
});

describe('stored levels', () => {
  it('are not written by merely opening a board', async () => {
    open('1 1');
    expect(await texts()).toEqual([]);
  });

  it('stay one level over several sittings, even when an old backup comes back', async () => {
    const first = addDraft('link', '1 1');
    for (const text of ['2 2', '3 3']) reopen((await tidyLevels('link'))[0]).type(text);
    expect(await texts()).toEqual(['3 3']);
    levels.put(`link/${first.id}`, first);
    expect(await texts()).toEqual(['3 3']);
  });

  it('keep the work of both tabs that edit one level', async () => {
    const one = open('1 1');
    one.save(true);
    const other = reopen(one.record.value);
    other.type('2 2');
    expect(await texts()).toEqual(['2 2']);
    one.type('3 3');
    expect(await texts()).toEqual(['2 2', '3 3']);
  });

  it('go to the bin without an older version showing, and come back', async () => {
    const edited = reopen(addDraft('link', '1 1'));
    edited.type('2 2');
    const current = async () => currentLevels((await levels.list()).map(({ value }) => value));
    expect(await setDeleted('link', edited.record.value, true)).toBe(true);
    const binned = await current();
    expect(binned).toMatchObject([{ text: '2 2', deleted: expect.any(Number) }]);
    expect(levels.definition.merge(edited.record.value, binned[0])).toBe(binned[0]);
    await setDeleted('link', binned[0], false);
    expect((await current()).map(({ text, deleted }) => [text, deleted])).toEqual([['2 2', undefined]]);
  });

  it('keep what was opened, kept or swept away, however often Random is pressed', async () => {
    const edited = reopen(addDraft('link', '1 1'));
    for (const text of ['1 2', '2 2']) edited.type(text);
    edited.save(true);
    for (const text of ['2 3', '3 3']) edited.type(text);
    for (let n = 10; n < 40; n++) edited.replace(() => edited.type(`${n} ${n}`));
    const [stored] = await tidyLevels('link');
    expect(versionsOf(stored).map(({ text }) => text)).toEqual(['1 1', '2 2', '3 3']);

    const later = reopen(stored);
    later.undo();
    expect(later.record.value.text).toBe('3 3');
    expect(versionsOf(later.record.value).map(({ text }) => text)).toEqual(['1 1', '2 2', '39 39']);
  });

  it.each([
    [
      'a smaller width',
      (edited) => [2, 1].map((width) => edited.draw(resized(edited.current.value.level, kit, { width, height: 2 }))),
    ],
    ['emptied text', (edited) => edited.type('')],
    [
      'text deleted key by key',
      (edited) => [...edited.current.value.text].map(() => edited.type(edited.current.value.text.slice(0, -1), 'keys')),
    ],
    ['other text pasted over it', (edited) => edited.type('name: Quite another level\n\n7 7 8 8')],
    ['Undo held down', (edited) => [1, 2, 3].map(() => edited.undo())],
  ])('keep the work that was there before %s, for Undo after a reload', async (_way, takeAway) => {
    const edited = open('1 1');
    for (const text of ['1 1 2 2', '1 1 2 2\n3 3', '1 1 2 2\n3 3 4 4']) edited.type(text);
    takeAway(edited);
    const later = reopen((await tidyLevels('link'))[0]);
    later.undo();
    expect(later.current.value.text).toBe('1 1 2 2\n3 3 4 4');
  });

  it('make no version of a slip that is corrected', () => {
    const edited = open('1 1 2 2\n3 3');
    for (const end of [' 4', ' 4 5', ' 4 ', ' 4 4']) edited.type(`1 1 2 2\n3 3${end}`);
    expect(versionsOf(edited.record.value)).toEqual([]);
  });

  it('drop their oldest versions past a number or a size, but never the latest', () => {
    const after = (texts) => texts.reduce((all, text, updated) => withVersion(all, { text, updated }), []);
    expect(after(Array.from({ length: 30 }, (_, n) => `${n}`))).toHaveLength(20);
    expect(after(['a', 'b'.repeat(60_000), 'c'.repeat(60_000), 'd']).map(({ updated }) => updated)).toEqual([2, 3]);
    expect(after(['a', 'b'.repeat(500_000)]).map(({ updated }) => updated)).toEqual([1]);
  });
});
