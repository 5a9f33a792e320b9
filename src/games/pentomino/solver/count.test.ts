import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hasReferenceData, needsData, readReference } from '../../../../test/reference-data.ts';
import { wins } from '../../../core/replay.ts';
import { runSearch } from '../../../core/search.ts';
import { pentomino } from '../index.ts';
import { familyOf, solutionsOf, textOf } from '../testing/plain.ts';
import { EXAMPLE, HENRY, puzzles, read, rectangle, SOLVED } from '../testing/puzzles.ts';
import { addCounts } from './count.ts';
import { countSolutions, solutions, solver } from './index.ts';

const count = (text, budget) => runSearch((context) => countSolutions(read(text), context), budget);
const solve = (text, budget) => runSearch((context) => solver.solve(read(text), {}, context), budget);
const countOnThreads = (text, threads) =>
  addCounts(
    Array.from({ length: threads }, (_, thread) =>
      runSearch((context) => countSolutions(read(text), { ...context, thread, threads })),
    ),
  );

const DOMINOES = 'piece: A ##|pieces: A*200|';

describe('counting', () => {
  it.each([
    [HENRY, 888, 444],
    [`pieces: FILNPTVWXYZ|${HENRY}`, 96, 48],
    [EXAMPLE, 31, 31],
    [SOLVED, 1, 1],
    [rectangle(10, 6), 9356, 2339],
    [rectangle(3, 20), 8, 2],
    [rectangle(5, 5), 856, 107],
    [`${rectangle(8, 3)}|###..###|###..###|${rectangle(8, 3)}`, 520, 65],
    [DOMINOES + rectangle(4, 4), 36, 9],
    [DOMINOES + rectangle(6, 6), 6728, 930],
  ])('%s gives %i, and %i distinct', (board, all, distinct) => {
    expect(count(board)).toEqual({ solutions: all, distinct, complete: true });
  });

  it.skipIf(!hasReferenceData)(needsData('matches every published count'), () => {
    const rows = readReference('pentomino-counts.jsonl')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(rows.length).toBeGreaterThan(0);
    for (const { name, board, solutions, distinct } of rows)
      expect(count(board), name).toEqual({ solutions, distinct, complete: true });
  });

  it('agrees with a plain search on any board, on one thread or three, as do solving and listing', () => {
    let solvable = 0;
    fc.assert(
      fc.property(puzzles, (puzzle) => {
        const text = textOf(puzzle);
        const grids = solutionsOf(puzzle);
        const expected = {
          solutions: grids.length,
          distinct: new Set(grids.map((grid) => familyOf(grid, puzzle.flip))).size,
          complete: true,
        };
        expect(count(text)).toEqual(expected);
        expect(countOnThreads(text, 3)).toEqual(expected);
        expect(new Set([...solutions(read(text))].map((one) => JSON.stringify(one))).size).toBe(grids.length);
        const { result, moves } = solve(text);
        expect(result).toBe(grids.length > 0 ? 'solved' : 'unsolvable');
        expect(wins(pentomino, read(text), moves)).toBe(grids.length > 0);
        solvable += Math.sign(grids.length);
      }),
      { numRuns: 200 },
    );
    expect(solvable).toBeGreaterThan(50);
  });

  it('shares a long count between threads', () => {
    expect(countOnThreads(rectangle(15, 4), 5)).toEqual({ solutions: 1472, distinct: 368, complete: true });
  });

  it('says so when its budget ends a count', () => {
    const { solutions, complete } = count(DOMINOES + rectangle(20, 20), { slices: 3 });
    expect([solutions > 0, complete]).toEqual([true, false]);
  });
});

describe('the iterator', () => {
  it('gives the first of countless solutions at once', () => {
    const [first, second] = solutions(read(DOMINOES + rectangle(20, 20)));
    expect(first).toHaveLength(200);
    expect(second).not.toEqual(first);
  });

  it('can be stopped while it finds nothing', () => {
    let asked = 0;
    const hopeless = read(`piece: A ####|pieces: A*81|${rectangle(18, 18)}`);
    expect([...solutions(hopeless, () => ++asked === 3)]).toEqual([]);
    expect(asked).toBe(3);
  });
});

describe('solving', () => {
  it.each([
    ['...|...', 'no-region', {}],
    [rectangle(7, 7), 'not-a-multiple', { cells: 49, size: 5 }],
    [rectangle(13, 5), 'too-few-pieces', { cells: 65, area: 60 }],
    ['piece: A ###|pieces: AI|#######', 'cell-count', { cells: 7 }],
    ['###.#######', 'region-count', { cell: '0,0', cells: 3 }],
    [`${DOMINOES}.#######|${rectangle(8, 6)}|#######.`, 'chessboard', { dark: 30, light: 32 }],
    ['flip: no|####|...#', 'needs-flip', {}],
  ])('%s has no solution: %s', (board, code, params) => {
    expect(solve(board)).toMatchObject({ result: 'unsolvable', reason: { code: `pentomino.${code}`, params } });
  });

  it('does not blame flipping where that would not help', () => {
    expect(solve(`flip: no|${rectangle(5, 2)}`)).toMatchObject({ result: 'unsolvable', reason: undefined });
  });

  it('does not claim a proof when its budget ends', () => {
    expect(solve(`piece: A ####|pieces: A*81|${rectangle(18, 18)}`, { slices: 2 }).result).toBe('unknown');
  });

  it.each([
    `pieces: Y*10|${rectangle(10, 5)}`,
    `pieces: ${[...'FILNPTUVWXYZ'].join('*2 ')}*2|${rectangle(12, 10)}`,
    `pieces: ${[...'FILNPTUVWXYZ'].join('*6 ')}*6|${rectangle(20, 18)}`,
    `pieces: L*40 P*40|${rectangle(20, 20)}`,
  ])('fills %s', (board) => {
    expect(wins(pentomino, read(board), solve(board, { slices: 2000 }).moves)).toBe(true);
  });
});
