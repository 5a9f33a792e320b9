import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createChance } from './chance.ts';

const draw = (chance, count, bound = 1_000_000) => Array.from({ length: count }, () => chance.below(bound));

// Saved games depend on these. They were worked out apart from this code, with xoroshiro128+ on 64-bit integers.
test.each([
  ['0', [715705, 817038, 44447, 191681], 'x0d56138ec30549ee1d3d38897676c6b6'],
  ['1', [997858, 47982, 450873, 49888], 'xf8d4f910852cc69b408e27eb5b42f9f1'],
  ['2026-12-25', [926118, 243987, 97845, 886732], 'x0a87a874afc507031fd99521d9076b5b'],
])('the stream of seed %s never changes', (seed, values, advanced) => {
  const chance = createChance(seed);
  expect(draw(chance, 4)).toEqual(values);
  expect(chance.seed()).toBe(advanced);
});

test('a shuffle swaps from the end, and a pick draws once', () => {
  const plain = createChance(7);
  const items = [0, 1, 2, 3, 4, 5];
  for (let last = 5; last > 0; last--) {
    const other = plain.below(last + 1);
    [items[last], items[other]] = [items[other], items[last]];
  }
  const chance = createChance(7);
  expect(chance.shuffle([0, 1, 2, 3, 4, 5])).toEqual(items);
  expect(chance.pick('abcdefgh')).toBe('abcdefgh'[plain.below(8)]);
});

test('a written seed goes on where the stream stood, in either letter case', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(20), (seed, drawn) => {
      const chance = createChance(seed);
      draw(chance, drawn);
      expect(draw(createChance(chance.seed().toUpperCase()), 5)).toEqual(draw(chance, 5));
    }),
  );
});

test('neighbouring seeds start evenly spread', () => {
  const counts = Array(10).fill(0);
  for (let seed = 0; seed < 5000; seed++) counts[createChance(seed).below(10)]++;
  const chiSquared = counts.reduce((sum, count) => sum + (count - 500) ** 2 / 500, 0);
  expect(chiSquared).toBeLessThan(27.9);
});

test('the seed of a generator that would only give zeros is hashed like any other text', () => {
  expect(new Set(draw(createChance(`x${'0'.repeat(32)}`), 5)).size).toBe(5);
});
