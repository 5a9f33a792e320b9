import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { scratch, scratchFile, tilebox } from '../../../test/cli.ts';
import { pictureBytes, pictureFacts } from '../../pack/pictures.ts';
import { readPackZip } from '../../pack/zip.ts';

const marbles = (cells, name = 'Marbles') => `game: samegame\nname: ${name}\n\n${cells}\n`;
const packIn = (file) => readPackZip(readFileSync(join(scratch, file)), file);

it('packs files in the order given, with a par for each, and replaces only its own output', async () => {
  scratchFile('b.txt', marbles('1221', 'B'));
  scratchFile('a.txt', `${marbles('11', 'A')}\ngame: link\n\n1 1\n`);
  const args = ['pack', 'b.txt', 'a.txt', '--no-hints', '--title', 'Week 1', '--time', '0.2', '--out', 'week.zip'];
  expect([tilebox(args).status, tilebox(args).status]).toEqual([0, 0]);
  expect(await packIn('week.zip')).toMatchObject({
    title: 'Week 1',
    hints: false,
    levels: [{ id: 'b', solution: { length: 2 } }, { id: 'a' }, { game: 'link' }],
  });
  expect(tilebox(['pack', 'week.zip', '--out', 'again.zip']).status).toBe(0);
  expect(await packIn('again.zip')).toEqual(await packIn('week.zip'));
  scratchFile('week.zip', 'My own notes');
  expect(tilebox(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('--force') });
});

it('names every level that cannot be won or read, and writes nothing', () => {
  scratchFile('lost.txt', `${marbles('11')}\n${marbles('11212')}`);
  scratchFile('bad.txt', marbles('1!'));
  const run = (...files) => tilebox(['pack', ...files, '--out', 'none.zip']);
  expect(run('lost.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('lost.txt #2: This level cannot'),
  });
  expect(run('bad.txt', 'missing.txt').stderr).toMatch(
    /^tilebox: bad\.txt: Line 4.*\ntilebox: missing\.txt: There is no/,
  );
  expect(existsSync(join(scratch, 'none.zip'))).toBe(false);
});

it('reads a folder, scales its pictures down, and refuses one that is cut short', async () => {
  mkdirSync(join(scratch, 'Fruit/art'), { recursive: true });
  const photo = await sharp({ create: { width: 900, height: 600, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  scratchFile('Fruit/1.txt', marbles('11'));
  scratchFile('Fruit/art/apple.png', photo);
  scratchFile('Fruit/art/spare.png', await sharp(photo).negate().toBuffer());
  const args = ['pack', 'Fruit', '--time', '0.2', '--out', 'fruit.zip'];
  expect(tilebox([...args, '--json']).json).toMatchObject([
    { title: 'Fruit', notes: [expect.stringMatching(/^spare/)] },
  ]);
  const { pictures } = (await packIn('fruit.zip')).art;
  expect(pictureFacts(pictureBytes(pictures['samegame-1-apple.webp']))).toMatchObject({ width: 256, height: 171 });
  scratchFile('Fruit/art/apple.png', photo.subarray(0, 200));
  expect(tilebox(args).stderr).toContain('Fruit: art/apple.png: This picture is damaged');
});
