import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from './limits.ts';
import { reviewGame } from './review.ts';
import { runSearch } from './search.ts';
import { ladder, ladderSolver } from './testing/ladder.ts';
import { refusalOf } from './testing/refusal.ts';

const BOARD = '123456789';
const review = (moves, { solver = ladderSolver, board = BOARD, slices = 10_000 } = {}) =>
  runSearch((context) => reviewGame(solver, { board, moves }, context), { slices });

/** The same solver, but one that needs `cost(state)` slices before it answers. */
const slowed = (cost) => ({
  ...ladderSolver,
  *solve(state, options, context) {
    for (let left = cost(state); left > 0; left--) {
      if (context.spent() >= 1) return { result: 'unknown', moves: [], score: 0, optimal: false };
      yield;
    }
    return yield* ladderSolver.solve(state, options, { ...context, spent: () => 0 });
  },
});

/** The ladder with the move `down`, which puts the floor back to 0. */
const forgiving = {
  ...ladderSolver,
  game: {
    ...ladder,
    apply: (state, move) =>
      move === 'down' ? { state: { ...state, floor: 0 }, events: [] } : ladder.apply(state, move),
  },
  revives: (_, move) => move === 'down',
};

describe('reviewGame', () => {
  it('names the move that lost, a better one, and the line that follows it', () => {
    expect(review(['0', '1', '5', '6'])).toMatchObject({
      verdict: 'lost',
      lostAt: 3,
      better: '2',
      lastWin: { after: 2, moves: [...'2345678'] },
      par: null,
    });
  });

  it.each([[[]], [['0', '1']], [[...'012345678']]])('says that %j kept the win', (moves) => {
    expect(review(moves)).toMatchObject({ verdict: 'kept', lostAt: null, better: null });
  });

  it('says when there was never a win', () => {
    expect(review(['4', '6'], { board: `floor: 2\n${BOARD}` })).toMatchObject({ verdict: 'hopeless', lostAt: null });
  });

  it('counts clock moves, and blames none that did no harm', () => {
    expect(review(['t:5', '0', 't:5', '3', 't:9', '4'])).toMatchObject({ lostAt: 4, better: '1' });
  });

  it('blames the last move that threw a win away, where a dead position can come back', () => {
    const solver = forgiving;
    expect(review(['3', 'down', '0'], { solver }).verdict).toBe('kept');
    expect(review(['3', 'down', '0', '5', '6'], { solver })).toMatchObject({ lostAt: 4, better: '1' });
    expect(review(['4', 'down', '0', '2'], { solver, board: `floor: 2\n${BOARD}` })).toMatchObject({ lostAt: 4 });
  });

  it('gives the exact answer or none, however hard the positions are', () => {
    const costs = fc.array(fc.constantFrom(0, 3, 40, 1e9), { minLength: 10, maxLength: 10 });
    fc.assert(
      fc.property(costs, fc.nat(6), fc.nat(600), (cost, good, slices) => {
        const moves = [...'012345678'].filter((_, index) => index !== good);
        const solver = slowed(({ floor }) => cost[floor]);
        const { verdict, lostAt, lastWin } = review(moves, { solver, slices });
        expect([verdict, lostAt]).toEqual(verdict === 'unknown' ? ['unknown', null] : ['lost', good + 1]);
        expect(lastWin?.after ?? 0).toBeLessThanOrEqual(good);
      }),
    );
  });

  it('is not held up by hard positions that others settle', () => {
    const solver = slowed(({ floor }) => (floor === 1 || floor === 3 ? 0 : 1e9));
    expect(review([...'02345678'], { solver })).toMatchObject({ verdict: 'lost', lostAt: 2 });
  });

  it('comes back to a hard position with more of the budget', () => {
    expect(review([...'01345678'], { solver: slowed(() => 700) })).toMatchObject({ verdict: 'lost', lostAt: 3 });
  });

  it('takes a solver that fails, or whose line does not win, for no proof', () => {
    for (const result of ['unknown', 'best', 'solved']) {
      const solver = {
        ...ladderSolver,
        *solve() {
          yield;
          return { result, moves: [], score: 0, optimal: false };
        },
      };
      expect(review(['0', '8'], { solver }).verdict).toBe('unknown');
    }
  });

  it('sets the solver’s score beside the player’s in a game played for score', () => {
    const solver = { ...ladderSolver, defaultGoal: () => 'score' };
    const { par, score, verdict } = review(['8'], { solver });
    expect(verdict).toBe('lost');
    expect(par).toEqual({ score: review([...'012345678']).score, moves: [...'012345678'] });
    expect(score).toBeLessThan(par.score);
  });

  it('gives an endless game no verdict, and its solver as many turns as the player', () => {
    const solver = {
      ...ladderSolver,
      defaultGoal: () => 'score',
      isOpenEnded: () => true,
      *solve() {
        yield;
        return { result: 'best', moves: [...'01234'], score: 0, optimal: false };
      },
    };
    expect(review(['t:1', '3', 't:1', '4'], { solver })).toMatchObject({
      verdict: 'unknown',
      openEnded: true,
      par: { moves: ['0', '1'], score: review(['0', '1']).score },
    });
  });

  it('refuses an illegal move by its number, and too many moves', () => {
    expect(refusalOf(() => review(['4', '5', '0'])).moveNumber).toBe(3);
    expect(refusalOf(() => review(Array(LIMITS.moves + 1).fill('t:1'))).code).toBe('move.too-many');
  });
});
