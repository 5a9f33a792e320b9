import fc from 'fast-check';
import { GRAVITIES } from '../state.ts';

/** A second, deliberately plain Link, which shares no code with the real one. Cells are spelled as in board text. */
export interface Plain {
  rows: string[][];
  gravity: string;
  margin: boolean;
  words?: [string, string][];
}

const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

const isTile = (cell: string | undefined) => cell !== undefined && cell !== '.' && cell !== '#';

export const textOf = ({ rows, gravity, margin, words = [] }: Plain) =>
  `${words.map((pair) => `pair: ${pair.join(' = ')}\n`).join('')}gravity: ${gravity}\nmargin: ${margin ? 'yes' : 'no'}\n\n${rows.map((row) => row.join(' ')).join('\n')}\n`;

export function isFree({ rows, margin }: Plain, x: number, y: number): boolean {
  if (rows[y]?.[x] !== undefined) return rows[y][x] === '.';
  return margin && x >= -1 && y >= -1 && x <= rows[0].length && y <= rows.length;
}

/** Walks every path of at most two turns, cell by cell. Gives the turns and length of the best, if there is one. */
export function bestPath(plain: Plain, [ax, ay, bx, by]: number[]): { turns: number; length: number } | undefined {
  const found: { turns: number; length: number }[] = [];
  const walk = (x: number, y: number, heading: number[], turns: number, length: number) => {
    if (turns > 2) return;
    if (x === bx && y === by) found.push({ turns, length });
    if (!isFree(plain, x, y)) return;
    for (const step of STEPS) walk(x + step[0], y + step[1], step, turns + (step === heading ? 0 : 1), length + 1);
  };
  for (const step of STEPS) walk(ax + step[0], ay + step[1], step, 0, 1);
  return found.sort((p, q) => p.turns - q.turns || p.length - q.length)[0];
}

export const numbersOf = (move: string) => move.split(/[,-]/).map(Number);

function goTogether({ words }: Plain, a: string, b: string): boolean {
  if (!words) return a === b;
  const [first, second] = [a, b].map((cell) => words.flat()[Number(cell) - 1]);
  return words.some(([left, right]) => (left === first && right === second) || (left === second && right === first));
}

export function plainMoves(plain: Plain): string[] {
  const tiles = plain.rows.flatMap((row, y) => row.flatMap((cell, x) => (isTile(cell) ? [{ cell, x, y }] : [])));
  return tiles.flatMap((a, place) =>
    tiles
      .slice(place + 1)
      .filter((b) => goTogether(plain, a.cell, b.cell) && bestPath(plain, [a.x, a.y, b.x, b.y]))
      .map((b) => `${a.x},${a.y}-${b.x},${b.y}`),
  );
}

/** The step that gravity asks of the tile in a cell, or none where it would cross the middle. */
function pull({ rows, gravity }: Plain, x: number, y: number): number[] {
  const inHalves = (at: number, length: number) => {
    const isLater = (place: number) => place >= Math.floor(length / 2);
    const step = isLater(at) === gravity.startsWith('apart') ? 1 : -1;
    return isLater(at + step) === isLater(at) ? step : 0;
  };
  if (gravity.endsWith('-x')) return [inHalves(x, rows[0].length), 0];
  if (gravity.endsWith('-y')) return [0, inHalves(y, rows.length)];
  return { none: [0, 0], right: STEPS[0], left: STEPS[1], down: STEPS[2], up: STEPS[3] }[gravity] as number[];
}

export function settle(plain: Plain): Plain {
  const rows = plain.rows.map((row) => [...row]);
  for (let moved = true; moved; ) {
    moved = false;
    for (let y = 0; y < rows.length; y++) {
      for (let x = 0; x < rows[0].length; x++) {
        const [dx, dy] = pull(plain, x, y);
        if (!isTile(rows[y][x]) || rows[y + dy]?.[x + dx] !== '.') continue;
        [rows[y + dy][x + dx], rows[y][x], moved] = [rows[y][x], '.', true];
      }
    }
  }
  return { ...plain, rows };
}

export function plainPlay(plain: Plain, move: string): Plain {
  const [ax, ay, bx, by] = numbersOf(move);
  const rows = plain.rows.map((row) => [...row]);
  rows[ay][ax] = rows[by][bx] = '.';
  return settle({ ...plain, rows });
}

export const isClear = ({ rows }: Plain) => !rows.flat().some(isTile);

/** Tries every line of play. */
export function canBeCleared(plain: Plain, lost = new Set<string>()): boolean {
  if (isClear(plain)) return true;
  const key = plain.rows.join();
  if (lost.has(key)) return false;
  lost.add(key);
  return plainMoves(plain).some((move) => canBeCleared(plainPlay(plain, move), lost));
}

/** Any length, but mostly the greatest, where boards are crowded enough to be lost. */
const side = (most: number) => fc.oneof(fc.constant(most), fc.integer({ min: 1, max: most }));

/** Unsettled boards of any shape, gravity and margin, with stones and gaps. Kinds have two to six tiles or more. */
export const plainBoards = (mostWidth: number, mostHeight: number): fc.Arbitrary<Plain> =>
  fc
    .record({
      width: side(mostWidth),
      height: side(mostHeight),
      stones: fc.nat(4),
      gaps: fc.nat(5),
      pairsPerKind: fc.constantFrom(1, 2, 2, 2, 3, 5),
      gravity: fc.constantFrom('none', 'none', ...GRAVITIES),
      margin: fc.boolean(),
    })
    .chain(({ width, height, stones, gaps, pairsPerKind, gravity, margin }) => {
      const area = width * height;
      const pairs = Math.max(0, (area - stones - gaps) >> 1);
      const cells = Array.from({ length: area }, (_, place) =>
        place < 2 * pairs ? String(1 + Math.floor(place / 2 / pairsPerKind)) : place < 2 * pairs + stones ? '#' : '.',
      );
      return fc.noBias(fc.shuffledSubarray(cells, { minLength: area })).map((mixed) => ({
        rows: Array.from({ length: height }, (_, y) => mixed.slice(y * width, (y + 1) * width)),
        gravity,
        margin,
      }));
    });
