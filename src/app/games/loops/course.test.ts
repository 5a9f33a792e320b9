import { expect, it } from 'vitest';
import { readBoard } from '../../../core/game.ts';
import { wins } from '../../../core/replay.ts';
import { loops } from '../../../games/loops/index.ts';
import levels from './levels.json';

const pars = levels.map(({ solution }) => solution.split(' ').length);

it('has 48 different levels whose par starts at one move and never falls or jumps', () => {
  expect(new Set(levels.map(({ rows }) => rows)).size).toBe(48);
  expect(pars[0]).toBe(1);
  expect(new Set(pars.slice(1).map((par, index) => par - pars[index]))).toEqual(new Set([0, 1]));
});

it('can win every level in its par', () => {
  for (const { rows, solution } of levels) {
    const state = readBoard(loops, `mode: puzzle\n${rows.replaceAll('/', '\n')}`);
    expect(wins(loops, state, solution.split(' ')), rows).toBe(true);
  }
});
