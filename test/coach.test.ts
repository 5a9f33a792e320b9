import { describe, expect, it } from 'vitest';
import { createChance } from '../src/core/chance.ts';
import { explainHint } from '../src/core/explain.ts';
import { advance, readBoard, writeBoard } from '../src/core/game.ts';
import { gradeGame } from '../src/core/grading.ts';
import { replay } from '../src/core/replay.ts';
import { runSearch } from '../src/core/search.ts';
import { registry } from '../src/games/registry.ts';
import { canWin, forwardMoves, grid, smallGame } from './exhaustive.ts';
import { checkReason } from './true-reasons.ts';

const solvers = Object.fromEntries(
  await Promise.all(Object.entries(registry).map(async ([id, parts]) => [id, await parts.solver()])),
);
const grade = (id, board, moves, options = {}, slices = 4000) =>
  runSearch((context) => gradeGame(solvers[id], { board, moves, ...options }, context), { slices });
const hint = (id, state, options = {}) =>
  runSearch((context) => explainHint(solvers[id], state, options, context), { slices: 2000 });
const position = (id, board, moves = []) => replay(solvers[id].game, readBoard(solvers[id].game, board), moves);

const BOARDS = {
  samegame: (chance) => `group: ${chance.pick([2, 2, 3])}\n\n${grid(chance, 4, 4, '012')}`,
  link: (chance) => {
    const rules = `margin: ${chance.pick(['no', 'no', 'yes'])}\ngravity: ${chance.pick(['none', 'down', 'together-x'])}`;
    const cells = chance.pick(['1122334455##', '111122334455', '111122223333']);
    return `${rules}\n\n${grid(chance, 4, 3, cells, ' ')}`;
  },
  pentomino: (chance) =>
    chance.pick([
      'pieces: LNPUV\n\n#####\n#####\n#####',
      'pieces: LPTWY\n\n#####\n#####\n#####\n#####',
      'pieces: FPUVY\n\n####?\n####?\n####?\n###??',
      'pieces: LPU\ngaps: yes\n\n####\n####\n####\n####',
    ]),
};

describe('reasons', () => {
  it.each([
    ['samegame', 40, ['last-marble', 'stranded', 'no-group', 'plays-out', 'whole-colour', 'rescues', 'joins', 'saves']],
    ['link', 90, ['blocked', 'buried', 'last-pair', 'whole-kind', 'only-pair', 'opens']],
    ['pentomino', 24, ['pocket', 'uncovered', 'clash', 'only-way', 'fewest-ways']],
  ])('of %s are true by exhaustive search, and a hint keeps the win', (id, games, expected) => {
    const { game } = solvers[id];
    const seen = new Set();
    for (let seed = 0; seed < games; seed++) {
      const { states } = smallGame(game, seed, BOARDS[id]);
      for (const state of states.filter((each) => game.status(each) !== 'won')) {
        const { kind, moves, reason } = hint(id, state, { goal: 'clear' });
        expect(kind).toBe(canWin(game, state) ? 'winning' : 'lost');
        if (kind === 'winning') expect(game.status(replay(game, state, moves))).toBe('won');
        checkReason(game, state, reason, moves);
        seen.add(reason.code);
      }
      if (id !== 'samegame' || game.status(states[0]) !== 'playing') continue;
      const { moves, reason } = hint(id, states[0], { goal: 'score' });
      checkReason(game, states[0], reason, moves);
      seen.add(reason.code);
    }
    expect([...seen]).toEqual(expect.arrayContaining(expected.map((code) => `${id}.${code}`)));
  });

  it('of pentomino are true at each step of a game that follows the hints', () => {
    const { game } = solvers.pentomino;
    const seen = new Set();
    for (const pieces of ['FPTUY', 'FLUV', 'NPUY', 'FLPU', 'LNVZ', 'LPTWY']) {
      let state = position('pentomino', `pieces: ${pieces}\n\n${'#####\n'.repeat(pieces.length)}`);
      while (game.status(state) === 'playing') {
        const { moves, reason } = hint('pentomino', state);
        checkReason(game, state, reason, moves);
        seen.add(reason.code);
        state = advance(game, state, moves[0]);
      }
      expect(game.status(state)).toBe('won');
    }
    expect([...seen]).toContain('pentomino.only-sound-way');
  });

  it('name the move that led to a dead end', () => {
    const played = { board: '1122100', moves: ['0,0', '0,0'] };
    expect(hint('samegame', position('samegame', played.board, played.moves), { goal: 'clear', played })).toMatchObject(
      {
        kind: 'lost',
        culprit: { number: 1, move: '0,0' },
        reason: { code: 'samegame.last-marble', cells: ['0,0'], proved: true },
      },
    );
  });

  it('name the pentomino that lost the win before one that was laid after it', () => {
    const board = 'pieces: LPTWY\n\n#####\n#####\n#####\n#####';
    const moves = ['L:2,0+2,1+2,2+1,3+2,3', 'Y:3,0+3,1+4,1+3,2+3,3'];
    const found = hint('pentomino', position('pentomino', board, moves), { played: { board, moves } });
    expect(found.moves.slice(0, 2)).toEqual(['L:off', 'Y:off']);
    expect(found.look).toEqual(['2,0', '2,1', '2,2', '1,3', '2,3']);
  });
});

/** The best that can be had from a position, by trying every line through the rules. */
function bestScore(game, state, known) {
  const text = writeBoard(game, state);
  const scores = known.has(text)
    ? []
    : game.legalMoves(state).map((move) => bestScore(game, advance(game, state, move), known));
  if (!known.has(text)) known.set(text, scores.length > 0 ? Math.max(...scores) : state.score);
  return known.get(text);
}

function fewestMoves(game, start) {
  const seen = new Set();
  for (let depth = 0, layer = [start]; ; depth++) {
    if (layer.some((state) => game.status(state) === 'won')) return depth;
    layer = layer
      .flatMap((state) => game.legalMoves(state).map((move) => advance(game, state, move)))
      .filter((state) => seen.size < seen.add(state.tiles.map(({ sides }) => sides).join()).size);
  }
}

describe('grades', () => {
  const known = new Map();
  const FALLS = {
    samegame: (game, before, after) => bestScore(game, before, known) - bestScore(game, after, known),
    link: (game, before, after) => Number(canWin(game, before) && !canWin(game, after)),
    pentomino: (game, before, after) => Number(canWin(game, before, known) && !canWin(game, after, known)),
  };

  it.each([
    ['samegame', 20],
    ['link', 40],
    ['pentomino', 8],
  ])('of %s agree with exhaustive search, and a starved search claims nothing false', (id, games) => {
    const { game } = solvers[id];
    let mistakes = 0;
    for (let seed = 0; seed < games; seed++) {
      const { board, moves, states } = smallGame(game, seed);
      const costs = moves.map((_, turn) => FALLS[id](game, states[turn], states[turn + 1]));
      const { grades } = grade(id, board, moves);
      expect(grades.map(({ move, cost, exact }) => [move, cost, exact])).toEqual(
        moves.map((move, turn) => [move, costs[turn], true]),
      );
      grades.forEach(({ best, mistake, losesWin, reason, line, choices }, turn) => {
        expect(FALLS[id](game, states[turn], advance(game, states[turn], best))).toBe(0);
        if (!mistake) return;
        mistakes++;
        if (losesWin && (choices || id !== 'pentomino')) {
          const keeps = forwardMoves(game, states[turn]).map((move) => canWin(game, advance(game, states[turn], move)));
          expect(choices).toEqual({ all: keeps.length, kept: keeps.filter(Boolean).length });
        }
        checkReason(game, states[turn + Number(losesWin ?? false)], reason, line);
      });
      for (const [turn, { cost, exact }] of grade(id, board, moves, {}, seed % 9).grades.entries()) {
        if (exact) expect(cost).toBe(costs[turn]);
      }
    }
    expect(mistakes).toBeGreaterThan(2);
  });

  it('of Loops are the moves that the whole game needs more', () => {
    const { game } = solvers.loops;
    const costs = new Set();
    for (let seed = 0; seed < 6; seed++) {
      const chance = createChance(seed);
      const { board } = game.deal({ settings: { size: '3x2' }, seed });
      const [states, moves] = [[readBoard(game, board)], []];
      while (moves.length < 4 && game.status(states.at(-1)) === 'playing') {
        const { moves: line, reason } = hint('loops', states.at(-1));
        checkReason(game, states.at(-1), reason, line);
        moves.push(chance.pick(forwardMoves(game, states.at(-1))));
        states.push(advance(game, states.at(-1), moves.at(-1)));
      }
      const fewest = states.map((state) => fewestMoves(game, state));
      const { measure, grades } = grade('loops', board, moves);
      expect(measure).toBe('moves');
      expect(grades).toMatchObject(
        moves.map((_, turn) => ({ cost: 1 + fewest[turn + 1] - fewest[turn], exact: true })),
      );
      for (const { cost } of grades) costs.add(cost);
    }
    expect([...costs].sort()).toEqual([0, 1, 2]);
  });

  it('give every clock move one, and blame only that with which time runs out', () => {
    const { grades } = grade('link', 'time: 10\n\n1 1\n2 2', ['t:4000', '0,0-1,0', 't:1000', 't:9000']);
    expect(grades.map(({ cost }) => cost)).toEqual([0, 0, 0, 1]);
    expect(grades[3]).toMatchObject({ best: '0,1-1,1', reason: { code: 'coach.time-up' } });
  });

  it('count the win in SameGame, if it was played to clear', () => {
    expect(grade('samegame', '11221', ['0,0', '0,0'], { goal: 'clear' })).toMatchObject({
      measure: 'win',
      grades: [{ cost: 1, best: expect.stringMatching(/[23],0/), losesWin: true }, { cost: 0 }],
    });
  });
});

describe('Sweets, judged without foresight', () => {
  const { game } = solvers.match3;
  const ROWS = 'r g y b g\ng y r* b- y\ny y g r r\n# # b # r\ng b # b y';
  const board = (seed, moves = 1) => `goal: biscuits\nmoves: ${moves}\nseed: ${seed}\n\n${ROWS}`;

  it('gives the same grades and hints whatever the seed, even if a line that knows the refills was dealt', () => {
    const answers = [1, 2].map((seed) => {
      const state = readBoard(game, board(seed, 3));
      const dealt = runSearch((context) => solvers.match3.solve(state, {}, context), { slices: 50 }).moves;
      return [grade('match3', board(seed, 3), game.legalMoves(state).slice(0, 1)), hint('match3', state, { dealt })];
    });
    expect(answers[0]).toEqual(answers[1]);
    expect(answers[0][0]).toMatchObject({ measure: 'chance' });
  });

  it('gives the fall in the chance of winning that many real games show', () => {
    const rate = (move) =>
      Array.from({ length: 300 }, (_, seed) => advance(game, readBoard(game, board(seed)), move)).filter(
        (state) => game.status(state) === 'won',
      ).length / 300;
    const moves = game.legalMoves(readBoard(game, board(0)));
    const rates = moves.map(rate);
    const worst = moves[rates.indexOf(Math.min(...rates))];
    const [{ cost, exact, mistake, reason }] = grade('match3', board(0), [worst]).grades;
    expect(Math.abs(cost - (Math.max(...rates) - Math.min(...rates)))).toBeLessThan(0.1);
    expect({ exact, mistake }).toEqual({ exact: false, mistake: true });
    expect(reason.params).toMatchObject({ first: 'bomb', second: 'clearer' });
  });

  it('says of a move only what it does with every seed', () => {
    for (let seed = 0; seed < 12; seed++) {
      const cells = grid(
        createChance(seed),
        6,
        6,
        ['?', '?', '?', '?~', '?', '#2', '?*', '?', '?!', '?-', '?', '?'],
        ' ',
      );
      const state = readBoard(game, `colours: 4\nmoves: 1\ngoal: collect r 6\nseed: ${seed}\n\n${cells}`);
      const { moves, reason } = hint('match3', state);
      for (const other of ['a', 'b', 'c']) checkReason(game, { ...state, seed: other }, reason, moves);
    }
  });
});
