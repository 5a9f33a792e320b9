import { describe, expect, it } from 'vitest';
import { dealDrill, ruleOn } from '../src/core/drills.ts';
import { advance, readBoard } from '../src/core/game.ts';
import { wins } from '../src/core/replay.ts';
import { runSearch } from '../src/core/search.ts';
import { registry } from '../src/games/registry.ts';
import { canWin } from './exhaustive.ts';

const run = (search, seed = 0) => runSearch(search, { seed, slices: 200_000 });

describe.each(Object.keys(registry))('a drill of %s', (id) => {
  it.each([1, 4])('at level %i can be won, and holds a trap that brute force confirms', async (level) => {
    const solver = await registry[id].solver();
    const { game } = solver;
    const trap = run((context) => dealDrill(solver, level, context), level);
    const start = readBoard(game, trap.board);
    expect(wins(game, start, trap.line)).toBe(true);
    const verdictOf = (move) => run((context) => ruleOn(solver, { ...trap, move }, context)).verdict;
    expect([trap.move, trap.line[0]].map(verdictOf)).toEqual(['mistake', 'good']);
    // Loops can always be won, and there a mistake is a detour.
    if (id === 'loops') return;
    expect(canWin(game, advance(game, start, trap.move), new Map())).toBe(false);
    for (const move of game
      .legalMoves(start)
      .filter((each) => !solver.revives?.(start, each))
      .slice(0, 8)) {
      expect(verdictOf(move), move).toBe(canWin(game, advance(game, start, move), new Map()) ? 'good' : 'mistake');
    }
  });
});

it('a board with one move does not stall the search for a trap', async () => {
  const solver = await registry.samegame.solver();
  for (let seed = 0; seed < 200; seed++)
    expect(
      runSearch((context) => dealDrill(solver, 1, context), { seed, slices: 20_000 }),
      `${seed}`,
    ).toBeDefined();
});
