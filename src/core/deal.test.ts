import { expect, test } from 'vitest';
import { createChance } from './chance.ts';
import { readDealRequest } from './deal.ts';
import { sizeSetting } from './settings.ts';
import { ladder } from './testing/ladder.ts';
import { refusalOf } from './testing/refusal.ts';

const game = {
  format: ladder.format,
  presets: { small: { size: '2x2' }, large: { size: '9x9', floor: 3 } },
  dealSettings: { size: sizeSetting(2, 9) },
};
const pairs = (settings) => Object.fromEntries(settings.map(({ key, value }) => [key, value]));

test('a request overrides its preset, and only settings of board text reach the board', () => {
  const order = readDealRequest(game, { preset: 'LARGE', settings: { size: '4X5', name: ' A\nB ' }, seed: 9 });
  expect(pairs(order.settings)).toEqual({ size: '4x5', floor: '3', name: 'A B' });
  expect(pairs(order.boardSettings)).toEqual({ floor: '3', name: 'A B' });
  expect(order.chance.fraction()).toBe(createChance(9).fraction());
});

test('the first preset is the default', () => {
  expect(pairs(readDealRequest(game).settings)).toEqual({ size: '2x2' });
});

test.each([
  [{ preset: 'constructor' }, 'deal.unknown-preset'],
  [{ settings: { toString: '1' } }, 'setting.unknown'],
  [{ settings: { size: '10x2' } }, 'setting.bad-size'],
  [{ settings: { floor: ['1', '2'] } }, 'setting.repeated'],
  [{ settings: { floor: 1.5 } }, 'setting.bad-integer'],
])('%j is refused', (request, code) => {
  expect(refusalOf(() => readDealRequest(game, request)).code).toBe(code);
});
