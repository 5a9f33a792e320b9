// Each public function is called rightly, and then with each argument in turn replaced by a wrong one.
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import * as core from '../src/core/index.ts';
import { games, link, loops, pentomino, samegame } from '../src/games/index.ts';
import { drawShuffle } from '../src/games/link/index.ts';
import { solver } from '../src/games/link/solver/index.ts';
import { shapesOf } from '../src/games/loops/index.ts';
import { generateLevel, tuneLevel } from '../src/games/match3/factory/index.ts';
import { parseTile } from '../src/games/match3/index.ts';
import { playtest, playtestRun } from '../src/games/match3/playtest/index.ts';
import * as notebook from '../src/games/pentomino/notebook/index.ts';
import * as packing from '../src/games/pentomino/solver/index.ts';
import { registry } from '../src/games/registry.ts';
import { groupAt, groupPoints } from '../src/games/samegame/index.ts';
import { runTimed } from '../src/host/index.ts';
import { importBoards } from '../src/import/index.ts';

const WRONG = [undefined, null, true, 7, 'link', [], [null], {}, { x: 1, y: 0 }, () => {}, Symbol('wrong')];
const context = { seed: '0', thread: 0, threads: 1, spent: () => 1 };

/** Calls a function and, if that starts a search, runs it. */
async function call(work, args) {
  const answer = await work(...args);
  if (answer?.next) for (const _ of answer);
}

/** A wrong argument may be harmless, as a number is for a seed. It must never give another kind of error. */
function expectOnlyRefusals(calls) {
  test.each(Object.entries<[() => unknown, ...unknown[]]>(calls))('%s', async (_, [work, ...args]) => {
    await call(work, args);
    const faults = [];
    let refusals = 0;
    for (const place of args.keys()) {
      for (const wrong of WRONG) {
        await call(work, args.with(place, wrong)).catch((error) => {
          if (error instanceof core.TileboxError) refusals++;
          else faults.push(`argument ${place} as ${inspect(wrong)}: ${error}`);
        });
      }
    }
    expect(faults).toEqual([]);
    expect(refusals).toBeGreaterThan(0);
  });
}

describe('core and host', () => {
  const board = '1 2 2 1';
  const state = core.readBoard(link, board);
  const level = link.snapshot(state);
  const move = '1,0-2,0';
  const cell = { x: 1, y: 0 };
  const search = (given) => solver.solve(state, {}, given);
  const picture = { draw: () => '', background: '#000000' };
  const calls = {
    advance: [link, state, move],
    cellAt: [state, 1],
    choiceSetting: [['a']],
    clockMove: [5],
    commonState: [level],
    createChance: [1],
    decodeText: [Uint8Array.of(49)],
    defineGame: [link, {}],
    defineSolver: [solver],
    errorMaker: [{ code: 'text' }],
    explainHint: [solver, state, {}, context],
    findHint: [solver, state, {}, context],
    gradeGame: [solver, { board, moves: [move] }, context],
    indexOf: [state, cell],
    integerSetting: [0, 1],
    isClockMove: [move],
    levelOf: [state, level.cells, {}],
    neighbours: [state, 1],
    passTime: [9, 't:5'],
    readBoard: [link, board],
    readCell: [state, '1,0'],
    readDealRequest: [link, {}],
    readLevel: [link.format, board],
    readPair: [state, move],
    region: [state, 0, () => true],
    replay: [link, state, [move]],
    reviewGame: [solver, { board, moves: [move] }, context],
    runSearch: [search, { slices: 1 }],
    settingValue: [[], 'key', core.yesNoSetting],
    shareOf: [context, 1],
    sizeSetting: [1, 2],
    within: [search(context), () => 0],
    writeBoard: [link, state],
    writeCell: [cell],
    writeLevel: [link.format, level],
    writePair: [cell, cell],
    writeSvg: [picture, state],
  };
  const exported = { ...core };
  const session = () => new core.Session(link, board);

  test('no function of core is left out', () => {
    const functions = Object.keys(core).filter((name) => typeof exported[name] === 'function' && /^[a-z]/.test(name));
    expect(Object.keys(calls)).toEqual(functions.sort());
  });

  expectOnlyRefusals({
    ...Object.fromEntries(Object.entries(calls).map(([name, args]) => [name, [exported[name], ...args]])),
    runTimed: [runTimed, search, { ms: 0 }],
    drawShuffle: [drawShuffle, state],
    shapesOf: [shapesOf, core.readBoard(loops, '6c\n39')],
    'new Session': [(game, text) => new core.Session(game, text), link, board],
    'session.play': [(given) => session().play(given), move],
    'session.goTo': [(count) => session().goTo(count), 0],
    'Session.restore': [core.Session.restore, link, session().save()],
  });

  test('the error names the argument and what it was', () => {
    expect(() => session().play({ x: 1, y: 0 })).toThrow('Expected the move to be a string, not {x, y}.');
  });
});

describe.each(games)('$id', async (game) => {
  const { parseMove, makeMove } = await import(`../src/games/${game.id}/index.ts`);
  const solver = await registry[game.id].solver();
  const state = core.readBoard(game, game.deal().board);
  const [move] = game.legalMoves(state);
  const onState = ['snapshot', 'legalMoves', 'status', 'timeLeft', 'facts'].filter((name) => game[name]);

  expectOnlyRefusals({
    ...Object.fromEntries(onState.map((name) => [name, [game[name], state]])),
    deal: [(preset, settings, seed) => game.deal({ preset, settings, seed }), undefined, {}, 1],
    start: [game.start, game.snapshot(state)],
    apply: [game.apply, state, move],
    parseMove: [parseMove, move],
    makeMove: [makeMove, parseMove(move)],
    defaultGoal: [solver.defaultGoal, state],
    solve: [solver.solve, state, {}, context],
  });
});

describe('the games’ own functions', () => {
  const balls = core.readBoard(samegame, '0011');
  const strip = core.readBoard(pentomino, '#####');
  const [solution] = packing.solutions(strip);
  const [grids] = notebook.writeGrids(strip, [{ solution }]);
  const level = 'moves: 2\ngoal: score 60\n? ? ? ?\n? ? ? ?\n? ? ? ?\n? ? ? ?';

  expectOnlyRefusals({
    importBoards: [importBoards, samegame, '0011'],
    groupAt: [groupAt, balls, { x: 0, y: 0 }],
    groupPoints: [groupPoints, balls, 2],
    countExactly: [packing.countExactly, strip, context, {}],
    countSolutions: [packing.countSolutions, strip, context],
    distinctSolutions: [packing.distinctSolutions, strip, () => false],
    solutions: [packing.solutions, strip, () => false],
    readGrids: [notebook.readGrids, strip, grids],
    readHenryXml: [notebook.readHenryXml, '<Solutions></Solutions>'],
    readSolutions: [notebook.readSolutions, grids, strip],
    writeGrids: [notebook.writeGrids, strip, [{ solution }]],
    writeHenryXml: [notebook.writeHenryXml, []],
    'notebook.add': [(board, given) => new notebook.Notebook(board).add(given), strip, solution],
    parseTile: [parseTile, 'r', {}],
    playtest: [(text, runs, bot, seed) => playtest(text, { runs: runs ?? 1, bot, seed }), level, 1, 'random', 1],
    playtestRun: [playtestRun, level, 0, {}],
    tuneLevel: [(text, target) => tuneLevel(text, { target, runs: 2 }), level, 0.5],
  });

  test.each([undefined, null, 'link', [], {}])('the factory refuses the options %j', (options) => {
    expect(() => generateLevel(options)).toThrow(core.TileboxError);
    expect(() => tuneLevel(level, options)).toThrow(core.TileboxError);
  });
});
