import fc from 'fast-check';
import { createChance } from '../../../core/chance.ts';
import { readBoard } from '../../../core/game.ts';
import { pentomino } from '../index.ts';
import { placesOf, put, SHAPES } from './plain.ts';

/** A position from board text with `|` for line breaks. */
export const read = (text) => readBoard(pentomino, text.replaceAll('|', '\n'));

export const rectangle = (width, height) => Array(height).fill('#'.repeat(width)).join('|');

export const HENRY = '###...###|###...###|###...###|#########|#########|#########';
export const EXAMPLE = '###...VVV|###...##V|###...##V|#########|########L|#####LLLL';
export const SOLVED = 'IPP...VVV|IPP...ZZV|ITP...FZV|ITTTXFFZZ|ITYXXXFFL|YYYYXLLLL';

export const mirrorOf = (rows) => rows.replace(/[^|]+/g, (row) => [...row].reverse().join(''));

const SMALL = {
  A: ['#'],
  B: ['##'],
  C: ['##', '#.'],
  D: ['###'],
  O: ['##', '##'],
  S: ['.##', '##.'],
  7: ['###', '#..'],
};

/** An outline with some symmetry, or one made of pieces so that it has a solution; then a few pieces anywhere. */
function puzzleFrom(seed) {
  const chance = createChance(seed);
  const isClassic = chance.below(2) === 0;
  const shapes = isClassic ? SHAPES : { ...SMALL, P: SHAPES.P };
  const letters = chance.shuffle(Object.keys(shapes)).slice(0, isClassic ? 7 + chance.below(6) : 1 + chance.below(4));
  const copies = Object.fromEntries(letters.map((letter) => [letter, isClassic ? 1 : chance.pick([1, 1, 2, 3, 6])]));
  const sizes = isClassic
    ? [
        [5, 3],
        [3, 5],
        [5, 4],
        [4, 5],
        [10, 2],
        [7, 3],
        [9, 9],
        [20, 2],
        [16, 15],
      ]
    : [
        [3, 3],
        [4, 3],
        [2, 5],
        [4, 2],
        [3, 4],
        [6, 1],
      ];
  const [width, height] = chance.pick(sizes);
  const blank = Array.from({ length: height }, () => Array(width).fill('#'));
  let puzzle = { grid: blank, shapes, copies, flip: chance.below(3) > 0 };
  const scatter = (count) => {
    for (const letter of chance.shuffle([...letters]).slice(0, count)) {
      const cells = chance.pick(placesOf(puzzle, letter));
      if (cells) puzzle = put(puzzle, letter, cells);
    }
  };
  if (width * height > 21 || chance.below(4) === 0) {
    scatter(4);
    puzzle = { ...puzzle, grid: puzzle.grid.map((row) => row.map((cell) => (cell === '#' ? '.' : '#'))) };
  } else if (width * height === 21 || (width === height && chance.below(2))) blank[height >> 1][width >> 1] = '.';
  scatter(chance.pick([0, 0, 1, 1, 2]));
  return puzzle;
}

export const puzzles = fc.noBias(fc.noShrink(fc.nat())).map(puzzleFrom);
