import { PENTOMINOES } from './piece-set.ts';
import { poseShape, readShape, sizeOf, writeShape } from './shape.ts';

export const rectangle = (width: number, height: number): string => Array(height).fill('#'.repeat(width)).join('/');

/** A pentomino at three times its size, lying on its long side. */
function tripled(rows: string): string {
  const shape = readShape(rows);
  const { width, height } = sizeOf(shape);
  return writeShape(poseShape(shape, height > width ? 3 : 0))
    .replace(/[#.]/g, '$&$&$&')
    .replace(/[^/]+/g, '$&/$&/$&');
}

const LADDER = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** The outlines that have a name, as rows joined by `/`. Rectangles are named rows by columns, as is the custom. */
export const BOARDS: Readonly<Record<string, string>> = Object.fromEntries([
  ['henry', tripled(PENTOMINOES.U)],
  ...LADDER.map((length) => [`5x${length}`, rectangle(length, 5)]),
  ['6x10', rectangle(10, 6)],
  ['4x15', rectangle(15, 4)],
  ['3x20', rectangle(20, 3)],
  ['8x8', [rectangle(8, 3), '###..###/###..###', rectangle(8, 3)].join('/')],
  ...Object.entries(PENTOMINOES)
    .filter(([letter]) => letter !== 'U')
    .map(([letter, rows]) => [`triple-${letter.toLowerCase()}`, tripled(rows)]),
]);
