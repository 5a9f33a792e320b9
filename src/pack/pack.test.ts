import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loops } from '../games/loops/index.ts';
import { samegame } from '../games/samegame/index.ts';
import { checkPack } from './check.ts';
import { heirsOf, outlineOf } from './corrections.ts';
import { levelsInText } from './levels.ts';
import { readPackLink, writePackLink } from './link.ts';
import { makePack } from './make.ts';
import { ID_FORM, PACK_LIMITS } from './pack.ts';
import { dataOfPage, writePackPage } from './page.ts';
import { scaleOf } from './stars.ts';
import { readPackZip, writePackZip } from './zip.ts';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';
const DOT = `data:image/svg+xml;base64,${btoa(SVG)}`;
const marbles = (lines = '') => `game: samegame\n${lines}\n1122\n`;
const MIXED = `${marbles('name: One\nx-lesson: Tap // here\nx-chapter: Начало\n')}\nname: Two\ngame: link\n\n1 1\n`;
const BLANK = '<title>x</title><script type="application/json" id="tilebox-pack"></script>';

const packOf = async (text, heading = {}, pictures = {}) =>
  makePack({ heading, levels: await levelsInText('levels.txt', text), pictures }, 'Week 1');

async function zipOf(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, ...options });
  for (const [path, content] of Object.entries(files))
    await writer.add(path, new Uint8ArrayReader(Buffer.from(content)));
  return writer.close();
}

const read = async (files, options) => readPackZip(await zipOf(files, options), 'Week 1.zip');

it('reads a text of several games, in order', async () => {
  const { id, levels } = await packOf(MIXED);
  expect(id).toBe('week-1');
  expect(levels).toMatchObject([
    { id: 'one', game: 'samegame', lesson: 'Tap', chapter: 'Начало' },
    { id: 'two', game: 'link' },
  ]);
});

it('comes back whole from a zip, a link and a page, whatever its words', async () => {
  const words = fc.oneof(
    fc.constantFrom('</script><!--', 'a // b', '"Quoted"', '$& $1', 'Yes, ', '第一周', 'a: b', "'", 'x;', '""', '#1'),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 12 }),
  );
  const property = fc.asyncProperty(words, async (text) => {
    const pack = await packOf(MIXED, { title: text, about: text, hints: false, colour: '#112233' });
    expect(pack.id).toMatch(ID_FORM);
    expect(await readPackLink(await writePackLink(pack))).toEqual(pack);
    const pictured = { ...pack, art: { ...pack.art, pictures: { '1-точка.svg': DOT } } };
    expect(await readPackZip(await writePackZip(pictured), 'other.zip')).toEqual(pictured);
    const page = writePackPage(BLANK, pictured);
    expect(page.match(/</g)).toHaveLength(4);
    expect(await checkPack(dataOfPage(page), 'pack.bad-page')).toEqual(pictured);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

it('reads a zip as people make it', async () => {
  const pack = await read({
    'Week/pack.txt': '\ufeffTitle: Mine\r\ncolor: #112233\r\ngame: samegame\r\n',
    'Week/10 last.txt': '33\n',
    'Week/2 first.TXT': Buffer.from('\ufeff11\r\n', 'utf16le'),
    'Week/README.txt': 'Have fun.',
    'Week/.DS_Store': 'x',
    '__MACOSX/Week/._2 first.TXT': '\0\0',
    'Week\\art\\1.png': SVG,
  });
  expect(pack).toMatchObject({ title: 'Mine', levels: [{ id: 'first' }, { id: 'last' }] });
  expect(pack.art).toEqual({ colour: '#112233', pictures: { '1.png': DOT } });
});

it('puts pictures on the kinds in order, leaves alone those of words, and misses none', async () => {
  const words = 'game: link\npair: cat.png = gatto\n\n1 2\n';
  const [apple, pear] = ['a', 'p'].map((id) => SVG.replace('/>', ` id="${id}"/>`));
  const files = { '1.txt': marbles(), '2.txt': words, 'pear.svg': pear, 'apple.svg': apple };
  const { art } = await read({ ...files, 'Cat.svg': SVG });
  expect(Object.keys(art.pictures)).toEqual(['Cat.svg', 'samegame-1-apple.svg', 'samegame-2-pear.svg']);
  await expect(read(files)).rejects.toMatchObject({ code: 'pack.no-picture', part: '2.txt' });
});

it('finds the heir of a level that was renamed, or mended in its place, but none in an unrelated pack', async () => {
  const board = (cells, name) => marbles(name ? `name: ${name}\n` : '').replace('1122', cells);
  const outline = async (...boards) => outlineOf(await packOf(boards.join('\n')));
  const before = await outline(board('11', 'Frist'), board('22'), board('33', 'Gone'));
  const after = await outline(board('11', 'First'), board('222'), board('44', 'New'));
  expect(heirsOf(before, after)).toEqual([
    ['frist', 'first'],
    [before[1].id, after[1].id],
  ]);
  expect(heirsOf(before, await outline(board('55'), board('66')))).toEqual([]);
});

it('keeps a level’s id when the pack is corrected and reordered', async () => {
  const before = await packOf(`${marbles('name: A\n')}\n${marbles().replace('22', '33')}`);
  const after = await packOf(
    `${marbles().replace('22', '33')}\n${marbles('name: New\n')}\n${marbles('name: A\n').replace('22', '44')}`,
  );
  expect(after.levels.map(({ id }) => id)).toEqual([before.levels[1].id, 'new', before.levels[0].id]);
});

describe('refuses', () => {
  const many = Object.fromEntries(Array.from({ length: PACK_LIMITS.levels + 1 }, (_, at) => [`${at}.txt`, '']));
  it.each([
    ['pack.newer', { 'pack.txt': 'music: yes\ntilebox-pack: 2', '1.txt': marbles() }],
    ['pack.bad-line', { 'pack.txt': 'titel: A', '1.txt': marbles() }],
    ['pack.empty', { 'photo.svg': SVG }],
    ['pack.too-many-levels', many],
    ['pack.too-large', { 'big.png': Buffer.alloc(PACK_LIMITS.bytes + 1) }],
    ['pack.not-picture', { '1.txt': marbles(), 'r.png': '<html><svg ></html>' }],
    ['pack.same-picture', { '1.txt': marbles(), 'a/r.svg': SVG, 'b/R.svg': SVG }],
    ['pack.unwinnable', { '1.txt': 'game: samegame\n\n12\n' }],
    ['pack.bad-value', { '1.txt': marbles('x-stars: 9 3\n') }],
    ['pack.no-win', { '1.txt': 'game: match3\nmoves: 5\n\n? ? ?\n? ? ?\n? ? ?\n' }],
  ])('%s', async (code, files) => {
    await expect(read(files, { level: 1 })).rejects.toMatchObject({ code });
  });

  it('a bad board by its file and line', async () => {
    await expect(read({ 'a.txt': marbles(), 'b.txt': marbles('bonus: lots\n') })).rejects.toThrow(/^b\.txt: Line 2/);
  });

  it('a zip that is cut short, changed or locked', async () => {
    const zip = await zipOf({ '1.txt': marbles() }, { level: 0 });
    await expect(readPackZip(zip.slice(0, -30), '')).rejects.toMatchObject({ code: 'pack.not-zip' });
    zip[Buffer.from(zip).indexOf('1122')] = 0x32;
    await expect(readPackZip(zip, '')).rejects.toMatchObject({ code: 'pack.damaged', part: '1.txt' });
    await expect(read({ '1.txt': marbles() }, { password: 'a' })).rejects.toMatchObject({ code: 'pack.locked' });
  });

  it('a link that is cut short anywhere', async () => {
    const code = await writePackLink(await packOf(MIXED));
    for (let length = 0; length < code.length; length += 7) {
      await expect(readPackLink(code.slice(0, length))).rejects.toMatchObject({ code: 'pack.bad-link' });
    }
  });
});

it('takes stars from the level, or else from its line, and never from a line that does not win', () => {
  expect(scaleOf(samegame, { board: marbles('x-stars: 5 9\n') }).marks).toEqual([5, 9]);
  const board = 'game: loops\nmode: puzzle\n\n6ecbd\n1392a\n2ea3c\n43ac9\n3aafc\n';
  expect(scaleOf(loops, { board, solution: ['U3', 'L1', 'D4'] })).toMatchObject({ measure: 'moves', marks: [7, 3] });
  expect(scaleOf(loops, { board, solution: ['U3'] }).measure).toBe('hints');
});
