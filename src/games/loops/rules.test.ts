import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readBoard, writeBoard } from '../../core/game.ts';
import { replay } from '../../core/replay.ts';
import { loops, shapesOf } from './index.ts';
import { sidesOf } from './state.ts';
import { plainBoards, plainMoves, plainShapes, plainShift, plainText, plainWon } from './testing/plain.ts';

const read = (text) => readBoard(loops, text);
const after = (text, moves) => replay(loops, read(text), moves.split(' '));
const gridOf = (state) => writeBoard(loops, state).split('\n\n')[1].trim();
const refusal = (code) => expect.objectContaining({ code });
const sizes = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 1, max: 7 }));

describe('shifts', () => {
  it.each([
    ['R0', '26c\n395\n148'],
    ['l1', '6c2\n953\n148'],
    ['U1', '692\n345\n1c8'],
    ['d2', '6c8\n392\n145'],
  ])('%s wraps its line round', (move, grid) => expect(gridOf(after('6c2\n395\n148', move))).toBe(grid));

  it('names the tiles that moved, the wrapped one first', () => {
    expect(loops.apply(read('6c2\n395'), 'L1').events).toEqual([
      {
        type: 'shifted',
        direction: 'L',
        line: 1,
        tiles: [
          { id: 3, sides: 3, index: 5 },
          { id: 5, sides: 5, index: 4 },
          { id: 4, sides: 9, index: 3 },
        ],
      },
    ]);
  });

  it.each([
    ['6c2\n395', 'R2', 'loops.no-row'],
    ['6c2\n395', 'U3', 'loops.no-column'],
    ['6c2\n395', 'X1', 'move.malformed'],
    ['6c2\n395', 'R-1', 'move.malformed'],
    ['6c2\n395', '0,0', 'loops.no-popping'],
    ['6c2\n395', 't:5', 'move.no-clock'],
    ['3x3:2v8hebd12vcv2', 'L1', 'loops.locked-row'],
    ['4x2:12345678', 'D2', 'loops.locked-column'],
    ['mode: puzzle\n28', 'R0', 'move.game-ended'],
    ['mode: arcade\n6c2\n390', '2,0', 'loops.open-shape'],
    ['mode: arcade\n6c2\n390', '2,1', 'loops.blank'],
    ['mode: arcade\n6c2\n390', '3,0', 'move.off-board'],
  ])('on %j refuses %s', (text, move, code) => expect(() => loops.apply(read(text), move)).toThrow(refusal(code)));
});

describe('shapes', () => {
  it.each([
    ['6c2\n395', [4]],
    ['28', [2]],
    ['82', []],
    ['aaa', []],
    ['00\n00', []],
    ['6c4\n391', [4, 2]],
    ['3x1w:555', [3]],
    ['3x1w:555v', []],
  ])('%j has closed shapes of %j tiles', (text, closedShapes) => {
    expect(loops.facts(read(text))).toEqual({ closedShapes });
  });

  it('never ends free play', () => expect(loops.status(read('28'))).toBe('playing'));

  it('wins the Netslide example on its fourth move', () => {
    expect(loops.status(after('3x3:2v8hebd12vcv2', 'R2 U2 L0'))).toBe('playing');
    expect(loops.status(after('3x3:2v8hebd12vcv2', 'R2 U2 L0 U2'))).toBe('won');
  });

  it('agrees with the plain rules on moves, tiles, shapes and wins', () => {
    let wins = 0;
    const property = fc.property(plainBoards(sizes), fc.array(fc.nat(), { maxLength: 8 }), (first, picks) => {
      let [plain, state] = [first, read(plainText(first))];
      for (const pick of [...picks, 0]) {
        expect(sidesOf(state)).toEqual(plain.rows.flat());
        const shapes = shapesOf(state).map(({ cells, closed }) => ({ cells: cells.toSorted((a, b) => a - b), closed }));
        expect(shapes).toEqual(plainShapes(plain));
        expect(loops.status(state)).toBe(plainWon(plain) ? 'won' : 'playing');
        const moves = plainWon(plain) ? [] : plainMoves(plain);
        expect(loops.legalMoves(state).sort()).toEqual(moves.sort());
        if (plainWon(plain)) wins++;
        if (!moves.length) return;
        plain = plainShift(plain, moves[pick % moves.length]);
        state = loops.apply(state, moves[pick % moves.length]).state;
      }
    });
    fc.assert(property, { numRuns: 500 });
    expect(wins).toBeGreaterThan(20);
  });
});

describe('arcade', () => {
  const BOARD = 'mode: arcade\n6c2\n395';

  it('scores ten times the square of the size, and lists one cell of each closed shape', () => {
    expect(after(BOARD, '1,1').score).toBe(160);
    expect(loops.legalMoves(read('mode: arcade\n6c4\n391')).filter((move) => move.includes(','))).toEqual([
      '0,0',
      '2,0',
    ]);
  });

  it('draws the same new tiles for a seed for good, whichever cell is named', () => {
    expect(writeBoard(loops, after(BOARD, '0,0'))).toMatchInlineSnapshot(`
      "game: loops
      mode: arcade
      seed: x7824a813d701dc5702298dd2b6954934
      score: 160

      c92
      365
      "
    `);
    expect(after(BOARD, '1,1')).toEqual(after(BOARD, '0,0'));
  });

  it.each([
    ['moves: 3', 'R0 L0', '0,0'],
    ['pops: 1', 'R0 L0', '0,0'],
    ['time: 2', 't:1500 0,0 t:499', 't:1'],
  ])('with %s goes on through %s and ends at %s', (limit, moves, last) => {
    const state = after(`${limit}\n${BOARD}`, moves);
    expect(loops.status(state)).toBe('playing');
    const end = loops.apply(state, last).state;
    expect([loops.status(end), end.score, loops.legalMoves(end)]).toEqual(['over', 160, []]);
    expect(loops.status(read(writeBoard(loops, end)))).toBe('over');
  });

  it('pops what the plain rules call closed, replaces just that, and leaves something to close', () => {
    const kits = [
      [2, 8],
      [1, 4],
      [3, 6, 9, 12],
    ];
    let pops = 0;
    const property = fc.property(plainBoards(sizes), fc.nat(), (board, seed) => {
      const plain = { ...board, netslide: false, wrap: false, walls: [] };
      const state = read(`seed: ${seed}\n${plainText(plain, 'arcade')}`);
      for (const { cells, closed } of plainShapes(plain)) {
        const move = `${cells.at(-1) % state.width},${Math.floor(cells.at(-1) / state.width)}`;
        if (!closed) {
          expect(() => loops.apply(state, move)).toThrow(refusal('loops.open-shape'));
          continue;
        }
        pops++;
        const next = loops.apply(state, move).state;
        expect(next.score).toBe(10 * cells.length ** 2);
        expect(next.tiles.flatMap(({ id }, cell) => (id >= state.tiles.length ? cell : []))).toEqual(cells);
        expect(next.tiles.every((tile, cell) => (cells.includes(cell) ? tile.sides : tile === state.tiles[cell]))).toBe(
          true,
        );
        if (state.width === 1 || state.height === 1) expect(loops.facts(next).closedShapes).not.toEqual([]);
        else expect(kits.some((kit) => kit.every((tile) => sidesOf(next).includes(tile)))).toBe(true);
        expect(writeBoard(loops, loops.apply(read(writeBoard(loops, state)), move).state)).toBe(
          writeBoard(loops, next),
        );
      }
    });
    fc.assert(property, { numRuns: 300 });
    expect(pops).toBeGreaterThan(50);
  });
});
