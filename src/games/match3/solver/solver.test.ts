import { describe, expect, it } from 'vitest';
import { readBoard } from '../../../core/game.ts';
import { replay, wins } from '../../../core/replay.ts';
import { runSearch } from '../../../core/search.ts';
import { dailyDeal } from '../daily.ts';
import { match3 } from '../index.ts';
import { position, quietRows, randomRows } from '../testing/boards.ts';
import { solver } from './index.ts';

const solve = (state, slices = 2000) => runSearch((context) => solver.solve(state, {}, context), { slices });
const hint = (state, plan?) => runSearch((context) => solver.hint(state, { plan }, context), { slices: 120 });

/** The best score and the fewest moves that win, over every game. */
function exhaust(state) {
  const ends = match3.legalMoves(state).map((move) => exhaust(match3.apply(state, move).state));
  return {
    score: Math.max(state.score, ...ends.map(({ score }) => score)),
    moves: match3.status(state) === 'won' ? 0 : Math.min(...ends.map(({ moves }) => moves + 1)),
  };
}

describe('the Sweets solver', () => {
  it.each(['refill: none', 'refill: random'])('proves what exhaustive search finds, with %s', (refill) => {
    const results = new Set();
    for (let seed = 0; seed < 8; seed++) {
      const settings = `${refill}/seed: ${seed}/colours: 5/moves: 3`;
      const open = position(randomRows(5, 4), settings);
      expect(solve(open)).toMatchObject({ result: 'best', score: exhaust(open).score, optimal: true });
      const level = position(randomRows(5, 4), `${settings}/goal: collect r ${refill.endsWith('none') ? 3 : 9}`);
      const { result, moves, optimal } = solve(level);
      const fewest = exhaust(level).moves;
      expect(result).toBe(fewest < Infinity ? 'solved' : 'unsolvable');
      if (optimal) expect(moves).toHaveLength(fewest);
      results.add(result);
    }
    expect(results.size).toBe(2);
  });

  it('gives its best line, and no proof, when the budget ends', () => {
    const endless = position(randomRows(8, 8), 'seed: 1');
    const { result, moves, score, optimal } = solve(endless, 30);
    expect([result, optimal, replay(match3, endless, moves).score]).toEqual(['best', false, score]);
    expect(solve(position(randomRows(8, 8), 'moves: 20/goal: score 9999999'), 30).result).toBe('unknown');
  });

  it('wins a month of daily puzzles', () => {
    for (let day = 1; day <= 31; day++) {
      const state = readBoard(match3, dailyDeal(`2027-01-${String(day).padStart(2, '0')}`).board);
      expect(wins(match3, state, solve(state).moves)).toBe(true);
    }
  });
});

describe('a Sweets hint', () => {
  it('is the same whatever is to fall, and whatever plan is known', () => {
    for (let seed = 0; seed < 4; seed++) {
      const state = position(randomRows(7, 7), `seed: ${seed}/colours: 5/moves: 9/goal: collect r 30`);
      const other = { ...state, seed: 'other', script: state.script.map(() => ['@', 'r', 'r']) };
      expect(hint(other, solve(other).moves)).toEqual(hint(state));
    }
  });

  it('follows the line that was dealt with the board only where nothing is left to chance', () => {
    const follow = (state, dealt) => runSearch((context) => solver.hint(state, { dealt }, context), { slices: 0 });
    const state = position(randomRows(7, 7), 'colours: 5/moves: 9/goal: collect r 25');
    expect(follow(state, solve(state).moves)).toEqual(follow(state, undefined));
    const settled = position('r r y r', 'refill: none/goal: collect r 3');
    expect(follow(settled, ['3,0-2,0'])).toEqual({ kind: 'winning', moves: ['3,0-2,0'] });
  });

  it('serves the goal, and promises a win only where no refill can spoil it', () => {
    const rows = quietRows(7, 7, { '0,0': 'g', '1,0': 'g', '3,0': 'g', '0,6': 'k', '1,6': 'k', '3,6': 'k' });
    expect(hint(position(rows, 'goal: collect g 3'))).toMatchObject({
      kind: 'winning',
      moves: [expect.stringMatching(/^2,0-/)],
    });
    expect(hint(position(rows, 'goal: collect k 3'))).toMatchObject({
      kind: 'winning',
      moves: [expect.stringMatching(/2,6/)],
    });
    expect(hint(position(rows, 'goal: collect k 4')).kind).toBe('guess');
    expect(hint(position('r r y r', 'refill: none/goal: collect r 4')).kind).toBe('lost');
  });
});
