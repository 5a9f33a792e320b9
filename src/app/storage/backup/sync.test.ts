import { beforeEach, expect, it } from 'vitest';
import { computer, direct, fileWith, freshBrowser, openTab } from '../testing/browser.ts';

beforeEach(freshBrowser);

async function at(place) {
  place.use();
  const { collection } = await openTab();
  const { syncWith } = await import('./sync.ts');
  const all = async () => Object.fromEntries((await collection.list()).map(({ key, value }) => [key, value]));
  return { collection, all, sync: (file) => syncWith(file, [collection]) };
}

async function writtenWith(key, value, place = computer()) {
  const [file, { collection, sync }] = [fileWith(), await at(place)];
  collection.put(key, value);
  await sync(file);
  return file;
}

it('keeps two computers in step through one file, and then leaves the file alone', async () => {
  const [home, work] = [computer(), computer()];
  const file = await writtenWith('shared', ['home'], home);
  const second = await at(work);
  second.collection.put('shared', ['work']);
  second.collection.put('own', ['work']);
  await second.sync(file);
  for (const place of [home, work, home]) {
    const { sync, all } = await at(place);
    await sync(file);
    expect(await all()).toEqual({ own: ['work'], shared: ['home', 'work'] });
  }
  expect(file.writes).toBe(2);
  expect(file.text).not.toContain(':notes');
});

it('loses nothing when the synced folder keeps only one of two writings', async () => {
  const home = computer();
  const file = await writtenWith('a', ['home'], home);
  file.text = (await writtenWith('b', ['work'])).text;
  await (await at(home)).sync(file);
  const { sync, all } = await at(computer());
  await sync(file);
  expect(await all()).toEqual({ a: ['home'], b: ['work'] });
});

it('begins again if the file changes while it is being written', async () => {
  const [file, other] = [await writtenWith('a', ['1']), await writtenWith('b', ['2'])];
  const { createWritable } = file;
  file.createWritable = () => Object.assign(file, { text: other.text, writes: 9, createWritable }).createWritable();
  const { collection, sync } = await at(computer());
  collection.put('c', ['3']);
  await sync(file);
  expect(JSON.parse(file.text).records.map(({ key }) => key)).toEqual(['a', 'b', 'c']);
});

it('does not bring back what was taken away since its own last writing, but does what was lost', async () => {
  const home = computer();
  const file = await writtenWith('a', ['1', '2'], home);
  const { collection, sync, all } = await at(home);
  collection.put('a', ['1']);
  await sync(file);
  expect(await all()).toEqual({ a: ['1'] });
  for (const lose of [() => direct('clear', 'records'), () => direct('put', 'records', 'damage', ['words', 'a'])]) {
    await lose();
    await sync(file);
    expect(await all()).toEqual({ a: ['1'] });
  }
});

it.each([
  ['backup.not-one', '{"name":"my thesis"}'],
  ['backup.damaged', '{"format":"tilebox-backup","version":1,"records":[{"coll'],
  ['backup.newer', '{"format":"tilebox-backup","version":2}'],
])('never writes over a file that gives %s', async (code, text) => {
  const file = fileWith(text);
  await expect((await at(computer())).sync(file)).rejects.toMatchObject({ code });
  expect(file.text).toBe(text);
});
