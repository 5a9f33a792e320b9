import { checkState } from '../../../core/arguments.ts';
import { Patterns } from '../pattern.ts';
import { findPiece, shapeError } from '../placement.ts';
import { copiesLeft, isFull, type PentominoState, type Placement } from '../state.ts';
import { notebookError } from './errors.ts';
import { checkPlacements } from './placements.ts';

/** How a solution stands to those before it. */
export interface Verdict {
  /** `mirror`: new, but a symmetry of the outline maps an earlier one onto it. */
  readonly kind: 'new' | 'repeat' | 'mirror';
  /** Its own index in `Notebook.solutions` if it is new; otherwise that of the one it repeats or mirrors. */
  readonly index: number;
}

function checkSolution(board: PentominoState, solution: readonly Placement[]): void {
  checkPlacements(solution);
  for (const { letter, cells } of solution) {
    const error = shapeError(board, findPiece(board.pieces, letter), cells);
    if (error) throw error;
  }
  const covered = new Uint8Array(board.outline.length);
  const fits = solution.every(({ cells }) => cells.every((cell) => board.outline[cell] && covered[cell]++ === 0));
  const hasEnough = board.pieces.every((piece) => copiesLeft({ placed: solution }, piece) >= 0);
  const isCovered = !board.gaps && board.outline.every((isCell, cell) => !isCell || covered[cell]);
  if (!fits || !hasEnough || !(isCovered || isFull({ ...board, placed: solution })))
    throw notebookError('notebook.no-solution');
}

/** A collection of the solutions of one board, which tells repeats and mirror images from new ones. */
export class Notebook {
  readonly #board: PentominoState;
  readonly #patterns: Patterns;
  readonly #solutions: (readonly Placement[])[] = [];
  readonly #unread: string[] = [];
  readonly #indexOfPattern = new Map<string, number>();
  readonly #firstOfFamily = new Map<string, number>();

  /** Starts an empty notebook for a board's outline, pieces and rules. Pieces on the board do not matter. */
  constructor(board: PentominoState) {
    checkState(board, 'pentomino', 'outline');
    this.#board = board;
    this.#patterns = new Patterns(board);
  }

  /** The solutions in the order in which they came, with mirror images and without repeats. */
  get solutions(): readonly (readonly Placement[])[] {
    // Made on demand, since sorting a list into new ones and repeats needs only their patterns.
    for (const pattern of this.#unread.splice(0)) this.#solutions.push(this.#patterns.read(pattern));
    return this.#solutions;
  }

  /** How many solutions there are with mirror images counted once. */
  get distinct(): number {
    return this.#firstOfFamily.size;
  }

  /** Adds a full board's pieces, in any order, unless they are a repeat. What is no solution throws a `TileboxError`. */
  add(solution: readonly Placement[]): Verdict {
    checkSolution(this.#board, solution);
    const pattern = this.#patterns.write(solution);
    const same = this.#indexOfPattern.get(pattern);
    if (same !== undefined) return { kind: 'repeat', index: same };
    const index = this.#indexOfPattern.size;
    this.#unread.push(pattern);
    this.#indexOfPattern.set(pattern, index);
    const family = this.#patterns.family(pattern);
    const first = this.#firstOfFamily.get(family);
    if (first !== undefined) return { kind: 'mirror', index: first };
    this.#firstOfFamily.set(family, index);
    return { kind: 'new', index };
  }
}
