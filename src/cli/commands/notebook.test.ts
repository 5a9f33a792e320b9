import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { scratchFile, tilebox } from '../../../test/cli.ts';
import { hasReferenceData, needsData, referencePath } from '../../../test/reference-data.ts';
import { writeHenryXml } from '../../games/pentomino/notebook/index.ts';
import { mirrorOf, read, SOLVED } from '../../games/pentomino/testing/puzzles.ts';

const [plain, mirrored] = [SOLVED, mirrorOf(SOLVED)].map((rows) => read(rows).placed);
const flawed = writeHenryXml([plain, mirrored]).replace('X="2"', 'X="30"');

it('merges files in any encoding, and writes each solution once', () => {
  const first = scratchFile('first.xml', Buffer.from(`\ufeff${writeHenryXml([plain, plain])}`, 'utf16le'));
  const { status, json } = tilebox(['notebook', first, scratchFile('second.xml', flawed), '--out', first, '--json']);
  expect(json).toMatchObject([
    { read: 4, distinct: 1, duplicates: 1, mirrors: 1, invalid: [{ index: 3, entry: 1, line: 3 }], total: 444 },
  ]);
  expect([status, readFileSync(first, 'utf8')]).toEqual([0, writeHenryXml([plain, mirrored])]);
});

it('names a bad entry, and keeps it in the file that has it', () => {
  const file = scratchFile('flawed.xml', flawed);
  const { status, stdout } = tilebox(['notebook', file, '--out', './flawed.xml']);
  expect(stdout).toContain('no. 1 is invalid (line 3, column 3): The cells of shape 1 are not a pentomino.');
  expect([status, readFileSync(file, 'utf8')]).toEqual([0, flawed]);
});

it('refuses a file that is cut short, reports on the others, and writes nothing', () => {
  const untouched = writeHenryXml([mirrored]);
  const out = scratchFile('out.xml', untouched);
  const files = [scratchFile('cut.xml', flawed.slice(0, 200)), scratchFile('whole.xml', writeHenryXml([plain]))];
  const { status, stderr, json } = tilebox(['notebook', ...files, '--out', out, '--json']);
  expect(stderr).toMatch(/cut\.xml: Line 9, .*cut short/);
  expect([status, json[0].read, readFileSync(out, 'utf8')]).toEqual([2, 1, untouched]);
});

it.skipIf(!hasReferenceData)(needsData('sorts the reference file'), () => {
  expect(tilebox(['notebook', referencePath('henry-solutions.xml'), '--json']).json).toEqual([
    { read: 5, distinct: 3, duplicates: 1, mirrors: 1, invalid: [], total: 444 },
  ]);
});

const grids = (...entries) => entries.join('||').replaceAll('|', '\n');

it('reads grids under their numbers, beside XML, and writes them back with every number and note', () => {
  const paper = grids(`No. 2-14 (kitchen)|${SOLVED}`, `137|${SOLVED.toLowerCase()}`, `137|${mirrorOf(SOLVED)}`);
  const files = [scratchFile('paper.txt', paper), scratchFile('whole.xml', writeHenryXml([plain]))];
  const { stdout } = tilebox(['notebook', ...files, '--out', 'both.txt']);
  expect(stdout).toMatch(/no\. 137 repeats \S+ no\. 2-14\n.*whole\.xml entry 1 repeats/);
  expect(stdout).toMatch(/no\. 137 is on two solutions: \S+ entry 2 and \S+ entry 3/);
  expect(tilebox(['notebook', 'both.txt', '--json']).json).toMatchObject([
    {
      read: 3,
      distinct: 1,
      mirrors: 1,
      repeats: [{ label: '137', first: { label: '2-14' } }],
      clashes: [{ entry: 3 }],
    },
  ]);
});

it('adds to a collection, whose title and comments stay, and adds nothing the second time', () => {
  const before = grids(`// Grandfather's solutions|// begun in 1974`, `No. 1 (kitchen)|${SOLVED}`).replaceAll(
    '\n',
    '\r\n',
  );
  const collection = scratchFile('collection.txt', before);
  const args = ['notebook', scratchFile('today.txt', grids(`2|${mirrorOf(SOLVED)}`)), '--out', collection];
  expect(tilebox(args).stdout).toContain('Added 1 solution');
  const after = readFileSync(collection, 'utf8');
  expect(after.slice(0, before.length)).toBe(before);
  expect(tilebox(['notebook', collection, '--json']).json).toMatchObject([{ read: 2, distinct: 1, mirrors: 1 }]);
  expect([tilebox(args).status, readFileSync(collection, 'utf8')]).toEqual([0, after]);
});

it('finds the board of grids in any letters, and mixes no two boards', () => {
  const small = scratchFile('small.txt', grids('AABBC|ABBCC|AABCC'));
  const { status, stderr, json } = tilebox(['notebook', small, scratchFile('large.txt', grids(SOLVED)), '--json']);
  expect(stderr).toContain('large.txt: Its solutions are of another board');
  expect([status, json]).toMatchObject([2, [{ read: 1, distinct: 1, total: 7 }]]);
});
