import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hasReferenceData, needsData, readReference } from '../../../../test/reference-data.ts';
import { createChance } from '../../../core/chance.ts';
import { readBoard } from '../../../core/game.ts';
import { replay } from '../../../core/replay.ts';
import { runSearch } from '../../../core/search.ts';
import { loops } from '../index.ts';
import { plainBoards, plainFewest, plainText } from '../testing/plain.ts';
import { solver } from './index.ts';

const read = (text) => readBoard(loops, text);

/** The solver's answer, with its line played through the rules. */
function solve(text, slices = 2000) {
  const state = typeof text === 'string' ? read(text) : text;
  const answer = runSearch((context) => solver.solve(state, {}, context), { slices });
  const end = replay(loops, state, answer.moves);
  if (answer.result === 'solved') expect(loops.status(end)).toBe('won');
  expect(answer.score).toBe(end.score);
  return { ...answer, end };
}

/** A deal with all its movable tiles shuffled, so that no short scramble helps. */
function shuffled(settings) {
  const state = read(loops.deal({ settings: { ...settings, scramble: 1 } }).board);
  const centre = state.mode === 'netslide' ? (state.height >> 1) * state.width + (state.width >> 1) : -1;
  const tiles = createChance(1).shuffle(state.tiles.filter((_, cell) => cell !== centre));
  return { ...state, tiles: centre < 0 ? tiles : tiles.toSpliced(centre, 0, state.tiles[centre]) };
}

describe('small boards', () => {
  it('get the verdict and the fewest moves of a search of every position', () => {
    const sizes = fc.constantFrom([1, 1], [1, 5], [6, 1], [2, 2], [2, 3], [3, 2], [2, 3], [3, 2]);
    const verdicts = { solved: 0, unsolvable: 0 };
    const property = fc.property(plainBoards(sizes), (board) => {
      const fewest = plainFewest(board);
      const { result, moves, optimal } = solve(plainText(board));
      expect([result, moves.length, optimal]).toEqual(
        fewest === undefined ? ['unsolvable', 0, false] : ['solved', fewest, true],
      );
      verdicts[result]++;
    });
    fc.assert(property, { numRuns: 300 });
    expect(Math.min(verdicts.solved, verdicts.unsolvable)).toBeGreaterThan(50);
  });

  it.each([
    ['3x3:2v8hebd12vcv2', 4],
    ['3x3w:23c2eda81', 7],
    ['4x4:16165ca19ebe22d8', 9],
    ['4x4:54h2h5hdhch64h917h25v3vd9', 13],
  ])('%s takes %i moves, proved', (id, fewest) => {
    const { moves, optimal } = solve(id);
    expect([moves.length, optimal]).toEqual([fewest, true]);
  });

  it.skipIf(!hasReferenceData)(needsData('of the reference set take their known fewest moves'), () => {
    const rows = readReference('netslide.tsv').split('\n');
    for (const [id, fewest] of rows.filter((row) => row.startsWith('3x3')).map((row) => row.split('\t'))) {
      const { moves, optimal } = solve(id);
      expect([id, moves.length, optimal]).toEqual([id, Number(fewest), true]);
    }
  });
});

describe('proofs that nothing wins', () => {
  it.each([
    ['mode: puzzle\n22\n28', 'loops.unpaired'],
    ['mode: puzzle\naaa\n2a8', 'loops.no-room'],
    ['3x3:111414444', 'loops.too-few-lines'],
    ['2x2:fvhfff', 'loops.walled-off'],
    ['mode: puzzle\n690\n000\n000', 'loops.no-arrangement'],
    ['mode: puzzle\n2288', 'loops.fixed-order'],
  ])('%j: %s', (text, code) => expect(solve(text)).toMatchObject({ result: 'unsolvable', reason: { code } }));

  it('know that an odd board of unlike tiles allows only even permutations', () => {
    // All walls leave one winning arrangement. One swap away from it is odd, and two swaps are even.
    const won = read('3x3:8v9cavav2h374');
    expect(loops.status(won)).toBe('won');
    const swap = (tiles, a, b) => tiles.with(a, tiles[b]).with(b, tiles[a]);
    const odd = swap(won.tiles, 0, 1);
    expect(solve({ ...won, tiles: odd })).toMatchObject({
      result: 'unsolvable',
      reason: { code: 'loops.out-of-reach' },
    });
    expect(solve({ ...won, tiles: swap(odd, 7, 8) })).toMatchObject({ result: 'solved', optimal: true });
  });

  it('are never given for lack of time', () => {
    const state = shuffled({ size: '10x10' });
    for (const slices of [0, 1, 3]) expect(solve(state, slices)).toMatchObject({ result: 'unknown', optimal: false });
  });
});

describe('larger boards', () => {
  it('5×5 Netslide takes well under 24 moves on a small budget', () => {
    const lengths = ['easy', 'medium', 'hard'].map(
      (level) => solve(loops.deal({ preset: `netslide-5x5-${level}` }).board, 300).moves.length,
    );
    expect(Math.min(...lengths)).toBeGreaterThan(0);
    expect(lengths.reduce((sum, length) => sum + length) / 3).toBeLessThan(22);
  });

  it.each([
    { size: '10x10' },
    { size: '9x9' },
    { size: '2x25' },
    { size: '24x17' },
    { size: '10x10', mode: 'netslide' },
    { size: '9x7', mode: 'netslide', walls: 'all' },
    { size: '11x11', mode: 'netslide', wrap: 'yes' },
    { size: '20x2', mode: 'netslide' },
  ])('%j is solved from a full shuffle', (settings) => {
    expect(solve(shuffled(settings), 150)).toMatchObject({ result: 'solved', optimal: false });
  });

  it('Netslide is solved with sides to spare', () => {
    const state = shuffled({ size: '8x8', mode: 'netslide' });
    const tiles = state.tiles.map((tile, cell) => (cell % 20 ? tile : { ...tile, sides: tile.sides | 3 }));
    expect(solve({ ...state, tiles }, 150).result).toBe('solved');
  });

  it('get shorter lines from more work', () => {
    const state = shuffled({ size: '6x6' });
    expect(solve(state, 400).moves.length).toBeLessThan(solve(state, 20).moves.length);
  });

  it('a light scramble is undone without being told', () => {
    const { board, solution } = loops.deal({ settings: { size: '10x10', scramble: 7 } });
    expect(solve(board, 200).moves.length).toBeLessThanOrEqual(solution.length);
  });
});

describe('games without a win', () => {
  it('free play closes every shape if it can, and otherwise the largest', () => {
    expect(loops.facts(solve('c64\n391').end).closedShapes.reduce((sum, size) => sum + size)).toBe(6);
    const { result, end } = solve('c62\n935');
    expect([result, loops.facts(end).closedShapes]).toEqual(['best', [4]]);
  });

  it('thirty moves of arcade are spent on large shapes', () => {
    const { result, score, moves } = solve(loops.deal({ preset: 'arcade-moves' }).board, 150);
    expect([result, moves.length <= 30, score > 2500]).toEqual(['best', true, true]);
  });

  it('one pop of the whole board is known to be the best', () => {
    const { board } = loops.deal({ preset: 'arcade-biggest' });
    expect(solve(board)).toMatchObject({ result: 'best', score: 12_960, optimal: true });
  });
});
