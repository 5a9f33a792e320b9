import { expect, it } from 'vitest';
import { isDue, levelAfter, mergeExercises } from './traps.ts';

const day = (number) => `2030-01-0${number}`;
const exercise = (missed, solved, more = {}) => ({
  at: 1,
  made: day(1),
  missed: missed.map(day),
  solved: solved.map(day),
  ...more,
});

it.each([
  ['is not due on its own day', [], [], 1, false],
  ['is due the day after', [], [], 2, true],
  ['comes back though it was tried again straight after its review', [], [1], 2, true],
  ['is not due twice in a day', [2], [], 2, false],
  ['comes back if it was solved only at a second try', [2], [2], 3, true],
  ['stays away once it is solved at once', [2], [2, 3], 9, false],
])('a mistake %s', (_, missed, solved, today, expected) => {
  expect(isDue(exercise(missed, solved), day(today))).toBe(expected);
});

it('deals harder as the player solves, and easier as they miss, within the levels that there are', () => {
  const run = (outcomes) =>
    levelAfter([...outcomes].map((mark, at) => exercise(mark === '-' ? [1] : [], [1], { at, level: 1 })));
  expect(['', '+', '++', '++++-', '-----++', '+'.repeat(40)].map(run)).toEqual([1, 1, 2, 2, 2, 10]);
});

it('merges the days of two devices, in either order', () => {
  const [a, b] = [exercise([2], []), exercise([3], [4], { at: 5 })];
  expect([mergeExercises(a, b), mergeExercises(b, a)]).toEqual([exercise([2, 3], [4]), exercise([2, 3], [4])]);
});
