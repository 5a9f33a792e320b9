import { expect, it } from 'vitest';
import { carriedOn, corrected } from './reading.ts';

const picture = { width: 400, height: 800 };
const earlier = {
  game: 'link',
  picture,
  area: { x: 10, y: 100, width: 120, height: 150 },
  grid: { width: 3, height: 3 },
  count: 8,
  updated: 0,
};
const seen = {
  game: 'link',
  width: 2,
  height: 1,
  area: { x: 51, y: 149, width: 79, height: 50 },
  cells: ['1', '1'],
  doubts: [1],
};

it('puts a later screenshot back on the whole grid', () => {
  expect(carriedOn(seen, picture, earlier, 1000)).toMatchObject({
    width: 3,
    height: 3,
    cells: [...'....11...'],
    doubts: [5],
  });
});

it.each([
  ['another game', { game: 'samegame' }],
  ['another screen', { picture: { width: 800, height: 400 } }],
  ['other cells', { grid: { width: 6, height: 6 } }],
  ['fewer tiles', { count: 1 }],
  ['yesterday', { updated: -1e8 }],
])('does not carry on from a screenshot of %s', (_, change) => {
  expect(carriedOn(seen, picture, { ...earlier, ...change }, 1000)).toBeUndefined();
});

it('corrects one cell or its whole kind, which is then in no doubt', () => {
  const reading = { cells: [...'1212'], doubts: [1, 2, 3] };
  expect(corrected(reading, 1, '#', false)).toEqual({ cells: [...'1#12'], doubts: [2, 3] });
  expect(corrected(reading, 1, '1', true)).toEqual({ cells: [...'1111'], doubts: [2] });
});
