import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { kernelSources } from '../../../../tools/samegame/compile.ts';
import { readBoard } from '../../../core/game.ts';
import { replay } from '../../../core/replay.ts';
import { runSearch } from '../../../core/search.ts';
import { samegame } from '../index.ts';
import { anyRows, anyRules, rowsOf, stateOf } from '../testing/boards.ts';
import { plainBest } from '../testing/plain.ts';
import { Beam, MOST_ROWS } from './beam.ts';
import { Pace } from './pace.ts';
import { Puzzle } from './puzzle.ts';
import { MAIN_STYLE } from './style.ts';

/** The best line of one beam, and the position after it by the rules. */
function search(state, width) {
  const puzzle = new Puzzle(state, 'score');
  const pace = new Pace({ spent: () => 0 });
  let hadRoom = false;
  pace.begin(1, width);
  Array.from(
    Beam.lend(puzzle, function* (beam) {
      yield* beam.run(puzzle.root, pace, MAIN_STYLE);
      hadRoom = beam.hadRoom;
    }),
  );
  const { moves, score } = puzzle.solution();
  return { score, end: replay(samegame, state, moves), hadRoom };
}

const dealt = (seed, settings = {}) =>
  readBoard(samegame, samegame.deal({ seed, settings: { winnable: 'no', ...settings } }).board);

afterEach(() => vi.unstubAllGlobals());

it('is built from the sources as they are (else run tools/samegame/build-kernel.ts)', () => {
  expect(readFileSync(new URL('kernel-code.ts', import.meta.url), 'utf8').slice(0, 200)).toContain(kernelSources());
});

it('plays whole games by the rules, on boards of any shape', () => {
  fc.assert(
    fc.property(fc.oneof(anyRows(9, 8), anyRows(3, MOST_ROWS), anyRows(64, 2)), anyRules, (rows, rules) => {
      const state = stateOf(rows, rules);
      fc.pre(samegame.status(state) === 'playing');
      const { score, end } = search(state, 2);
      expect([end.score, samegame.legalMoves(end)]).toEqual([score, []]);
    }),
    { numRuns: 60 },
  );
});

it('finds the best score when it has room for every position', () => {
  fc.assert(
    fc.property(anyRows(5, 4), anyRules, (rows, rules) => {
      const state = stateOf(rows, rules);
      fc.pre(samegame.status(state) === 'playing');
      expect(search(state, 500)).toMatchObject({ score: plainBest(rowsOf(state), rules).points, hadRoom: true });
    }),
    { numRuns: 60 },
  );
});

it('scores over 1,800 with a narrow beam, mirrored and recoloured or not', () => {
  const boards = Array.from({ length: 8 }, (_, seed) => rowsOf(dealt(seed)));
  const turn = (row) =>
    Array.from(row, (colour) => (Number(colour) * 3 + 4) % 10)
      .reverse()
      .join('');
  for (const set of [boards, boards.map((rows) => rows.map(turn))]) {
    expect(set.reduce((sum, rows) => sum + search(stateOf(rows), 30).score, 0) / set.length).toBeGreaterThan(1800);
  }
});

it('is done without where a page forbids WebAssembly', async () => {
  const Module = vi.fn(function refuse() {
    throw new Error('Refused by the policy');
  });
  vi.stubGlobal('WebAssembly', { Module });
  vi.resetModules();
  const { solver } = await import('./index.ts');
  const state = dealt(0);
  const { moves, score } = runSearch((context) => solver.solve(state, {}, context), { slices: 100 });
  expect(Module).toHaveBeenCalled();
  expect(replay(samegame, state, moves).score).toBe(score);
  expect(score).toBeGreaterThan(300);
});

it('fails loudly where the shipped kernel is broken', async () => {
  vi.resetModules();
  vi.doMock('./kernel-code.ts', () => ({ KERNEL_CODE: btoa('broken') }));
  const { solver } = await import('./index.ts');
  expect(() => runSearch((context) => solver.solve(dealt(0), {}, context), { slices: 100 })).toThrow(
    WebAssembly.CompileError,
  );
  vi.doUnmock('./kernel-code.ts');
});

it('gives the same game in a kernel that has been used', () => {
  const [first, , again] = [0, 1, 0].map((seed) => search(dealt(seed), 10));
  expect(again).toEqual(first);
});
