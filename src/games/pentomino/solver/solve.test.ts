import fc from 'fast-check';
import { expect, it } from 'vitest';
import { replay, wins } from '../../../core/replay.ts';
import { runSearch } from '../../../core/search.ts';
import { pentomino } from '../index.ts';
import { solutionsOf, textOf } from '../testing/plain.ts';
import { anyPuzzles, DOMINOES, read, rectangle } from '../testing/puzzles.ts';
import { countSolutions, solver } from './index.ts';

const solve = (text, budget) => runSearch((context) => solver.solve(read(text), {}, context), budget);

const T_AND_Z = `piece: T ###/.#.|piece: Z ##./.##|${rectangle(5, 2)}`;

it('solves exactly the boards that a plain search does', () => {
  fc.assert(
    fc.property(anyPuzzles, (puzzle) => {
      const text = textOf(puzzle);
      const isSolvable = solutionsOf(puzzle).length > 0;
      const { result, moves } = solve(text);
      expect(result, text).toBe(isSolvable ? 'solved' : 'unsolvable');
      expect(pentomino.status(replay(pentomino, read(text), moves))).toBe(isSolvable ? 'won' : 'playing');
    }),
    { numRuns: 120 },
  );
});

it.each([
  ['...|...', 'no-region', {}],
  [rectangle(7, 7), 'not-a-multiple', { cells: 49, size: 5 }],
  [rectangle(13, 5), 'too-few-pieces', { cells: 65, area: 60 }],
  [T_AND_Z, 'too-few-pieces', { cells: 10, area: 8 }],
  [`pieces: X|${rectangle(5, 2)}`, 'too-few-to-fit', { cells: 10, area: 5 }],
  [`gaps: yes|${rectangle(7, 7)}`, 'too-many-pieces', { cells: 49, area: 60 }],
  [`gaps: yes|pieces: IP|${rectangle(4, 4)}`, 'fits-nowhere', { piece: 'I' }],
  ['pieces: I*|#####|?????|?#?..', 'out-of-reach', { cell: '1,2' }],
  ['piece: A ###|pieces: AI|#######', 'cell-count', { cells: 7 }],
  ['###.#######', 'region-count', { cell: '0,0', cells: 3 }],
  [`${DOMINOES}.#######|${rectangle(8, 6)}|#######.`, 'chessboard', { dark: 30, light: 32 }],
  [`set: hexominoes|${rectangle(15, 14)}`, 'chessboard', { dark: 105, light: 105 }],
  [`set: tetrominoes|${rectangle(5, 4)}`, 'chessboard', { dark: 10, light: 10 }],
  [`set: tetrominoes|pieces: L*15 O|${rectangle(8, 8)}`, 'row-stripes', { period: 2, dark: 32, light: 32 }],
  [`set: tetrominoes|pieces: I*|${rectangle(18, 18)}`, 'diagonal-stripes', { period: 4 }],
  ['flip: no|####|...#', 'needs-flip', {}],
  ['rotate: no|#####', 'needs-turn', {}],
])('%s has no solution: %s', (board, code, params) => {
  const answer = solve(board, { slices: 5 });
  expect(answer).toMatchObject({ result: 'unsolvable', reason: { code: `pentomino.${code}`, params } });
});

it('suggests gaps where they help', () => {
  expect(solve(T_AND_Z).reason.text).toContain('gaps: yes');
  expect(solve(`gaps: yes|${T_AND_Z}`)).toMatchObject({ result: 'solved', unused: [] });
});

it('names the pieces left over, once for each copy', () => {
  expect(solve('pieces: I*3 X L*|#####').unused).toEqual(['I', 'I', 'X']);
});

it('does not blame flipping where that would not help', () => {
  expect(solve(`flip: no|${rectangle(5, 2)}`)).toMatchObject({ result: 'unsolvable', reason: undefined });
});

it('proves by counting what search alone cannot, and claims no proof when its budget ends', () => {
  // Each room lacks two corners of one colour, and the passage between them can make up for only one.
  const room = (ends) => [ends[0], ...Array(8).fill('#'.repeat(10)), ends[1]].join('|');
  const board = `${DOMINOES}${room(['.#########', '#########.'])}|....#.....|....#.....|${room(['#########.', '.#########'])}`;
  expect(solve(board, { slices: 2 }).result).toBe('unknown');
  expect(solve(board, { slices: 200 }).result).toBe('unsolvable');
});

it.each([
  `pieces: Y*10|${rectangle(10, 5)}`,
  `copies: 2|${rectangle(12, 10)}`,
  `copies: 6|${rectangle(20, 18)}`,
  `pieces: L*40 P*40|${rectangle(20, 20)}`,
  `gaps: yes|${rectangle(8, 8)}`,
  `set: hexominoes|gaps: yes|${rectangle(15, 15)}`,
  `set: one-sided-hexominoes|${rectangle(30, 12)}`,
  `pieces: X|${rectangle(20, 19).replaceAll('#', '?')}|${'?'.repeat(10)}#${'?'.repeat(9)}`,
])('completes %s', (board) => {
  expect(wins(pentomino, read(board), solve(board, { slices: 2000 }).moves)).toBe(true);
});

it.each([
  ['66 Y pentominoes', 'pieces: Y*66', 22, 15],
  ['the one-sided hexominoes', 'set: one-sided-hexominoes', 20, 18],
])('a packing of %s is found', (_, rules, width, height) => {
  const board = read(`${rules}\n${`${'#'.repeat(width)}\n`.repeat(height)}`);
  const { moves } = runSearch((context) => solver.solve(board, {}, context), { slices: 1500 });
  expect(pentomino.status(replay(pentomino, board, moves))).toBe('won');
});

it('Kanoodle has its published number of solutions', () => {
  const board = read(pentomino.deal({ preset: 'kanoodle' }).board);
  expect(runSearch((context) => countSolutions(board, context)).solutions).toBe(371_020);
});
