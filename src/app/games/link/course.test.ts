import { expect, test } from 'vitest';
import { readBoard, runSearch, writeBoard } from '../../../core/index.ts';
import { link } from '../../../games/link/index.ts';
import { solver } from '../../../games/link/solver/index.ts';
import { FACES, GRAVITIES, STONE } from '../../../games/link/state.ts';
import { scaleOf, starsFor, starsInReach } from '../../../pack/stars.ts';
import { levelsOf } from '../testing/courses.ts';

const boards = levelsOf('link').map(({ board }) => board);
const levels = boards.map((board) => readBoard(link, board));

test('the journey brings in every gravity, stones, the wall and shapes', () => {
  expect(levels.length).toBeGreaterThanOrEqual(30);
  expect(new Set(levels.map(({ gravity }) => gravity))).toEqual(new Set(GRAVITIES));
  expect(levels.some(({ cells }) => cells.includes(STONE))).toBe(true);
  expect(levels.some(({ margin }) => !margin)).toBe(true);
  expect(levels.some(({ cells }) => cells.filter((cell) => cell === 0).length > 10)).toBe(true);
});

test('every level is timed, limits its shuffles, fits a small phone and is written canonically', () => {
  for (const level of levels) {
    expect(level).toMatchObject({ timeLeft: expect.any(Number), shuffles: expect.any(Number), quick: 4000 });
    expect(level.width <= 9 && level.height <= 11 && Math.max(...level.cells) <= FACES).toBe(true);
  }
  expect(levels.map((level) => writeBoard(link, level))).toEqual(boards);
});

test('a hint’s search solves every level in a few slices', () => {
  for (const level of levels) {
    expect(runSearch((context) => solver.solve(level, {}, context), { slices: 10 }).result).toBe('solved');
  }
});

test('gives a star whenever the clock shows its time, and the third only without a shuffle', () => {
  const scale = scaleOf(link, { board: 'time: 160\n\n1 1' });
  const after = (timeLeft, turns = []) => ({ score: 0, turns, hints: 0, timeLeft });
  expect(scale.marks).toEqual([32, 64]);
  for (const [timeLeft, stars] of [
    [63_001, 3],
    [63_000, 2],
    [31_001, 2],
    [31_000, 1],
  ]) {
    expect([starsFor(scale, after(timeLeft)), starsInReach(scale, after(timeLeft))]).toEqual([stars, stars]);
  }
  expect(starsFor(scale, after(100_000, ['shuffle']))).toBe(2);
});
