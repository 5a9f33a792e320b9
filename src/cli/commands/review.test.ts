import { expect, test } from 'vitest';
import { tilebox } from '../../../test/cli.ts';

// The three 1s must go together: once the 2s are taken, they do.
const input = '11221';
const review = (board, ...words) => tilebox(['review', 'samegame', '-', '--time', '60', ...words], { input: board });

test('it finds the move that lost the game, and a better one', () => {
  const { status, json } = review(input, '0,0', '0,0', '--json');
  expect(status).toBe(0);
  expect(json).toMatchObject([{ verdict: 'lost', lostAt: 1, better: expect.stringMatching(/^[23],0$/) }]);
});

test.each([
  ['kept', input, '2,0'],
  ['hopeless', '1123', '0,0'],
])('a game that is %s has no losing move', (verdict, board, move) => {
  expect(review(board, move, '--json').json).toMatchObject([{ verdict, lostAt: null, better: null }]);
});

test('for people it shows the position before the losing move', () => {
  expect(review(input, '0,0', '0,0').stdout).toMatch(
    /11221\n\nPosition +at the start\nVerdict +lost: move 1, 0,0, threw/,
  );
});

test('an illegal move is bad input', () => {
  expect(review(input, '2,0', '4,0')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Move 2:'),
  });
});
