import fc from 'fast-check';

// The rules once more, as plainly as can be: rows of numbers, and no code shared with the game.

export interface Plain {
  rows: number[][];
  netslide: boolean;
  wrap: boolean;
  /** `x,y,v` for a wall right of a cell, and `x,y,h` for one below it. */
  walls: string[];
}

const STEPS = [
  { bit: 1, back: 4, dx: 0, dy: -1 },
  { bit: 2, back: 8, dx: 1, dy: 0 },
  { bit: 4, back: 1, dx: 0, dy: 1 },
  { bit: 8, back: 2, dx: -1, dy: 0 },
];

export function plainMoves({ rows, netslide }: Plain): string[] {
  const moves = [];
  for (let y = 0; y < rows.length; y++) {
    if (!netslide || y !== Math.floor(rows.length / 2)) moves.push(`R${y}`, `L${y}`);
  }
  for (let x = 0; x < rows[0].length; x++) {
    if (!netslide || x !== Math.floor(rows[0].length / 2)) moves.push(`U${x}`, `D${x}`);
  }
  return moves;
}

export function plainShift(board: Plain, move: string): Plain {
  const [height, width] = [board.rows.length, board.rows[0].length];
  const line = Number(move.slice(1));
  const rows = board.rows.map((row, y) =>
    row.map((tile, x) => {
      if (move[0] === 'R' && y === line) return row[(x + width - 1) % width];
      if (move[0] === 'L' && y === line) return row[(x + 1) % width];
      if (move[0] === 'D' && x === line) return board.rows[(y + height - 1) % height][x];
      if (move[0] === 'U' && x === line) return board.rows[(y + 1) % height][x];
      return tile;
    }),
  );
  return { ...board, rows };
}

/** Each shape, as its cells' indexes in order and whether it is closed. */
export function plainShapes({ rows, wrap, walls }: Plain): { cells: number[]; closed: boolean }[] {
  const [height, width] = [rows.length, rows[0].length];
  const seen = new Set();
  const shapes = [];
  function visit(x, y, shape) {
    if (seen.has(y * width + x)) return;
    seen.add(y * width + x);
    shape.cells.push(y * width + x);
    for (const { bit, back, dx, dy } of STEPS) {
      if (!(rows[y][x] & bit)) continue;
      const [nx, ny] = wrap ? [(x + dx + width) % width, (y + dy + height) % height] : [x + dx, y + dy];
      const wall = `${dx + dy > 0 ? [x, y] : [nx, ny]},${dx ? 'v' : 'h'}`;
      if (!walls.includes(wall) && rows[ny]?.[nx] & back) visit(nx, ny, shape);
      else shape.closed = false;
    }
  }
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const shape = { cells: [], closed: true };
      if (rows[y][x]) visit(x, y, shape);
      if (shape.cells.length) shapes.push({ ...shape, cells: shape.cells.sort((a, b) => a - b) });
    }
  }
  return shapes;
}

export function plainWon(board: Plain): boolean {
  const shapes = plainShapes(board);
  const area = board.rows.flat().length;
  return board.netslide ? area === 1 || shapes[0]?.cells.length === area : shapes.every(({ closed }) => closed);
}

/** The fewest shifts that win, by visiting every position; `undefined` if none does. */
export function plainFewest(start: Plain): number | undefined {
  const seen = new Set([start.rows.join()]);
  for (let layer = [start], depth = 0; layer.length; depth++) {
    if (layer.some(plainWon)) return depth;
    layer = layer
      .flatMap((board) => plainMoves(board).map((move) => plainShift(board, move)))
      .filter(({ rows }) => !seen.has(rows.join()) && seen.add(rows.join()));
  }
  return undefined;
}

export function plainText({ rows, netslide, wrap, walls }: Plain, mode = 'puzzle'): string {
  if (!netslide) return `mode: ${mode}\n${rows.map((row) => row.map((tile) => tile.toString(16)).join('')).join('\n')}`;
  const cells = rows.flatMap((row, y) =>
    row.map((tile, x) => {
      const digit = (tile & 2 ? 1 : 0) + (tile & 1 ? 2 : 0) + (tile & 8 ? 4 : 0) + (tile & 4 ? 8 : 0);
      return digit.toString(16) + ['v', 'h'].filter((wall) => walls.includes(`${x},${y},${wall}`)).join('');
    }),
  );
  return `${rows[0].length}x${rows.length}${wrap ? 'w' : ''}:${cells.join('')}`;
}

/**
 * Boards drawn from joins, so that closed shapes and wins are common, with a few stray sides, and then perhaps with
 * two tiles swapped and some lines shifted.
 */
export const plainBoards = (sizes: fc.Arbitrary<readonly [number, number]>): fc.Arbitrary<Plain> =>
  fc.tuple(sizes, fc.boolean(), fc.boolean(), fc.infiniteStream(fc.noBias(fc.nat(9999)))).map((values) => {
    const [[width, height], netslide, wraps, numbers] = values;
    const below = (bound) => numbers.next().value % bound;
    const wrap = netslide && wraps;
    const rows = Array.from({ length: height }, () => Array(width).fill(0));
    const walls = [];
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        for (const { bit, back, dx, dy } of STEPS.slice(1, 3)) {
          if ((wrap || (x + dx < width && y + dy < height)) && below(10) < (netslide && !wrap ? 8 : 6)) {
            rows[y][x] |= bit;
            rows[(y + dy) % height][(x + dx) % width] |= back;
          } else if (netslide && below(3) === 0) walls.push(`${x},${y},${dx ? 'v' : 'h'}`);
        }
      }
    }
    const [x, y, otherX, otherY] = [below(width), below(height), below(width), below(height)];
    if (below(4) === 0) rows[y][x] ^= 1 << below(4);
    if (below(2) === 0) [rows[y][x], rows[otherY][otherX]] = [rows[otherY][otherX], rows[y][x]];
    if (below(3) === 0 && rows[y][x] & 2 && !(rows[otherY][otherX] & 2)) {
      rows[y][x] ^= 2;
      rows[otherY][otherX] ^= 2;
    }
    let board = { rows, netslide, wrap, walls };
    const moves = plainMoves(board);
    for (let count = moves.length && below(8); count > 0; count--)
      board = plainShift(board, moves[below(moves.length)]);
    return board;
  });
