import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TileboxError } from '../../core/errors.ts';
import { writeBoard } from '../../core/game.ts';
import { pentomino } from './index.ts';
import { textOf } from './testing/plain.ts';
import { EXAMPLE, puzzles, read, rectangle } from './testing/puzzles.ts';

const rewritten = (text) => writeBoard(pentomino, read(text)).trimEnd().replaceAll('\n', '|');

it.each([
  [EXAMPLE.toLowerCase(), `game: pentomino||${EXAMPLE}`],
  ['pieces: p, n l;i f|flip: NO|#####', 'game: pentomino|pieces: FILNP|flip: no||#####'],
  ['pieces: ZYXWVUTPNLIF|flip: yes|#####', 'game: pentomino||#####'],
  ['piece: b .../.##|piece: a #|aBB', 'game: pentomino|piece: A #|piece: B ##||ABB'],
  ['piece: T ###/.#.|pieces: t × 4, X|####', 'game: pentomino|piece: T ###/.#.|pieces: T*4 X||####'],
  ['piece: 1 ##|pieces: 1*2|11#11', 'game: pentomino|piece: 1 ##|pieces: 1*2||11#11'],
  ['piece: A ##|pieces: A*2|AAAA', 'game: pentomino|piece: A ##|pieces: A*2|copy: A:0,0+1,0|copy: A:2,0+3,0||AAAA'],
])('reads %s and writes it canonically', (text, canonical) => {
  expect(rewritten(text)).toBe(canonical);
});

it.each([
  ['#####|##Q##', 'text.bad-cell', 2, 3],
  ['#####|#IIII', 'pentomino.wrong-shape', 2, 2],
  ['IIIII|#####|IIIII', 'pentomino.no-copy-left', 3, 1],
  ['pieces: FL|IIIII', 'pentomino.unknown-piece', 2, 1],
  ['pieces: FQ|#####', 'pentomino.unknown-piece', 1, 9],
  ['pieces: FF|#####', 'pentomino.listed-twice', 1, 9],
  ['pieces: F*0|#####', 'pentomino.bad-copies', 1, 9],
  ['pieces: F-L|#####', 'pentomino.bad-pieces', 1, 9],
  ['pieces:|#####', 'pentomino.bad-pieces', 1, 8],
  ['piece: AB ##|#####', 'pentomino.bad-piece', 1, 8],
  ['piece: A #./.#|#####', 'pentomino.split-piece', 1, 8],
  ['piece: A #|piece: a ##|#####', 'pentomino.defined-twice', 2, 8],
  ['flip: no|LLLL|###L', 'pentomino.flipped', 2, 1],
  ['piece: A ##|pieces: A*2|AA|AA', 'pentomino.unclear-copies', 3, 1],
  ['piece: A ##|copy: A:1,0+2,0|AA#', 'pentomino.copy-mismatch', 2, 7],
  [rectangle(21, 20), 'pentomino.too-many-cells', 20, 2],
])('locates the fault in %s', (text, code, line, column) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ code, place: { line, column } }));
});

it('reads a board with no cells, which is not won', () => {
  expect(pentomino.status(read('...|...'))).toBe('playing');
});

it('gives a position that writes back the same, or a located error, for any damage to a board', () => {
  const scraps = fc.constantFrom(...'#.AIP7*/@:+, \n', '', 'off', '999', 'piece: ', 'copy: ');
  fc.assert(
    fc.property(puzzles, fc.array(fc.tuple(fc.nat(), scraps), { maxLength: 3 }), (puzzle, edits) => {
      const text = edits.reduce(
        (old, [at, scrap]) => old.slice(0, at % old.length) + scrap + old.slice((at % old.length) + 1),
        textOf(puzzle),
      );
      let written: string;
      try {
        written = rewritten(text);
      } catch (error) {
        expect(error).toBeInstanceOf(TileboxError);
        expect(error.place).toBeDefined();
        return;
      }
      expect(rewritten(written)).toBe(written);
    }),
    { numRuns: 200 },
  );
});
