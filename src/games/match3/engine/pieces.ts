// What stands on a cell is 16 bits, 0 when empty. Each colour has a bit of its own, so three pieces are of one
// colour exactly when `a & b & c & COLOUR` is not 0, and lines are found without branching.

export const COLOUR = 63;
export const ROW = 64;
export const COLUMN = 128;
export const BOMB = 256;
export const RAINBOW = 512;
export const SPECIAL = ROW | COLUMN | BOMB | RAINBOW;
export const SWEET = 1024;
/** It falls and can be swapped. A sweet without this bit is locked; this bit alone is an ingredient. */
export const LOOSE = 2048;
export const HOLE = 4096;
/** One layer of a biscuit; the layers are counted in two bits. */
export const LAYER = 8192;
export const BISCUIT = 3 * LAYER;
export const CHOCOLATE = 32768;
export const BLOCK = BISCUIT | CHOCOLATE;
export const INGREDIENT = LOOSE;
/** A plain sweet without its colour: `?` in text, and a refill that a bot may not see. It matches nothing. */
export const UNDRAWN = SWEET | LOOSE;

/** The letters of the colours, in the order of their bits. */
export const COLOUR_LETTERS = ['y', 'p', 'r', 'b', 'g', 'k'] as const;

export const colourIndex = (piece: number): number => 31 - Math.clz32(piece & COLOUR);

export const isPlain = (piece: number): boolean => (piece & ~COLOUR) === UNDRAWN;

export const isLocked = (piece: number): boolean => (piece & UNDRAWN) === SWEET;

const sweets: [string, number][] = [['@', RAINBOW]];
[...COLOUR_LETTERS, '?'].forEach((letter, index) => {
  for (const [mark, special] of Object.entries({ '': 0, '-': ROW, '|': COLUMN, '*': BOMB })) {
    sweets.push([letter + mark, ((1 << index) & COLOUR) | special]);
  }
});

/** Every piece by its spelling. Jelly is no piece: it is one `~` a layer after the spelling. */
export const PIECES: ReadonlyMap<string, number> = new Map([
  ...Object.entries({ '.': 0, _: HOLE, '#': LAYER, '#2': 2 * LAYER, '#3': BISCUIT, '%': CHOCOLATE, '&': INGREDIENT }),
  ...sweets.flatMap(([spelling, bits]): [string, number][] => [
    [spelling, bits | SWEET | LOOSE],
    [`${spelling}!`, bits | SWEET],
  ]),
]);

const SPELLINGS = new Map([...PIECES].map(([spelling, piece]) => [piece, spelling]));

export const spell = (piece: number): string => SPELLINGS.get(piece) as string;

/** A cell's spelling without its jelly. */
export const tileOf = (cell: string): string => (cell.endsWith('~') ? cell.replaceAll('~', '') : cell);

export const pieceOf = (cell: string): number => PIECES.get(tileOf(cell)) as number;

export const jellyOf = (cell: string): number => cell.length - tileOf(cell).length;
