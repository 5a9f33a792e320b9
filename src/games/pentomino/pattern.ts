import { type Cell, cellAt, indexOf } from '../../core/grid.ts';
import { poseShape, posesFor, type Shape, sizeOf, writeShape } from './shape.ts';
import { inOrder, type PentominoState, type Placement } from './state.ts';

const RIGHT = 1;
const DOWN = 2;

/**
 * Writes the solutions of one board as patterns: texts that are equal exactly when the solutions are.
 *
 * A pattern is the rows of letters, joined by `/`, without padding and in the outline's standard pose: of the poses
 * that are at least as wide as high, the one whose rows sort last. If the set has copies, `|` and a digit for each
 * cell follow: 1 if its piece goes on to the right, plus 2 if it goes on down. Notebooks store patterns, so this is for good.
 */
export class Patterns {
  /** The outline in its standard pose, as rows of `#` and `.`. */
  readonly outline: string;
  /** For each symmetry of the outline, the board's cell under each cell of a pattern. The first is the plain reading. */
  readonly readings: readonly (readonly number[])[];
  /** For each reading, whether it shows the board in a mirror and not merely turned. */
  readonly mirrors: readonly boolean[];
  readonly #shape: Shape;
  /** For each cell of a pattern: where its letter stands in the text, and the cells to its right and below, or -1. */
  readonly #links: readonly { offset: number; right: number; down: number }[];
  readonly #hasCopies: boolean;

  constructor(private readonly board: PentominoState) {
    const cells = board.outline.flatMap((isCell, index) => (isCell ? { ...cellAt(board, index), index } : []));
    const poses = posesFor(board.flip)
      .map((pose) => ({ pose, shape: poseShape(cells, pose) }))
      .filter(({ shape }) => sizeOf(shape).width >= sizeOf(shape).height)
      .map((posed) => ({ ...posed, rows: writeShape(posed.shape) }));
    this.outline = poses.map(({ rows }) => rows).reduce((last, rows) => (rows > last ? rows : last));
    const standard = poses.filter(({ rows }) => rows === this.outline);
    this.readings = standard.map(({ shape }) => shape.map(({ index }) => index));
    this.mirrors = standard.map(({ pose }) => (pose ^ standard[0].pose) >= 4);
    this.#shape = standard[0].shape;
    this.#hasCopies = board.pieces.some(({ copies }) => copies > 1);
    const text = { width: sizeOf(this.#shape).width + 1, height: 0 };
    const byOffset = new Map(this.#shape.map((cell, at) => [indexOf(text, cell), at]));
    const find = (cell: Cell): number => byOffset.get(indexOf(text, cell)) ?? -1;
    this.#links = this.#shape.map(({ x, y }) => ({
      offset: indexOf(text, { x, y }),
      right: find({ x: x + 1, y }),
      down: find({ x, y: y + 1 }),
    }));
  }

  /** The pattern of a full board, or of its image under one of the symmetries. */
  write(solution: readonly Placement[], symmetry = 0): string {
    const cover: Placement[] = Array(this.board.outline.length);
    for (const placement of solution) for (const cell of placement.cells) cover[cell] = placement;
    const owners = this.readings[symmetry].map((cell) => cover[cell]);
    const rows = [...this.outline];
    for (const [at, { offset }] of this.#links.entries()) rows[offset] = owners[at].letter;
    if (!this.#hasCopies) return rows.join('');
    const joins = this.#links.map(
      ({ right, down }, at) => (owners[right] === owners[at] ? RIGHT : 0) + (owners[down] === owners[at] ? DOWN : 0),
    );
    return `${rows.join('')}|${joins.join('')}`;
  }

  /** The solution that a pattern stands for, or one of its images. The pattern is taken on trust. */
  read(pattern: string, symmetry = 0): Placement[] {
    const reading = this.readings[symmetry];
    const letterAt = (at: number): string => pattern.charAt(this.#links[at].offset);
    const groups = this.#hasCopies ? this.#joinedGroups(pattern.slice(this.outline.length + 1)) : undefined;
    const placements = new Map<string | number, { letter: string; cells: number[] }>();
    for (const [at, cell] of reading.entries()) {
      const owner = groups?.[at] ?? letterAt(at);
      const placement = placements.get(owner);
      if (placement) placement.cells.push(cell);
      else placements.set(owner, { letter: letterAt(at), cells: [cell] });
    }
    for (const { cells } of placements.values()) cells.sort((a, b) => a - b);
    return inOrder([...placements.values()]);
  }

  /** The different patterns that the outline's symmetries make of a pattern, itself first. */
  images(pattern: string): string[] {
    const solution = this.read(pattern);
    return [...new Set(this.readings.map((_, symmetry) => this.write(solution, symmetry)))];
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
    solution.some(
      (other) => other.letter === letter && other.cells.every((cell, index) => cell === cells[index]),
    ),
  );
