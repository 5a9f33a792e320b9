import { expect, it } from 'vitest';
import { registry } from '../games/registry.ts';
import { readBoard } from './game.ts';
import { replay } from './replay.ts';
import { runSearch } from './search.ts';

it.each([
  ['samegame', {}, 'score'],
  ['samegame', {}, 'clear'],
  ['link', {}, 'clear'],
  ['loops', { settings: { mode: 'puzzle' } }, 'clear'],
  ['loops', { settings: { mode: 'arcade' } }, 'score'],
  ['pentomino', {}, 'clear'],
  ['match3', { settings: { moves: 8, goal: 'score 600' } }, 'clear'],
  ['match3', {}, 'score'],
])('%s, %j, %s: with no time to search, the answer is as good as a known line', async (id, request, goal) => {
  const solver = await registry[id].solver();
  const state = readBoard(solver.game, solver.game.deal({ seed: 1, ...request }).board);
  const solve = (slices, known) => runSearch((context) => solver.solve(state, { goal, known }, context), { slices });
  const first = solve(200);
  expect(first.moves).not.toEqual([]);
  const again = solve(0, [['nonsense'], first.moves.slice(0, 1), first.moves]);
  expect(again).toMatchObject({
    result: first.result,
    score: replay(solver.game, state, first.moves).score,
    moves: first.moves,
  });
});
