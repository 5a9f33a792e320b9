import { expect, it } from 'vitest';
import { readBoard } from '../../../core/game.ts';
import { findHint } from '../../../core/hint.ts';
import { replay, wins } from '../../../core/replay.ts';
import { runSearch } from '../../../core/search.ts';
import { loops } from '../index.ts';
import { solver } from './index.ts';

const hintFor = (state, plan, slices = 100) =>
  runSearch((context) => findHint(solver, state, { plan }, context), { slices });
const dealt = (request) => {
  const { board, solution } = loops.deal(request);
  return { state: readBoard(loops, board), solution };
};

it('follows one plan to the win', () => {
  let { state } = dealt({ preset: 'netslide-5x5-easy' });
  let plan = hintFor(state).moves;
  expect(plan.length).toBeGreaterThan(10);
  while (plan.length > 1) {
    state = loops.apply(state, plan[0]).state;
    const hint = hintFor(state, plan);
    expect(hint).toEqual({ kind: 'winning', moves: plan.slice(1) });
    plan = hint.moves;
  }
  expect(wins(loops, state, plan)).toBe(true);
});

it('keeps the deal’s own line, however long, and leads back to it from a wrong shift', () => {
  const { state, solution } = dealt({ settings: { size: '10x10', scramble: 90 } });
  expect(hintFor(replay(loops, state, solution.slice(0, 20)), solution).moves).toEqual(solution.slice(20));
  const astray = loops.apply(state, solution[0] === 'R3' ? 'R4' : 'R3').state;
  const { kind, moves } = hintFor(astray, solution);
  expect([kind, wins(loops, astray, moves)]).toEqual(['winning', true]);
  expect(moves.length).toBeLessThanOrEqual(solution.length + 1);
});

it('ignores a plan that is not for this board', () => {
  const state = readBoard(loops, '3x3:2v8hebd12vcv2');
  expect(hintFor(state, ['R1', 'nonsense', 'U9']).moves).toHaveLength(4);
});

it('says why a board cannot be won', () => {
  expect(hintFor(readBoard(loops, 'mode: puzzle\n22\n28'))).toMatchObject({
    kind: 'lost',
    note: { code: 'loops.unpaired' },
  });
});

it('in arcade shows a few shifts and a valuable pop, whatever tiles are to come, and keeps to them', () => {
  let { state } = dealt({ preset: 'arcade-moves' });
  const { moves } = hintFor(state);
  expect(moves.length).toBeLessThanOrEqual(6);
  expect(replay(loops, state, moves).score).toBeGreaterThanOrEqual(360);
  expect(hintFor({ ...state, seed: 'other' }).moves).toEqual(moves);
  for (let played = 1; played < moves.length; played++) {
    state = loops.apply(state, moves[played - 1]).state;
    expect(hintFor(state, moves).moves).toEqual(moves.slice(played));
  }
});

it('in arcade fits its advice into the moves that are left', () => {
  const state = readBoard(loops, 'mode: arcade\nmoves: 1\n28a\nc6a\n39a');
  expect(hintFor(state).moves).toEqual(['0,0']);
});
