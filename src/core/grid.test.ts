import { expect, test } from 'vitest';
import { neighbours, readCell, readPair, region } from './grid.ts';
import { refusalOf } from './testing/refusal.ts';

const size = { width: 3, height: 2 };

test('neighbours stop at the edges', () => {
  expect([0, 2, 4].map((index) => neighbours(size, index))).toEqual([
    [1, 3],
    [1, 5],
    [1, 3, 5],
  ]);
});

test('a block of 2×2 is a region of four', () => {
  const cells = 'aabaab';
  expect(region(size, 0, (from, to) => cells[from] === cells[to]).sort()).toEqual([0, 1, 3, 4]);
});

test('a pair of cells is read in order', () => {
  expect(readPair(size, '2,1-0,0')).toEqual([
    { x: 2, y: 1 },
    { x: 0, y: 0 },
  ]);
});

test.each(['', '1', '1,', '1.0,1', '-1,0', '1,1,1', '0x1,0'])('“%s” is no cell', (text) => {
  expect(refusalOf(() => readCell(size, text)).code).toBe('move.malformed');
});

test.each(['3,0', '0,2'])('%s is off the board', (text) => {
  expect(refusalOf(() => readCell(size, text)).code).toBe('move.off-board');
});
