import { expect, it } from 'vitest';
import { advance, readBoard } from '../../../core/game.ts';
import { replay } from '../../../core/replay.ts';
import { samegame } from '../../../games/samegame/index.ts';
import { rowsOf } from '../../../games/samegame/testing/boards.ts';
import { plainBest } from '../../../games/samegame/testing/plain.ts';
import { scaleOf, starsFor, starsInReach } from '../../../pack/stars.ts';
import { course } from './course.ts';

const levels = course.levels.map((level) => ({
  ...level,
  start: readBoard(samegame, level.board),
  scale: scaleOf(samegame, level),
}));
const scoring = (score) => ({ score, turns: [], hints: 0, timeLeft: 0 });

it('has at least 40 levels, up to the standard board, whose lines earn three stars', () => {
  expect(levels.length).toBeGreaterThanOrEqual(40);
  expect(levels.at(-1).start).toMatchObject({ width: 15, height: 15 });
  for (const { id, start, solution, scale } of levels) {
    expect(starsFor(scale, scoring(replay(samegame, start, solution).score)), id).toBe(3);
    expect(starsFor(scale, scoring(start.bonus)), id).toBe(1);
  }
});

it('begins with boards on which exactly one first move loses', () => {
  for (const { id, start } of levels.slice(0, 8)) {
    const traps = samegame
      .legalMoves(start)
      .filter((move) => !plainBest(rowsOf(advance(samegame, start, move))).clears);
    expect(traps, id).toHaveLength(1);
  }
});

it('counts the bonus that is still to come toward the star that is played for', () => {
  const { start, solution, scale } = levels[18];
  const end = replay(samegame, start, solution);
  expect(starsInReach(scale, scoring(0))).toBe(2);
  expect(starsInReach(scale, scoring(end.score - start.bonus))).toBe(4);
  expect(starsFor(scale, scoring(end.score - start.bonus))).toBe(1);
});
