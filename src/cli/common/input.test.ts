import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch, scratchFile, tilebox } from '../../../test/cli.ts';

const three = scratchFile('three.txt', '1 2\n2 1\n\n1 q\n2 2\n\nA A\nB B\n');

test('each board of a file has its own answer, notes and picture, and a bad one spares the rest', () => {
  const { status, json, stderr } = tilebox(['solve', 'link', three, '--json', '--svg', 'each.svg']);
  expect(json.map(({ index, result, notes }) => [index, result, notes.length])).toEqual([
    [1, 'unsolvable', 1],
    [3, 'solved', 2],
  ]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^[^\n]*board 2: Line 4, column 3[^\n]*\n$/)]);
  expect([1, 2, 3].map((number) => existsSync(join(scratch, `each-${number}.svg`)))).toEqual([true, false, true]);
});

test('what new deals, solve reads, and the note of several boards is said once', () => {
  const input = tilebox(['new', 'link', '--count', '3', '--set', 'size=4x2', '--solution']).stdout;
  const { stdout, stderr } = tilebox(['solve', 'link', '-'], { input });
  expect(stdout.match(/^Result +solved/gm)).toHaveLength(3);
  expect(stderr).toBe('tilebox: standard input: The text was read as 3 separate boards.\n');
});

test.each(['replay', 'review'])('%s refuses several boards', (command) => {
  expect(tilebox([command, 'link', three])).toMatchObject({ status: 2, stderr: expect.stringContaining('3 boards') });
});

test('a slanted drawing is counted by its columns', () => {
  const input = Array.from({ length: 6 }, (_, y) => '#'.repeat(10).padStart(15 - y)).join('\n');
  expect(tilebox(['count', '-', '--json'], { input }).json).toMatchObject([{ solutions: 312, distinct: 156 }]);
});

test('no picture replaces a board or a list of moves, under whatever name', () => {
  const [board, moves] = [scratchFile('in.txt', '1 1'), scratchFile('moves.txt', '0,0-1,0')];
  const later = scratchFile('out-1.svg', '2 2');
  symlinkSync(scratch, join(scratch, 'again'), 'junction');
  for (const args of [
    ['solve', 'link', board, '--svg', 'again/in.txt'],
    ['solve', 'link', board, later, '--svg', 'out.svg'],
    ['replay', 'link', board, '--moves', moves, '--svg', moves],
  ]) {
    expect(tilebox(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('was not replaced') });
  }
  expect([board, moves, later].map((file) => readFileSync(file, 'utf8'))).toEqual(['1 1', '0,0-1,0', '2 2']);
});

test.skipIf(availableParallelism() >= 64)('threads are capped to the machine, with a note', () => {
  const { json, stderr } = tilebox(['solve', 'link', '-', '--threads', '64', '--json'], { input: '1 1' });
  expect(json[0].result).toBe('solved');
  expect(stderr).toContain(`Using --threads ${availableParallelism()}, not 64`);
});
