import { expect, it } from 'vitest';
import { scratchFile, tilebox } from '../../../test/cli.ts';
import { EXAMPLE, HENRY } from '../../games/pentomino/testing/puzzles.ts';

const file = (name, board) => scratchFile(name, board.replaceAll('|', '\n'));

it('counts each file on two threads, and goes on past a bad one', () => {
  const files = [file('henry.txt', HENRY), file('bad.txt', '#####|##Q##'), file('example.txt', EXAMPLE)];
  const { status, stderr, json } = tilebox(['count', ...files, '--threads', '2', '--json']);
  expect(json).toMatchObject([
    { solutions: 888, distinct: 444, ms: expect.any(Number) },
    { solutions: 31, distinct: 31 },
  ]);
  expect(stderr).toMatch(/bad\.txt: Line 2, column 3/);
  expect(status).toBe(2);
});

it('gives a count of none with its reason, as an answer', () => {
  const { status, stdout } = tilebox(['count', '-'], { input: '###\n###\n' });
  expect(stdout).toMatch(/Solutions +0\n.*\nReason +The number of cells to fill is 6, which is not a multiple of 5/);
  expect(status).toBe(0);
});
