import { expect, test } from 'vitest';
import { readBoard } from '../../../core/game.ts';
import { pentomino } from '../index.ts';
import { withLeastFamilies } from './tally.ts';

test('a count that is cut short has at least the families that its solutions need', () => {
  const oblong = readBoard(pentomino, '#####\n'.repeat(3));
  const soFar = (distinct: bigint) =>
    withLeastFamilies({ solutions: 21n, distinct, complete: false, method: 'search' }, oblong).distinct;
  expect([soFar(0n), soFar(7n)]).toEqual([6n, 7n]);
});
