import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TileboxError } from '../../core/errors.ts';
import { writeBoard } from '../../core/game.ts';
import { pentomino } from './index.ts';
import { NAMED_SETS } from './named-sets.ts';
import { writeShape } from './shape.ts';
import { textOf } from './testing/plain.ts';
import { anyPuzzles, EXAMPLE, read, rectangle } from './testing/puzzles.ts';

const rewritten = (text) => writeBoard(pentomino, read(text)).trimEnd().replaceAll('\n', '|');

it.each([
  [EXAMPLE.toLowerCase(), `game: pentomino||${EXAMPLE}`],
  ['pieces: p, n l;i f|flip: NO|#####', 'game: pentomino|pieces: FILNP|flip: no||#####'],
  ['pieces: ZYXWVUTPNLIF|flip: yes|#####', 'game: pentomino||#####'],
  ['piece: b .../.##|piece: a #|aBB', 'game: pentomino|piece: A #|piece: B ##||ABB'],
  ['piece: T ###/.#.|pieces: t × 4, X|####', 'game: pentomino|piece: T ###/.#.|pieces: T*4 X||####'],
  ['piece: 1 ##|pieces: 1*2|11#11', 'game: pentomino|piece: 1 ##|pieces: 1*2||11#11'],
  ['piece: A ##|pieces: A*2|AAAA', 'game: pentomino|piece: A ##|pieces: A*2|copy: A:0,0+1,0|copy: A:2,0+3,0||AAAA'],
  ['pieces: l* 1* t*2|piece: 1 #|###', 'game: pentomino|piece: 1 #|pieces: 1* L* T*2||###'],
  ['piece: 1 #|piece: 2 ##|pieces: 1*any 2|###', 'game: pentomino|piece: 1 #|piece: 2 ##|pieces: 1*, 2||###'],
  ['pieces: L* 4|###', 'game: pentomino|pieces: L*4||###'],
  ['Set: Tetrominoes|copies: ANY|gaps: no|OO#|OO#', 'game: pentomino|set: tetrominoes|copies: any||OO#|OO#'],
  ['set: trominoes|pieces: L*2 X|rotate: no|###', 'game: pentomino|set: trominoes|pieces: L*2 X|rotate: no||###'],
  ['set: pentominoes|piece: O ##/##|###', 'game: pentomino|set: pentominoes|piece: O ##/##||###'],
  ['set: one-sided-hexominoes|pieces: b m bm|#', 'game: pentomino|set: one-sided-hexominoes|pieces: B BM M||#'],
  ['piece: h10 ##|piece: h2 #|h10 h10 #|h2 . ?', 'game: pentomino|piece: H10 ##|piece: H2 #||H10 H10 #|H2 . ?'],
  ['piece: A ##|optional: 0,0+2,0|AA#', 'game: pentomino|piece: A ##|optional: 0,0||AA?'],
  ['gaps: yes|pieces: X|#?#', 'game: pentomino|pieces: X|gaps: yes||###'],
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
  ['piece: ABCDE ##|#####', 'pentomino.bad-piece', 1, 8],
  ['piece: A #./.#|#####', 'pentomino.split-piece', 1, 8],
  ['piece: A #|piece: a ##|#####', 'pentomino.defined-twice', 2, 8],
  ['flip: no|LLLL|###L', 'pentomino.flipped', 2, 1],
  ['piece: A ##|pieces: A*2|AA|AA', 'pentomino.unclear-copies', 3, 1],
  ['piece: A ##|copy: A:1,0+2,0|AA#', 'pentomino.copy-mismatch', 2, 7],
  ['set: heptominoes|###', 'setting.bad-choice', 1, 6],
  ['copies: many|###', 'pentomino.bad-copies', 1, 9],
  ['set: one-sided-tetrominoes|flip: yes|###', 'pentomino.one-sided-flip', 2, 7],
  ['pieces: L*|gaps: yes|###', 'pentomino.endless-gaps', 2, 7],
  ['optional: 1|###', 'pentomino.bad-cells', 1, 11],
  ['optional: 3,0|###', 'pentomino.no-cell', 1, 11],
  ['rotate: no|IIIII', 'pentomino.turned', 2, 1],
  [`${Array.from({ length: 401 }, (_, at) => `piece: ${at} #|`).join('')}#`, 'pentomino.too-many-kinds', 401, 8],
  [rectangle(21, 20), 'pentomino.too-many-cells', 20, 2],
])('locates the fault in %s', (text, code, line, column) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ code, place: { line, column } }));
});

it.each([
  ['trominoes', 3, 2, 6],
  ['tetrominoes', 4, 5, 19],
  ['pentominoes', 5, 12, 63],
  ['hexominoes', 6, 35, 216],
  ['one-sided-trominoes', 3, 2, 6],
  ['one-sided-tetrominoes', 4, 7, 19],
  ['one-sided-pentominoes', 5, 18, 63],
  ['one-sided-hexominoes', 6, 60, 216],
])('knows the %s: pieces of %i cells, %i kinds, and each of the %i fixed shapes once', (set, area, kinds, fixed) => {
  const { pieces } = read(`set: ${set}|#`);
  const shapes = pieces.flatMap(({ orientations }) => orientations);
  expect([pieces.length, shapes.length, new Set(shapes.map((shape) => writeShape(shape))).size]).toEqual([
    kinds,
    fixed,
    fixed,
  ]);
  // A piece of one's own is refused unless its cells are joined.
  for (const shape of shapes)
    expect(read(`piece: A ${writeShape(shape)}|#`).pieces[0].orientations[0]).toHaveLength(area);
});

it('keeps the names and shapes of the sets, which saved boards rely on', () => {
  expect(createHash('sha256').update(JSON.stringify(NAMED_SETS)).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
    `"f27d15c610ced57a"`,
  );
});

it('reads a board with no cells, which is not won', () => {
  expect(pentomino.status(read('...|...'))).toBe('playing');
});

it('gives a position that writes back the same, or a located error, for any damage to a board', () => {
  const scraps = fc.constantFrom(...'#.?AIP7*/@:+, \n', '', 'off', '999', 'piece: ', 'copy: ');
  fc.assert(
    fc.property(anyPuzzles, fc.array(fc.tuple(fc.nat(), scraps), { maxLength: 3 }), (puzzle, edits) => {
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
