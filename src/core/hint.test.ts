import { expect, test } from 'vitest';
import { findHint, readBoard, runSearch } from './index.ts';
import { ladder, ladderSolver } from './testing/ladder.ts';

const hint = (board, options = {}, slices = undefined) =>
  runSearch((context) => findHint(ladderSolver, readBoard(ladder, board), options, context), { slices });

test('a hint comes from the solver', () => {
  expect(hint('312')).toEqual({ kind: 'winning', moves: ['1', '2', '0'] });
});

test('a hint follows what is left of the plan, with no search', () => {
  expect(hint('3.2', { plan: ['1', 't:40', '2', '0'] }, 0)).toEqual({ kind: 'winning', moves: ['2', '0'] });
});

test('a plan that no longer wins is dropped', () => {
  expect(hint('312', { plan: ['0', '1', '2'] }).moves).toEqual(['1', '2', '0']);
});

test('a position is lost only by proof; out of budget, the hint is a legal guess', () => {
  expect(hint('floor: 2\n312')).toMatchObject({ kind: 'lost', moves: [] });
  expect(hint('floor: 2\n132', {}, 1)).toEqual({ kind: 'guess', moves: ['1'] });
});
