import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../core/limits.ts';
import { explain } from './failure.ts';
import { readMoves } from './move-list.ts';

test.each([
  '1,2 t:40 R2',
  '// mine\r\n1,2 // first\r\n\r\n\tt:40\r\nR2\r\n',
  '1,2, t:40; R2',
  '"1,2"\nt:40\nR2',
  '"1,2",t:40,R2',
  '1,2;t:40;R2;;',
  ' ["1,2", "t:40", "R2"]',
  '{"result":"solved","moves":["1,2","t:40","R2"]}\n',
  '{"board":"","solution":["1,2","t:40","R2"]}',
])('%j is three moves', (text) => {
  expect(readMoves(text)).toEqual(['1,2', 't:40', 'R2']);
});

test.each(['["1,2"', '[1]', '{}', '{"moves":"1,2"}', '{"moves":[]}\n{"moves":[]}'])('%j is refused', (text) => {
  expect(() => readMoves(text)).toThrow(/^Expected moves/);
});

test.each([
  '1 0 2 3',
  '1 0\n2 3',
  '(1, 0), (2, 3)',
  '1, 0; 2, 3',
  '[[1, 0], [2, 3]]',
  '[(1,0),(2,3)]',
  '1. 1,0\n2. 2,3',
])('%j is two cells, or one pair', (text) =>
  expect([readMoves(text), readMoves(text, true)]).toEqual([['1,0', '2,3'], ['1,0-2,3']]),
);

test('cells may be joined by an arrow, and a third number on a line joins nothing', () => {
  expect(readMoves('(1, 0) -> (2, 3)\n1 0 - 2 3')).toEqual(['1,0-2,3', '1,0-2,3']);
  expect(readMoves('1 0 5\n2 3 7')).toEqual(['1,0', '5', '2,3', '7']);
});

test('the limit is exact', () => {
  expect(readMoves('R1 '.repeat(LIMITS.moves))).toHaveLength(LIMITS.moves);
  expect(() => readMoves('R1 '.repeat(LIMITS.moves + 1))).toThrow('limit of 100000');
});

test('any text gives moves that read back the same, or an error for the user', () => {
  const unit = fc.constantFrom(...'[]{}",;: \n/1R', '"moves"', 'null', '//');
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit }), fc.json()), (text) => {
      let moves: string[];
      try {
        moves = readMoves(text);
      } catch (error) {
        return explain(error) !== undefined;
      }
      expect(readMoves(JSON.stringify(moves))).toEqual(moves);
    }),
    { numRuns: 2000 },
  );
});
