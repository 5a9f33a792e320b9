import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBoard, replay, Session, TileboxError, writeBoard } from '../../core/index.ts';
import { refusalOf } from '../../core/testing/refusal.ts';
import { type LinkState, link, type PairRemoved } from './index.ts';
import {
  bestPath,
  isClear,
  isFree,
  numbersOf,
  plainBoards,
  plainMoves,
  plainPlay,
  settle,
  textOf,
} from './testing/plain.ts';

const read = (text: string) => readBoard(link, text);
const gridOf = (state: LinkState) => writeBoard(link, state).split('\n\n')[1].trimEnd();
const after = (text: string, ...moves: string[]) => replay(link, read(text), moves);
const pathOf = (text: string, move: string) =>
  (link.apply(read(text), move).events[0] as PairRemoved).path.map(({ x, y }) => `${x},${y}`).join(' ');

describe('against the plain rules', () => {
  test('whole games have the same moves, paths, positions and end', () => {
    fc.assert(
      fc.property(fc.noBias(plainBoards(7, 5)), fc.infiniteStream(fc.nat()), (typed, choices) => {
        let state = read(textOf(typed));
        for (let plain = settle(typed); ; ) {
          const moves = plainMoves(plain);
          expect(gridOf(state)).toBe(plain.rows.map((row) => row.join(' ')).join('\n'));
          expect(link.legalMoves(state)).toEqual(moves);
          expect(link.status(state)).toBe(isClear(plain) ? 'won' : moves.length > 0 ? 'playing' : 'over');
          if (moves.length === 0) return;
          const move = moves[choices.next().value % moves.length];
          const step = link.apply(state, choices.next().value % 2 ? move : move.split('-').reverse().join('-'));
          const { path } = step.events[0] as PairRemoved;
          const walked = path.slice(1).flatMap((to, turn) => {
            const from = path[turn];
            const [dx, dy] = [to.x - from.x, to.y - from.y];
            expect(dx === 0 || dy === 0).toBe(true);
            return Array.from({ length: Math.abs(dx + dy) }, (_, n) => [
              to.x - n * Math.sign(dx),
              to.y - n * Math.sign(dy),
            ]);
          });
          expect({ turns: path.length - 2, length: walked.length }).toEqual(bestPath(plain, numbersOf(move)));
          expect(walked.filter(([x, y]) => !isFree(plain, x, y))).toEqual([[path.at(-1)?.x, path.at(-1)?.y]]);
          expect(step.state.score).toBe(state.score + 10);
          [state, plain] = [step.state, plainPlay(plain, move)];
        }
      }),
      { numRuns: 250 },
    );
  });

  test('every other pair of cells is refused', () => {
    fc.assert(
      fc.property(fc.noBias(plainBoards(5, 4)), (typed) => {
        const state = read(textOf(typed));
        const cells = state.cells.map((_, index) => `${index % state.width},${Math.floor(index / state.width)}`);
        const accepted = cells
          .flatMap((a, place) => cells.slice(place).map((b) => `${a}-${b}`))
          .filter((move) => {
            try {
              return link.apply(state, move);
            } catch (error) {
              return !(error instanceof TileboxError);
            }
          });
        expect(accepted).toEqual(plainMoves(settle(typed)));
      }),
    );
  });
});

test('events alone carry every tile to its place, and written text goes on alike', () => {
  fc.assert(
    fc.property(plainBoards(7, 6), (typed) => {
      let state = read(textOf(typed));
      for (let [move] = link.legalMoves(state); move; [move] = link.legalMoves(state)) {
        const step = link.apply(state, move);
        const places = new Map(state.ids.flatMap((id, index) => (id ? [[id, index]] : [])));
        for (const event of step.events) {
          if (event.type === 'removed') for (const id of event.ids) places.delete(id);
          else for (const { id, to } of event.tiles) places.set(id, to.y * state.width + to.x);
        }
        expect(places).toEqual(new Map(step.state.ids.flatMap((id, index) => (id ? [[id, index]] : []))));
        expect(writeBoard(link, after(writeBoard(link, state), move))).toBe(writeBoard(link, step.state));
        state = step.state;
      }
    }),
    { numRuns: 50 },
  );
});

describe('paths', () => {
  test('go round the margin', () => expect(pathOf('1 2 2 1\n# # # #', '0,0-3,0')).toBe('0,0 0,-1 3,-1 3,0'));
  test('start at the first cell of the move', () => expect(pathOf('1 .\n# 1', '1,1-0,0')).toBe('1,1 1,0 0,0'));
  test('take the shorter of two ways round', () => {
    expect(pathOf('. # .\n. # .\n1 # 1\n. . .', '0,2-2,2')).toBe('0,2 0,3 2,3 2,2');
  });
});

test.each([
  ['left', '1 1 . . .'],
  ['right', '. . . 1 1'],
  ['apart-x', '1 . . . 1'],
  ['together-x', '. 1 1 . .'],
])('gravity %s settles a typed row, with the middle in the later half', (gravity, settled) => {
  expect(gridOf(read(`gravity: ${gravity}\n. 1 . 1 .`))).toBe(settled);
});

test.each([
  ['0,0-0,0', 'link.same-tile'],
  ['0,0-1,0', 'link.different-kinds'],
  ['0,0-2,0', 'link.empty-cell'],
  ['2,1-0,0', 'link.stone'],
  ['0,0-1,1', 'link.blocked'],
  ['1,0-4,2', 'link.too-many-turns'],
  ['0,0-9,9', 'move.off-board'],
  ['0,0', 'move.malformed'],
  ['shuffle', 'move.malformed'],
  ['t:100', 'move.no-clock'],
])('%s is refused with %s', (move, code) => {
  expect(refusalOf(() => after('margin: no\n1 2 . . #\n2 1 # . .\n3 3 2 # 2', move)).code).toBe(code);
});

test('a refusal counts the turns that the path would need', () => {
  const error = refusalOf(() => after('margin: no\n1 . #\n# . .\n# # .\n2 2 1\n', '0,0-2,3'));
  expect(error.message).toBe('Move 1: The path between these tiles needs 3 turns: at most 2 are allowed.');
});

describe('board text', () => {
  test('is written canonically', () => {
    const state = read('My level\nGRAVITY: Down\nmargin: yes\n\n01,0,,3\n3,2,1,2');
    expect(writeBoard(link, state)).toBe('game: link\nname: My level\ngravity: down\n\n1 . . 3\n3 2 1 2\n');
  });
  test.each([
    ['1 1\n2 .', 'Line 2, column 1: Kind 2 has an odd number of tiles (1): expected pairs.'],
    ['1 1\n2 100', 'Line 2, column 3: “100” is not a cell: expected 1–99 . #'],
    ['quick: 3\n1 1', 'Line 1, column 8: “quick” needs the setting “time”.'],
  ])('%j is an error', (text, message) => expect(refusalOf(() => read(text)).message).toBe(message));
});

describe('shuffles', () => {
  const stuck = 'margin: no\nshuffles: 1\n1 2 #\n2 1 .';

  test('are legal without a pair, and are used up', () => {
    expect(link.status(read(stuck))).toBe('over');
    expect(refusalOf(() => after(stuck, '0,0-1,1')).code).toBe('move.game-ended');
    const state = after(stuck, 'SHUFFLE:1,1,#/2,.,2');
    expect([gridOf(state), link.status(state), state.shuffles]).toEqual(['1 1 #\n2 . 2', 'playing', 0]);
    expect(refusalOf(() => link.apply(state, 'shuffle:1,1,#/2,2,.')).code).toBe('link.no-shuffles');
  });

  test('keep each tile with its identity', () => {
    const before = read(stuck);
    const state = after(stuck, 'shuffle:2,2,#/.,1,1');
    expect(state.ids.map((id) => (id ? before.cells[before.ids.indexOf(id)] : 0))).toEqual([2, 2, 0, 0, 1, 1]);
    expect(new Set(state.ids)).toEqual(new Set(before.ids));
  });

  test.each(['1,1,#/1,1,.', '1,1,#/.,.,.', '1,1,#/2,2,3', '1,1,./2,2,#', '1,1,#,2,2,.', '1,1,#/2,2', '1,1,#/2,2,./.'])(
    'cannot change the board to %s',
    (grid) => expect(refusalOf(() => after(stuck, `shuffle:${grid}`)).code).toBe('link.bad-shuffle'),
  );

  test('settle under gravity', () => {
    expect(gridOf(after('gravity: down\n. .\n1 1', 'shuffle:1,1/.,.'))).toBe('. .\n1 1');
  });

  test('are offered as a fact of a position without a pair', () => {
    expect(link.status(after(stuck, link.facts?.(read(stuck)).shuffle as string))).toBe('playing');
    expect(link.facts?.(read('1 1'))).toEqual({});
  });
});

describe('the clock', () => {
  const timed = 'time: 10\nquick: 2\n1 1 2 2 3 3 4 4';

  test('rewards a streak of quick pairs, until one is slow', () => {
    const state = after(timed, '0,0-1,0', 't:2000', '2,0-3,0', 't:500', '4,0-5,0', 't:1500', 't:501', '6,0-7,0');
    expect([state.score, link.timeLeft?.(state)]).toEqual([10 + 12 + 14 + 10, 5499]);
  });

  test('keeps a running streak in the text', () => {
    const text = writeBoard(link, after(timed, '0,0-1,0', 't:1250'));
    expect(text).toBe('game: link\ntime: 8.75\nquick: 2\nstreak: 1\nidle: 1.25\nscore: 10\n\n. . 2 2 3 3 4 4\n');
    expect([after(text, 't:750', '2,0-3,0').score, after(text, 't:751', '2,0-3,0').score]).toEqual([22, 20]);
  });

  test('gives no bonus unless asked', () => expect(after('time: 9\n1 1 2 2', '0,0-1,0', '2,0-3,0').score).toBe(20));

  test('ends the game for good', () => {
    const session = new Session(link, timed);
    session.play('t:10000');
    expect([session.status, session.legalMoves()]).toEqual(['over', []]);
    for (const move of ['0,0-1,0', 't:1', 'shuffle:1,2,1,2,3,3,4,4']) {
      expect(refusalOf(() => session.play(move)).code).toBe('move.game-ended');
    }
  });

  test('may pass before the shuffle of a board without a pair', () => {
    expect(link.status(after('time: 9\nmargin: no\n1 2\n2 1', 't:10', 'shuffle:1,1/2,2'))).toBe('playing');
  });
});
