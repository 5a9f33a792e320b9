import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasReferenceData, needsData, readReference } from '../../../../test/reference-data.ts';
import { createChance, findHint, readBoard, replay, runSearch } from '../../../core/index.ts';
import { wins } from '../../../core/replay.ts';
import { type LinkState, link } from '../index.ts';
import { GRAVITIES } from '../state.ts';
import { canBeCleared, plainBoards, settle, textOf } from '../testing/plain.ts';
import { decideByMoves } from './by-moves.ts';
import { decideByPairings } from './by-pairings.ts';
import { DeadPositions } from './dead-positions.ts';
import { solver } from './index.ts';

const read = (text: string) => readBoard(link, text);
const hint = (state: LinkState, plan?: readonly string[], slices = 300) =>
  runSearch((context) => findHint(solver, state, { plan }, context), { slices });

/** The solver's result, once any line that it gives is seen to win. */
function decide(state: LinkState, slices = 2000) {
  const { result, moves } = runSearch((context) => solver.solve(state, {}, context), { slices });
  expect(wins(link, state, moves)).toBe(result === 'solved');
  return result;
}

/** Tries every line through the real rules, which are quicker than the plain ones. */
function exhaustive(state: LinkState, lost = new Set<string>()): boolean {
  if (lost.has(state.cells.join())) return false;
  lost.add(state.cells.join());
  return (
    link.status(state) === 'won' ||
    link.legalMoves(state).some((move) => exhaustive(link.apply(state, move).state, lost))
  );
}

describe('against exhaustive search', () => {
  test('by the plain rules, on small boards of every sort', () => {
    const results = { solved: 0, unsolvable: 0, unknown: 0, best: 0 };
    fc.assert(
      fc.property(fc.noBias(plainBoards(5, 4)), (plain) => {
        const result = decide(read(textOf(plain)));
        expect(result).toBe(canBeCleared(settle(plain)) ? 'solved' : 'unsolvable');
        results[result]++;
      }),
      { numRuns: 800 },
    );
    expect(Math.min(results.solved, results.unsolvable)).toBeGreaterThan(50);
  });

  test.each(GRAVITIES)('on crowded boards with gravity %s', (gravity) => {
    const results = Array.from({ length: gravity === 'none' ? 300 : 40 }, (_, seed) => {
      const [kinds, stones] = [4 + (seed % 3), 2 * (seed % 2)];
      const settings = { size: '6x4', kinds, stones, gravity, margin: 'no', winnable: 'no' };
      const state = read(link.deal({ seed, settings }).board);
      const result = decide(state);
      expect(result).toBe(exhaustive(state) ? 'solved' : 'unsolvable');
      return result;
    });
    expect(new Set(results)).toEqual(new Set(['solved', 'unsolvable']));
  });
});

test('the two complete searches agree on boards too large for the plain one', () => {
  const verdicts = Array.from({ length: 60 }, (_, seed) => {
    const state = read(link.deal({ seed, settings: { size: '8x6', margin: 'no', winnable: 'no' } }).board);
    const [byPairings, byMoves] = [decideByPairings, decideByMoves].map(
      (search) => runSearch(() => search(state, createChance(seed))) === 'unsolvable',
    );
    expect(byPairings).toBe(byMoves);
    return byMoves;
  });
  expect(new Set(verdicts).size).toBe(2);
});

test('with gravity, taking the last pair of a kind can lose', () => {
  const state = read('gravity: down\nmargin: no\n4 5 2 6\n4 3 1 1\n3 2 6 5');
  expect([decide(state), decide(link.apply(state, '2,1-3,1').state)]).toEqual(['solved', 'unsolvable']);
});

test.each(['none', 'down'])('decides uniformly random 18×8 deals with gravity %s', (gravity) => {
  const results = Array.from({ length: 100 }, (_, seed) =>
    decide(read(link.deal({ seed, settings: { gravity, winnable: 'no' } }).board), 100),
  );
  expect(results.filter((result) => result === 'unknown').length).toBeLessThanOrEqual(2);
});

test.each(['none', 'down', 'left'])('wins a hard 24×12 deal with gravity %s without knowing its line', (gravity) => {
  expect(decide(read(link.deal({ settings: { size: '24x12', difficulty: 'hard', gravity } }).board), 600)).toBe(
    'solved',
  );
});

test.each(['', 'score: 7', 'time: 9\nquick: 2\nstreak: 3', 'time: 9\nquick: 0\nstreak: 3'])(
  'reports the score that its line earns after %j',
  (settings) => {
    const state = read(`${settings}\n1 1 2 2 3 3 4 4`);
    const { moves, score } = runSearch((context) => solver.solve(state, {}, context));
    expect(score).toBe(replay(link, state, moves).score);
  },
);

test('answers unknown when the budget runs out', () => {
  const settings = { size: '64x64', kinds: 99, gravity: 'down', winnable: 'no' };
  expect(decide(read(link.deal({ settings }).board), 1)).toBe('unknown');
});

test('names a kind that stones cut off, without a search', () => {
  const rows = ['7 # 7', '# # .', ...Array(20).fill('1 1 .')];
  const state = read(`gravity: down\nmargin: no\n${rows.join('\n')}`);
  expect(runSearch((context) => solver.solve(state, {}, context), { slices: 0 })).toMatchObject({
    result: 'unsolvable',
    reason: { code: 'link.cut-off', params: { kind: 7 } },
  });
});

test.skipIf(!hasReferenceData)(
  needsData('proves the reference deals unsolvable, and solves them without gravity'),
  () => {
    for (const text of [1, 2].map((number) => readReference(`link-unsolvable-${number}.txt`))) {
      expect([decide(read(text)), decide(read(text.replace('down', 'none')))]).toEqual(['unsolvable', 'solved']);
    }
  },
);

test('the table of dead positions holds exactly what it was given, as it grows', () => {
  const dead = new DeadPositions(144);
  const visit = (set: number, action: () => void) => {
    const tiles = Array.from({ length: 13 }, (_, bit) => 12 * bit || 1).filter((_, bit) => set & (1 << bit));
    for (const tile of tiles) dead.toggle(tile);
    action();
    for (const tile of tiles) dead.toggle(tile);
  };
  const sets = Array.from({ length: 1 << 13 }, (_, set) => set);
  const added = sets.filter((set) => set % 3 === 0);
  for (const set of added) visit(set, () => dead.addCurrent());
  const found: number[] = [];
  for (const set of sets) visit(set, () => dead.hasCurrent() && found.push(set));
  expect(found.filter((set) => set % 3 !== 0)).toEqual([]);
  expect(found.length).toBeGreaterThan(added.length * 0.98);
});

describe('hints', () => {
  test.each(GRAVITIES)('alone clear a hard deal with gravity %s, each found afresh', (gravity) => {
    let state = read(link.deal({ preset: 'phone-hard', settings: { gravity, stones: 4 } }).board);
    while (link.status(state) === 'playing') {
      const { kind, moves } = hint(state);
      expect(kind).toBe('winning');
      state = link.apply(state, moves[0]).state;
    }
    expect(link.status(state)).toBe('won');
  });

  test("keep to the deal's own line, however long, without a search", () => {
    const { board, solution = [] } = link.deal({ preset: 'giant', settings: { gravity: 'down', difficulty: 'hard' } });
    const state = solution.slice(0, 30).reduce((at, move) => link.apply(at, move).state, read(board));
    expect(hint(state, solution, 0)).toEqual({ kind: 'winning', moves: solution.slice(30) });
  });

  test('say so when pairs are open but no line wins', () => {
    const state = read('margin: no\n1 2 3 3\n2 1 # #');
    expect([link.status(state), hint(state, ['2,0-3,0']).kind]).toEqual(['playing', 'lost']);
  });
});
