import { expect, test } from 'vitest';
import { errorMaker } from './errors.ts';

const make = errorMaker({ 'toy.bad': '“{found}” is bad: expected {expected}.' });

test('an error keeps its code and parameters when it is located', () => {
  const error = make('toy.bad', { found: '{expected}', expected: 4 }).at({ line: 2, column: 7 });
  expect(error).toMatchObject({ code: 'toy.bad', params: { found: '{expected}', expected: 4 } });
  expect(error.message).toBe('Line 2, column 7: “{expected}” is bad: expected 4.');
});

test('quoted input is short and cannot steer a terminal', () => {
  const { reason } = make('toy.bad', { found: `\u001b[2J${'x'.repeat(5000)}`, expected: 4 });
  expect(reason).toBe(`“\ufffd[2J${'x'.repeat(56)}…” is bad: expected 4.`);
});
