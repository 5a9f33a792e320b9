import { expect, test } from 'vitest';
import { tilebox } from '../../../test/cli.ts';

const run = (input, ...words) => tilebox([words[0], words[1], '-', ...words.slice(2)], { input });

test('it gives one move and its reason', () => {
  expect(run('1 1\n2 2', 'hint', 'link', '0,0-1,0', '--json').json).toMatchObject([
    { kind: 'winning', move: '0,1-1,1', reason: { code: 'link.last-pair', cells: ['0,1', '1,1'], proved: true } },
  ]);
});

test('at a dead end it names the cells and the move that led there, in the rows that the user counts', () => {
  const { json } = run('.....\n11221', 'hint', 'samegame', '0,0', '--goal', 'clear', '--origin', 'bottom', '--json');
  expect(json).toMatchObject([
    { kind: 'lost', move: null, reason: { cells: ['2,0'] }, culprit: { number: 1, move: '0,0' } },
  ]);
});

test('the first step does not give the move away', () => {
  const { stdout } = run('1 1\n2 2', 'hint', 'link', '--steps', '1');
  expect(stdout).toMatch(/Look at +\d,\d\n$/);
});

test('a typed board of sweets gets only its next move, and a whole line once it has a seed', () => {
  const board = 'goal: collect r 9\nmoves: 9\n\nr g y b g\ng y r b y\ny y g r r\nb r b g r\ng b y b y';
  const solve = (input) => run(input, 'solve', 'match3', '--json').json;
  expect(solve(board)).toMatchObject([{ result: 'next', moves: [expect.any(String)], reason: { proved: true } }]);
  expect(solve(`seed: 1\n${board}`)).toMatchObject([{ result: 'solved' }]);
});
