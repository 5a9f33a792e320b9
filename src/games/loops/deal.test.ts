import { describe, expect, it } from 'vitest';
import { readBoard } from '../../core/game.ts';
import { replay } from '../../core/replay.ts';
import { dailyDeal } from './daily.ts';
import { loops, shapesOf } from './index.ts';
import { typeOf } from './sides.ts';
import { sidesOf } from './state.ts';

const SEEDS = [0, 1, 2, 3, 4, 5];

/** The start of a deal and the end of its solution, which must be the first win. */
function playThrough({ board, solution }) {
  const start = readBoard(loops, board);
  const end = replay(loops, start, solution);
  expect([loops.status(start), loops.status(end)]).toEqual(['playing', 'won']);
  return end;
}

describe('puzzles', () => {
  it.each(['3x3', '3x4', '4x3', '4x4', '5x5', '3x10', '10x3', '7x6', '10x10'])(
    'of %s are rich, and can be won',
    (size) => {
      for (const seed of SEEDS) {
        const end = playThrough(loops.deal({ seed, settings: { size } }));
        expect(`${end.width}x${end.height}`).toBe(size);
        // On 3×3 a cross can only be in the middle, and then no straight line fits.
        expect(new Set(sidesOf(end).map(typeOf)).size).toBe(size === '3x3' ? 4 : 5);
        expect(sidesOf(end)).not.toContain(0);
        expect(Math.min(...shapesOf(end).map(({ cells }) => cells.length))).toBeGreaterThanOrEqual(4);
      }
    },
  );

  it('never start solved, even where a scramble often undoes itself', () => {
    for (let seed = 0; seed < 40; seed++) {
      playThrough(loops.deal({ seed, settings: { size: '2x2', scramble: 1 + (seed % 9) } }));
      playThrough(loops.deal({ seed, settings: { mode: 'netslide', size: '2x2', wrap: 'yes' } }));
    }
  });

  it('follow from the seed', () => {
    expect(loops.deal({ seed: 7 })).toEqual(loops.deal({ seed: 7 }));
    expect(loops.deal({ seed: 7 })).not.toEqual(loops.deal({ seed: 8 }));
  });

  it('promise nothing with winnable: no', () => {
    const { board, solution } = loops.deal({ settings: { winnable: 'no' } });
    expect([loops.status(readBoard(loops, board)), solution]).toEqual(['playing', undefined]);
  });
});

describe('Netslide', () => {
  const presets = Object.keys(loops.presets).filter((name) => name.startsWith('netslide'));
  it('has nine presets', () => expect(presets).toHaveLength(9));

  it.each(presets)('%s is a tree, with the walls and edges of its level', (preset) => {
    for (const seed of SEEDS) {
      const end = playThrough(loops.deal({ preset, seed }));
      const side = Number(preset[9]);
      expect([end.width, end.height, end.wrap]).toEqual([side, side, preset.endsWith('hard')]);
      expect(loops.facts(end).closedShapes).toEqual([side * side]);
      const walls = end.walls.reduce((sum, wall) => sum + (wall === 6 ? 2 : Math.sign(wall)), 0);
      expect(walls).toBe(preset.endsWith('easy') ? (side - 1) ** 2 : 0);
    }
  });

  it('alone has walls', () => expect(() => loops.deal({ settings: { walls: 'all' } })).toThrow('mode: netslide'));
});

it.each([
  ['arcade-time', { timeLeft: 120_000 }],
  ['arcade-moves', { movesLeft: 30 }],
  ['arcade-biggest', { popsLeft: 1, timeLeft: undefined, movesLeft: undefined }],
])('%s starts with its limit, its own seed and nothing closed', (preset, limits) => {
  const states = SEEDS.map((seed) => readBoard(loops, loops.deal({ preset, seed }).board));
  for (const state of states)
    expect({ ...state, ...loops.facts(state) }).toMatchObject({ ...limits, closedShapes: [] });
  expect(new Set(states.map(({ seed }) => seed)).size).toBe(SEEDS.length);
});

it('takes only the size from a preset of another mode', () => {
  const end = playThrough(loops.deal({ preset: 'arcade-biggest', settings: { mode: 'puzzle' } }));
  expect([end.width, end.popsLeft]).toEqual([6, undefined]);
});

describe('the daily puzzle', () => {
  it('is frozen', () => {
    expect(['2026-01-01', '2031-07-19'].map(dailyDeal)).toMatchInlineSnapshot(`
      [
        {
          "board": "game: loops
      mode: puzzle

      f8ec9
      39a74
      6ec9d
      1733a
      6a294
      ",
          "solution": [
            "L3",
            "D4",
            "R4",
            "R0",
            "D1",
            "U2",
          ],
        },
        {
          "board": "game: loops
      mode: puzzle

      49394
      56f94
      33fd9
      5c7b4
      36fc4
      ",
          "solution": [
            "U1",
            "U2",
            "R0",
            "U4",
            "D3",
            "L3",
          ],
        },
      ]
    `);
  });

  it('can be won, and differs from day to day', () => {
    const deals = Array.from({ length: 28 }, (_, day) => dailyDeal(`2027-02-${String(day + 1).padStart(2, '0')}`));
    deals.forEach(playThrough);
    expect(new Set(deals.map(({ board }) => board)).size).toBe(28);
  });
});
