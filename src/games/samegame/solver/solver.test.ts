import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hasReferenceData, needsData, readReference } from '../../../../test/reference-data.ts';
import { readBoard } from '../../../core/game.ts';
import { findHint } from '../../../core/hint.ts';
import { replay, wins } from '../../../core/replay.ts';
import { runSearch } from '../../../core/search.ts';
import { samegame } from '../index.ts';
import { anyRows, anyRules, rowsOf, stateOf } from '../testing/boards.ts';
import { plainBest } from '../testing/plain.ts';
import { solver } from './index.ts';

const solve = (state, goal, slices) => runSearch((context) => solver.solve(state, { goal }, context), { slices });
const hint = (state, options, slices) => runSearch((context) => findHint(solver, state, options, context), { slices });
const dealt = (settings, seed = 0) => readBoard(samegame, samegame.deal({ settings, seed }).board);

describe('on small boards', () => {
  it('proves the best score and whether they can be cleared, as trying every line does', () => {
    fc.assert(
      fc.property(anyRows(5, 4), anyRules, (rows, rules) => {
        const state = stateOf(rows, rules);
        const { points, clears } = plainBest(rowsOf(state), rules);
        const best = solve(state, 'score');
        expect(best).toMatchObject({ result: 'best', score: points, optimal: true });
        expect(replay(samegame, state, best.moves).score).toBe(points);
        const clearing = solve(state, 'clear');
        expect(clearing.result).toBe(clears ? 'solved' : 'unsolvable');
        expect(wins(samegame, state, clearing.moves)).toBe(clears);
      }),
      { numRuns: 150 },
    );
  });

  it('goes on to a proof after its beams', () => {
    const state = dealt({ size: '7x6', colours: 4 });
    const best = solve(state, 'score');
    expect(best.optimal).toBe(true);
    expect(solve(stateOf(rowsOf(state).map((row) => row.replace(/\d/g, (c) => String(9 - c)))), 'score').score).toBe(
      best.score,
    );
  });
});

describe('on larger boards', () => {
  it('gives whole lines unlike the best to a search that is to be taken up again, and uses them', () => {
    const state = dealt({ size: '11x10', colours: 4, winnable: 'no' });
    const search = (known, seed) =>
      runSearch((context) => solver.solve(state, { known }, context), { slices: 700, seed });
    const first = search([], 1);
    const ends = first.others.map((moves) => replay(samegame, state, moves));
    expect(ends.length).toBeGreaterThan(0);
    for (const end of ends)
      expect([samegame.status(end) !== 'playing', end.score <= first.score]).toEqual([true, true]);
    expect(new Set([first.moves, ...first.others].map(String)).size).toBe(ends.length + 1);
    expect(solve(state, 'score', 5).others).toBeUndefined();
    expect(search([first.moves, ...first.others], 2)).not.toEqual(search([first.moves], 2));
  });

  it.each([
    ['15x15', 5],
    ['64x30', 10],
    ['3x30', 2],
    ['4x31', 3],
    ['64x64', 10],
    ['64x1', 4],
  ])('gives a whole game with its true score at %s in %i colours', (size, colours) => {
    const state = dealt({ size, colours, scoring: 'n-1', bonus: 77, score: 5 });
    const { moves, score } = solve(state, 'score', 25);
    const end = replay(samegame, state, moves);
    expect(end.score).toBe(score);
    expect(samegame.status(end)).not.toBe('playing');
  });

  it('claims nothing when the budget runs out', () => {
    const state = dealt({ colours: 8, winnable: 'no' });
    expect(solve(state, 'clear', 5)).toMatchObject({ result: 'unknown', moves: [], optimal: false });
    expect(solve(state, 'score', 5)).toMatchObject({ result: 'best', optimal: false });
  });

  it('proves at once that a colour with one ball cannot be cleared', () => {
    const [top, ...rest] = rowsOf(dealt({}));
    expect(solve(stateOf([`9${top.slice(1)}`, ...rest]), 'clear', 5).result).toBe('unsolvable');
  });

  it('reports only better and better lines, and ends with the last', () => {
    let slices = 0;
    const search = solver.solve(dealt({}), {}, { seed: '0', thread: 0, threads: 1, spent: () => slices / 60 });
    const scores = [];
    let slice = search.next();
    for (; !slice.done; slice = search.next(), slices++) if (slice.value) scores.push(slice.value.best.score);
    expect(scores.length).toBeGreaterThan(2);
    expect(scores).toEqual(scores.toSorted((a, b) => a - b));
    expect(slice.value.score).toBe(scores.at(-1));
    // The slice in progress ends, and a last report follows it.
    expect(slices).toBeLessThanOrEqual(62);
  });

  it('scores far more than the 1,350 or so of play without search', () => {
    const scores = [0, 1, 2].map((seed) => solve(dealt({ winnable: 'no' }, seed), 'score', 80).score);
    expect(scores.reduce((sum, score) => sum + score) / 3).toBeGreaterThan(2000);
  });

  it('clears deals without their lines', () => {
    for (let seed = 0; seed < 5; seed++) {
      const state = dealt({ size: '20x15', colours: 4 }, seed);
      expect(wins(samegame, state, solve(state, 'clear', 500).moves)).toBe(true);
    }
  });

  it.skipIf(!hasReferenceData)(needsData('clears boards from Tatham’s generator'), () => {
    for (const id of readReference('samegame-tatham.txt').trim().split('\n')) {
      expect(solve(readBoard(samegame, id), 'clear', 500).result, id).toBe('solved');
    }
  });
});

describe('a hint', () => {
  const { board, solution } = samegame.deal({ settings: { colours: 9 } });
  const state = readBoard(samegame, board);

  it('keeps to a known winning line', () => {
    expect(hint(state, { goal: 'clear', plan: solution }, 1)).toEqual({ kind: 'winning', moves: solution });
    expect(hint(state, { goal: 'clear', plan: ['99,0', 'x'], dealt: solution }, 1).moves).toEqual(solution);
  });

  it('is a legal guess when none is known', () => {
    const { kind, moves } = hint(state, { goal: 'clear' }, 1);
    expect(kind).toBe('guess');
    expect(samegame.status(replay(samegame, state, moves))).toBe('over');
  });

  it('never promises fewer points than its plan', () => {
    const { note } = hint(state, { goal: 'score', plan: solution }, 3);
    expect(note.params.score).toBeGreaterThanOrEqual(replay(samegame, state, solution).score);
  });

  it('follows the aim', () => {
    const hopeless = stateOf(['000110002']);
    expect(hint(hopeless, { goal: 'clear' })).toEqual({ kind: 'lost', moves: [] });
    expect(hint(hopeless, { goal: 'score' })).toMatchObject({
      moves: ['3,0', expect.any(String)],
      note: { params: { score: 16 } },
    });
  });
});
