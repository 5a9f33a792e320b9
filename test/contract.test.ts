// What the library promises of every game, checked over the registry.
import { describe, expect, test } from 'vitest';
import {
  advance,
  createChance,
  findHint,
  readBoard,
  readLevel,
  runSearch,
  writeBoard,
  writeSvg,
} from '../src/core/index.ts';
import { refusalOf } from '../src/core/testing/refusal.ts';
import { games } from '../src/games/index.ts';
import { registry } from '../src/games/registry.ts';

describe.each(games)('$id', async (game) => {
  const { parseMove, makeMove, picture } = await import(`../src/games/${game.id}/index.ts`);
  const { board } = game.deal({ seed: 3 });
  const start = readBoard(game, board);
  const level = game.snapshot(start);

  test.each(Object.keys(game.presets).slice(0, 4))(
    'in %s, advance agrees with apply, and moves are read back',
    (preset) => {
      const chance = createChance(preset);
      let state = readBoard(game, game.deal({ preset, seed: 1 }).board);
      for (let turn = 0; turn < 25 && game.legalMoves(state).length > 0; turn++) {
        const isClock = turn % 5 === 4 && game.timeLeft?.(state);
        const move = isClock ? 't:250' : chance.pick(game.legalMoves(state));
        expect(makeMove(parseMove(move))).toBe(move);
        const next = advance(game, state, move);
        expect(next).toEqual(game.apply(state, move).state);
        state = next;
      }
      expect(refusalOf(() => advance(game, state, '99,99'))).toEqual(refusalOf(() => game.apply(state, '99,99')));
    },
  );

  test('a variant with its own apply is not passed over by advance', () => {
    const variant = { ...game, apply: (state) => ({ state: { ...state, score: 77 }, events: [] }) };
    expect(advance(variant, start, game.legalMoves(start)[0]).score).toBe(77);
  });

  test.each(['', 'nonsense', '1,', '1,2-'])('“%s” is no move', (text) => {
    expect(refusalOf(() => parseMove(text)).code).toBe('move.malformed');
  });

  test('a move that lacks a field is not written', () => {
    const { type } = parseMove(game.legalMoves(start)[0]);
    for (const move of [{ type }, { type: 'other' }, '1,2', undefined]) {
      expect(refusalOf(() => makeMove(move)).code).toBe('argument.wrong');
    }
  });

  test.each([
    ['a cell that is none', { cells: level.cells.with(0, 'ice') }, 'text.bad-cell'],
    ['a cell that is nearly one', { cells: level.cells.with(0, '#4') }, 'text.bad-cell'],
    ['too few cells', { cells: level.cells.slice(3) }, 'level.cell-count'],
    ['a gap among its cells', { cells: Array(level.cells.length) }, 'argument.wrong'],
    ['a mistyped setting', { settings: [{ key: 'moevs', value: '3' }] }, 'setting.unknown'],
    ['a bad value', { settings: [{ key: 'score', value: 'lots' }] }, 'setting.bad-integer'],
    ['a setting given twice', { settings: Array(2).fill({ key: 'seed', value: '1' }) }, 'setting.repeated'],
    ['settings that are no list', { settings: { seed: '1' } }, 'argument.wrong'],
    ['half a column', { width: 2.5 }, 'argument.wrong'],
    ['a side past the limit', { width: 65, height: 1, cells: Array(65).fill(level.cells[0]) }, 'text.too-large'],
  ])('start refuses a level with %s', (_, change, code) => {
    expect(refusalOf(() => game.start({ ...level, ...change })).code).toBe(code);
  });

  test('start takes what snapshot and readLevel give', () => {
    for (const given of [level, readLevel(game.format, board)]) {
      expect(writeBoard(game, game.start(given))).toBe(writeBoard(game, start));
    }
  });

  test('refuses the position of another game', () => {
    for (const other of games.filter(({ id }) => id !== game.id)) {
      expect(refusalOf(() => other.legalMoves(start)).code).toBe('argument.wrong');
    }
  });

  test('exports the picture that the command line draws', async () => {
    expect(picture).toBe(await registry[game.id].picture());
    expect(writeSvg(picture, start)).toMatch(/^<svg .*<\/svg>\n$/s);
  });

  test('a hint with no budget follows the dealt line, even past a plan that fails, unless that line foresaw chance', async () => {
    const solver = await registry[game.id].solver();
    const { board, solution: dealt } = await winnableDeal(game, solver);
    const state = readBoard(game, board);
    for (const plan of [undefined, dealt.slice(0, 1)]) {
      const hint = runSearch((context) => findHint(solver, state, { goal: 'clear', plan, dealt }, context), {
        slices: 0,
      });
      const hasChance = solver.judge?.hasChance?.(state);
      expect(hint.kind).toBe(hasChance ? 'guess' : 'winning');
      expect(hasChance ? game.legalMoves(state) : dealt).toContain(hint.moves[0]);
    }
  });
});

/** A deal with a winning line: the dealer's own or, in a game whose deals come with none, the solver's. */
async function winnableDeal(game, solver) {
  for (const preset of Object.keys(game.presets)) {
    const deal = game.deal({ preset, seed: 2 });
    if (deal.solution?.length > 1 && !solver.isOpenEnded?.(readBoard(game, deal.board))) return deal;
  }
  const { board } = game.deal({ preset: 'moves', settings: { goal: 'score 1500' } });
  const found = runSearch((context) => solver.solve(readBoard(game, board), { goal: 'clear' }, context));
  return { board, solution: found.moves };
}
