import { describe, expect, it } from 'vitest';
import { readBoard } from '../../../core/game.ts';
import { replay } from '../../../core/replay.ts';
import { match3 } from '../../../games/match3/index.ts';
import { playtest } from '../../../games/match3/playtest/index.ts';
import { starsOfWin } from '../../../games/match3/terms.ts';
import { levelsOf } from '../testing/courses.ts';
import { LESSONS } from './lessons.ts';
import { TITLES } from './titles.ts';

const levels = levelsOf('match3');
const boards = levels.map(({ board }) => board);

describe('the Sweets campaign', () => {
  it('has 50 levels, each with its own layout and a name in every language', () => {
    expect(new Set(boards.map((board) => board.split('\n\n')[1])).size).toBe(50);
    expect(levels.map(({ id }) => id)).toEqual(Object.keys(TITLES));
  });

  it.each(levels)('has a line that wins level $id with three stars', ({ board, solution }) => {
    const end = replay(match3, readBoard(match3, board), solution);
    expect([match3.status(end), starsOfWin(end)]).toEqual(['won', 3]);
  });

  it.each([
    [2, 'b|'],
    [3, 'g*'],
    [4, '@'],
    [43, 'b+'],
  ])('points in level %i at a move that makes %s', (number, tile) => {
    const { events } = match3.apply(readBoard(match3, boards[number - 1]), LESSONS[number].move);
    expect(events).toContainEqual(expect.objectContaining({ type: 'spawn', tile }));
  });

  it.each(
    Object.entries({
      biscuits: /#/,
      layers: /#\d/,
      jelly: /~/,
      ingredients: /&/,
      locks: /!/,
      chocolate: /^%| %/m,
      spawn: /spawn:/,
      script: /script:/,
      propellers: /square:/,
      gifts: /hit r/,
      stones: /hit blast/,
      coconuts: / falls/,
      foam: / spreads/,
      points: /points:/,
      specials: /collect bombs/,
    }),
  )('teaches %s in the level that brings it in', (topic, sign) => {
    expect(LESSONS[boards.findIndex((board) => sign.test(board)) + 1]?.topic).toBe(topic);
  });

  it('gets harder, with rests', () => {
    const rate = (number) => playtest(boards[number - 1], { runs: 60, seed: 'check' }).winRate;
    const [first, middle, rest, last] = [1, 21, 22, 42].map(rate);
    expect([first > middle, middle > last, rest > middle]).toEqual([true, true, true]);
  });
});
