import { type Cell, cellAt, indexOf } from '../../core/grid.ts';
import { poseShape, posesFor, sizeOf, writeShape } from './shape.ts';
import { bareCell, inOrder, type PentominoState, type Placement } from './state.ts';

const RIGHT = 1;
const DOWN = 2;
/** The character code that stands for a set's first piece if its name is longer than one character. */
const FIRST_STAND_IN = 0x100;

/**
 * Writes the solutions of one board as patterns: texts that are equal exactly when the solutions are.
 *
 * A pattern is the rows of letters, joined by `/`, without padding and in the outline's standard pose: of the poses
 * that are at least as wide as high, the one whose rows sort last. If the set has copies, `|` and a digit for each
 * cell follow: 1 if its piece goes on to the right, plus 2 if it goes on down. A cell that stays open keeps its `#` or
 * `?`, and a piece with a longer name is one letter, counted from Ā by its place in the set. Pieces that may not turn
 * leave the outline unturned. Notebooks store patterns, so this is for good.
 */
export class Patterns {
  /** The outline in its standard pose, as rows of `#`, `?` and `.`. */
  readonly outline: string;
  /** For each symmetry of the outline, the board's cell under each cell of a pattern. The first is the plain reading. */
  readonly readings: readonly (readonly number[])[];
  /** For each symmetry, where in a pattern each character of its image comes from. */
  readonly #shuffles: readonly (readonly number[])[];
  /** For each cell of a pattern: where its letter stands in the text, and the cells to its right and below, or -1. */
  readonly #links: readonly { offset: number; right: number; down: number }[];
  readonly #outlineCodes: readonly number[];
  readonly #hasCopies: boolean;
  readonly #cellCount: number;
  readonly #markOf: ReadonlyMap<string, string>;
  readonly #letterOf: ReadonlyMap<string, string>;

  constructor(board: PentominoState) {
    const marks = board.pieces.map(({ letter }, at): [string, string] => [
      letter,
      letter.length > 1 ? String.fromCharCode(FIRST_STAND_IN + at) : letter,
    ]);
    this.#markOf = new Map(marks);
    this.#letterOf = new Map(marks.map(([letter, mark]) => [mark, letter]));
    this.#cellCount = board.outline.length;
    const cells = board.outline.flatMap((isCell, index) => (isCell ? { ...cellAt(board, index), index } : []));
    const poses = posesFor(board.flip, board.rotate)
      .map((pose) => poseShape(cells, pose))
      .filter((shape) => board.rotate === false || sizeOf(shape).width >= sizeOf(shape).height)
      .map((shape) => ({ shape, rows: writeShape(shape, (at) => bareCell(board, shape[at].index)) }));
    this.outline = poses.map(({ rows }) => rows).sort()[poses.length - 1];
    this.#outlineCodes = Array.from(this.outline, (mark) => mark.charCodeAt(0));
    const standard = poses.filter(({ rows }) => rows === this.outline);
    this.readings = standard.map(({ shape }) => shape.map(({ index }) => index));
    const { shape } = standard[0];
    this.#hasCopies = board.pieces.some(({ copies }) => copies > 1);
    const text = { width: sizeOf(shape).width + 1, height: 0 };
    const byOffset = new Map(shape.map((cell, at) => [indexOf(text, cell), at]));
    const find = (cell: Cell): number => byOffset.get(indexOf(text, cell)) ?? -1;
    this.#links = shape.map(({ x, y }) => ({
      offset: indexOf(text, { x, y }),
      right: find({ x: x + 1, y }),
      down: find({ x, y: y + 1 }),
    }));
    const offsetOfCell = new Map(this.readings[0].map((cell, at) => [cell, this.#links[at].offset]));
    this.#shuffles = this.readings.map((reading) =>
      Array.from(this.outline, (_, offset) => offsetOfCell.get(reading[byOffset.get(offset) ?? -1]) ?? offset),
    );
  }

  /** The pattern of a full board, or of its image under one of the symmetries. */
  write(solution: readonly Placement[], symmetry = 0): string {
    const cover: (Placement | undefined)[] = Array(this.#cellCount);
    for (const placement of solution) for (const cell of placement.cells) cover[cell] = placement;
    const owners = this.readings[symmetry].map((cell) => cover[cell]);
    const codes = this.#outlineCodes.slice();
    for (let at = 0; at < owners.length; at++) {
      const letter = owners[at]?.letter;
      if (letter)
        codes[this.#links[at].offset] = (letter.length > 1 ? (this.#markOf.get(letter) ?? letter) : letter).charCodeAt(
          0,
        );
    }
    const rows = String.fromCharCode(...codes);
    if (!this.#hasCopies) return rows;
    const joins = this.#links.map(({ right, down }, at) =>
      owners[at] ? (owners[right] === owners[at] ? RIGHT : 0) + (owners[down] === owners[at] ? DOWN : 0) : 0,
    );
    return `${rows}|${joins.join('')}`;
  }

  /** The solution that a pattern stands for. The pattern is taken on trust. */
  read(pattern: string): Placement[] {
    const [reading] = this.readings;
    const groups = this.#hasCopies ? this.#joinedGroups(pattern.slice(this.outline.length + 1)) : undefined;
    const placements = new Map<string | number, { letter: string; cells: number[] }>();
    for (const [at, cell] of reading.entries()) {
      const mark = pattern.charAt(this.#links[at].offset);
      if (mark === '#' || mark === '?') continue;
      const letter = this.#letterOf.get(mark) ?? mark;
      const owner = groups?.[at] ?? letter;
      const placement = placements.get(owner);
      if (placement) placement.cells.push(cell);
      else placements.set(owner, { letter, cells: [cell] });
    }
    for (const { cells } of placements.values()) cells.sort((a, b) => a - b);
    return inOrder([...placements.values()]);
  }

  /** A pattern's image under each symmetry, itself first. A symmetric solution comes more than once. */
  images(pattern: string): string[] {
    if (this.#hasCopies) {
      const solution = this.read(pattern);
      return this.readings.map((_, symmetry) => this.write(solution, symmetry));
    }
    // Without copies an image is the same letters in another order, which is quick enough for a whole notebook.
    return this.#shuffles.map((from) => String.fromCharCode(...from.map((offset) => pattern.charCodeAt(offset))));
  }

  /** The same text for a pattern and all its images: the least of them. */
  family(pattern: string): string {
    return this.images(pattern).sort()[0];
  }

  /** A test of whether a pattern's solution has all these placements. */
  having(placed: readonly Placement[]): (pattern: string) => boolean {
    const marks = placed.flatMap(({ letter, cells }) =>
      cells.map((cell) => ({
        mark: this.#markOf.get(letter),
        offset: this.#links[this.readings[0].indexOf(cell)].offset,
      })),
    );
    return (pattern) =>
      marks.every(({ mark, offset }) => pattern[offset] === mark) &&
      (!this.#hasCopies || includesAll(this.read(pattern), placed));
  }

  /** For each cell of a pattern, the first cell of its piece. */
  #joinedGroups(joins: string): number[] {
    const joined = this.#links.map((): number[] => []);
    for (const [at, { right, down }] of this.#links.entries()) {
      for (const next of [Number(joins[at]) & RIGHT ? right : -1, Number(joins[at]) & DOWN ? down : -1]) {
        if (next < 0) continue;
        joined[at].push(next);
        joined[next].push(at);
      }
    }
    const groups: number[] = [];
    const spread = (at: number, first: number): void => {
      if (groups[at] !== undefined) return;
      groups[at] = first;
      for (const next of joined[at]) spread(next, first);
    };
    for (const at of joined.keys()) spread(at, at);
    return groups;
  }
}

/** Whether a solution has every one of these placements. */
export const includesAll = (solution: readonly Placement[], placed: readonly Placement[]): boolean =>
  placed.every(({ letter, cells }) =>
    solution.some((other) => other.letter === letter && other.cells.every((cell, index) => cell === cells[index])),
  );
