import { expect, test } from 'vitest';
import { runSearch, shareOf, within } from './search.ts';

function* countSlices(context) {
  let slices = 0;
  while (context.spent() < 1) yield { best: ++slices };
  return slices;
}

test.each([0, 1, 50])('a budget of %i slices gives exactly those', (slices) => {
  expect(runSearch(countSlices, { slices })).toBe(slices);
});

test('a share is a part of what is left', () => {
  function* inThreeParts(context) {
    const counts = [];
    for (const share of [0.5, 0.25, 1]) counts.push(yield* within(countSlices(shareOf(context, share))));
    return counts;
  }
  expect(runSearch(inThreeParts, { slices: 64 })).toEqual([32, 8, 24]);
});

test('an inner search reports in the terms of the outer one, or not at all', () => {
  const twoSlices = () => {
    const spent = [0, 0, 1];
    return countSlices({ spent: () => spent.shift() });
  };
  expect([...within(twoSlices(), (best) => `no. ${best}`)]).toEqual([{ best: 'no. 1' }, { best: 'no. 2' }]);
  expect([...within(twoSlices())]).toEqual([undefined, undefined]);
});
