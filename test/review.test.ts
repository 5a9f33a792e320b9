import { describe, expect, it } from 'vitest';
import { reviewGame } from '../src/core/review.ts';
import { runSearch } from '../src/core/search.ts';
import { registry } from '../src/games/registry.ts';
import { canWin, LOSABLE_GAMES, smallGame } from './exhaustive.ts';

async function review(id, board, moves, slices = 2000) {
  const solver = await registry[id].solver();
  // Estimates take most of a review's time, and have their own tests.
  const judge = { ...solver.judge, estimate: undefined };
  return runSearch((context) => reviewGame({ ...solver, judge }, { board, moves }, context), { slices });
}

describe('the review of real games', () => {
  it.each(LOSABLE_GAMES)('agrees with exhaustive search on small boards of %s', async (id) => {
    const game = await registry[id].game();
    const verdicts = new Set();
    for (let seed = 0; seed < (id === 'pentomino' ? 12 : 60); seed++) {
      const { board, moves, states, verdict, lostAt } = smallGame(game, seed);
      const found = await review(id, board, moves);
      expect(found, `${board}\n${moves.join(' ')}`).toMatchObject({ verdict, lostAt });
      if (lostAt) expect(canWin(game, game.apply(states[lostAt - 1], found.better).state)).toBe(true);
      verdicts.add(verdict);
    }
    expect(verdicts).toContain('lost');
    expect(verdicts.size).toBeGreaterThan(1);
  });

  it('forgives a pentomino that was lifted again, but not one that is still in the way', async () => {
    const board = 'pieces: ILPUV\n\n#####\n#####\n#####';
    const split = 'I:0,1+1,1+2,1+3,1+4,1';
    expect((await review('pentomino', board, [split])).lostAt).toBe(1);
    expect((await review('pentomino', board, [split, 'I:off'])).verdict).toBe('kept');
    expect((await review('pentomino', board, [split, 'I:off', split])).lostAt).toBe(3);
  });

  it('sees that a shuffle can save a Link board, and can lose one', async () => {
    const stuck = 'margin: no\n\n1 2\n2 1';
    expect((await review('link', stuck, [])).verdict).toBe('hopeless');
    expect((await review('link', stuck, ['shuffle:1,1/2,2'])).verdict).toBe('kept');
    expect(await review('link', stuck, ['shuffle:1,1/2,2', 'shuffle:1,2/2,1'])).toMatchObject({ lostAt: 2 });
  });

  it('blames the clock when it ran out on a winnable board', async () => {
    const found = await review('link', 'time: 10\n\n1 1\n2 2', ['t:4000', '0,0-1,0', 't:1000', 't:9000']);
    expect(found).toMatchObject({ verdict: 'lost', lostAt: 4, better: '0,1-1,1' });
  });

  it.each([
    ['match3', 'moves: 2\n\n? ? ? ? ?\n? ? ? ? ?\n? ? ? ? ?\n? ? ? ? ?'],
    ['loops', 'mode: arcade\nmoves: 2\n\n6c2\n395'],
  ])('gives a game of %s without a win a score to compare, and no verdict', async (id, board) => {
    const found = await review(id, board, [], 60);
    expect(found).toMatchObject({ verdict: 'unknown', openEnded: true, score: 0 });
    expect(found.par.score).toBeGreaterThan(0);
  });
});
