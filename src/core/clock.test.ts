import { expect, test } from 'vitest';
import { clockMove, isClockMove, passTime } from './clock.ts';
import { refusalOf } from './testing/refusal.ts';

test('the placing of the T pentomino is no clock move', () => {
  expect(['t:15', 'T:15', 'T:0,0+1,0+2,0+1,1+1,2', 'T:off'].map(isClockMove)).toEqual([true, true, false, false]);
});

test('time counts down to zero and no further', () => {
  expect([passTime(1000, clockMove(399.6)), passTime(1000, 't:5000'), passTime(1000, clockMove(-3))]).toEqual([
    600, 0, 1000,
  ]);
});

test('time never runs backward, and needs a clock', () => {
  expect(refusalOf(() => passTime(1000, 't:-5')).code).toBe('move.malformed');
  expect(refusalOf(() => passTime(undefined, 't:5')).code).toBe('move.no-clock');
});
