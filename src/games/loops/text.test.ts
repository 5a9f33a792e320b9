import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TileboxError } from '../../core/errors.ts';
import { readBoard, writeBoard } from '../../core/game.ts';
import { loops } from './index.ts';
import { plainBoards, plainText } from './testing/plain.ts';

const canonical = (text) => writeBoard(loops, readBoard(loops, text));

it.each(['┌┐╶\n└┘│', '6C2\r\n395\r\n', '6,c,2\n3,9,5', '  6 c 2\n  3 9 5', 'mode: FREE\n\n6c2 // top\n395'])(
  'reads %j as the plain grid',
  (text) => expect(canonical(text)).toBe('game: loops\n\n6c2\n395\n'),
);

it('reads every box-drawing character', () => {
  expect(canonical('╵╶╷╴│─└┌┐┘├┬┤┴┼')).toBe('game: loops\n\n12485a36c97edbf\n');
});

it.each([
  ['3x3:2v8hebd12vcv2', '3x3:2v8hebd12vcv2'],
  ['3X3B0.5M12:2V8HEBD12VCV2', '3x3:2v8hebd12vcv2'],
  ['2x2wb1:1hv248', '2x2w:1vh248'],
  ['2x2:12 48', '2x2:1248'],
  ['mode: netslide\nwrap: yes\n21\n84', '2x2w:1248'],
])('writes %j as the ID %s', (text, id) => expect(canonical(text)).toBe(`game: loops\nmode: netslide\n\n${id}\n`));

it('counts limits down in written text', () => {
  const state = readBoard(loops, 'mode: arcade\ntime: 120\nmoves: 30\npops: 2\n6c2\n395');
  const next = loops.apply(loops.apply(state, 't:1500').state, 'R0').state;
  expect(writeBoard(loops, next)).toBe('game: loops\nmode: arcade\ntime: 118.5\nmoves: 29\npops: 2\n\n26c\n395\n');
});

it.each([
  ['6c2\n3g5', 'text.bad-cell', 2, 2],
  ['3x3:2v8hebd12vcv', 'loops.id-length', 1, 17],
  ['2x1:1v44', 'loops.id-length', 1, 8],
  ['\n  2x2:12x8', 'text.bad-cell', 2, 9],
  ['2x2:v1248', 'text.bad-cell', 1, 5],
  ['2x2q:1248', 'loops.bad-id', 1, 1],
  ['0x2:', 'loops.bad-id', 1, 1],
  ['65x1:1', 'text.too-large', 1, 1],
  ['mode: puzzle\n2x1:1v4', 'loops.wall-mode', 2, 1],
  ['mode: puzzle\n2x1w:14', 'loops.setting-mode', 2, 1],
  ['time: 60\n28', 'loops.setting-mode', 1, 7],
  ['mode: tetris\n28', 'setting.bad-choice', 1, 7],
])('refuses %j with %s', (text, code, line, column) => {
  expect(() => readBoard(loops, text)).toThrow(expect.objectContaining({ code, place: { line, column } }));
});

it('reads what it wrote as the same position', () => {
  const sizes = fc.tuple(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 9 }));
  fc.assert(
    fc.property(plainBoards(sizes), fc.constantFrom('free', 'puzzle', 'arcade'), (board, mode) => {
      const state = readBoard(loops, plainText(board, mode));
      expect(readBoard(loops, writeBoard(loops, state))).toEqual(state);
    }),
    { numRuns: 300 },
  );
});

it('gives a position or a located error for anything like an ID', () => {
  const text = (characters, maxLength) => fc.string({ unit: fc.constantFrom(...characters), maxLength });
  const ids = fc.tuple(fc.nat(3), fc.nat(3), text('wbm.1x', 3), text('0123456789abcdefvhvh :,😀', 12));
  fc.assert(
    fc.property(ids, ([width, height, flags, cells]) => {
      try {
        expect(readBoard(loops, `${width}x${height}${flags}:${cells}`).mode).toBe('netslide');
      } catch (error) {
        if (!(error instanceof TileboxError)) throw error;
        expect(error.place.line).toBe(1);
      }
    }),
    { numRuns: 2000 },
  );
});
