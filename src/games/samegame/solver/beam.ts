import { TOP } from './grid.ts';
import { borrowKernel, giveBack, type Kernel } from './kernel.ts';
import type { Pace } from './pace.ts';
import type { Puzzle, Start, Steps } from './puzzle.ts';
import type { Style } from './style.ts';

/** The tallest column that the kernel holds. */
export const MOST_ROWS = 30;

/** Columns of the positions made between two yields. */
const SLICE = 40_000;
/** Positions expanded in one call of the kernel. */
const STRIDE = 8;
/** The kernel keeps what it has worked out about columns in 2 to the power of so many slots. */
const COLUMN_BITS = 18;
/** When only clearing counts, its log-odds are scaled to differ by about as much as points do. */
const ODDS_SCALE = 150;
/** Past this, a bonus outweighs any group anyway, and a larger one would only drown the beam's margins. */
const MOST_BONUS = 1e5;

/** The memory for a run. */
const MOST_BYTES = 180e6;
/** About this share of a wide bucket is novel enough to be expanded, and so stays in memory. */
const EXPANDED = 0.4;

/** The width at which a run from so many balls would fill the memory that is still free. */
export function roomyWidth(balls: number, columns: number, bytesInUse = 0): number {
  const bytesPerBucket = EXPANDED * (columns * 20 + 112) + 16;
  return Math.max(1, Math.floor((MOST_BYTES - bytesInUse) / (balls * bytesPerBucket)));
}

/** Runs the kernel's beam search (assembly/beam.ts) in slices, at the widths that the budget allows. */
export class Beam {
  readonly #puzzle: Puzzle;
  readonly #kernel: Kernel;
  #start: Start;
  #wasCut = false;

  /** Runs some work with a beam for the puzzle, or without one if WebAssembly is forbidden here. */
  static *lend(puzzle: Puzzle, work: (beam: Beam | undefined) => Steps): Steps {
    const loan = borrowKernel((node, move, points) => beam?.finish(node, move, points));
    const beam: Beam | undefined = loan && new Beam(puzzle, loan.kernel);
    yield* work(beam);
    if (loan) giveBack(loan);
  }

  constructor(puzzle: Puzzle, kernel: Kernel) {
    this.#puzzle = puzzle;
    this.#kernel = kernel;
    this.#start = puzzle.root;
    kernel.setRules(puzzle.colours, puzzle.leastGroup);
    kernel.forgetRuns();
    // A first clearing line is soon found, and a smaller store is quicker to clear and to read.
    kernel.clearColumns(puzzle.goal === 'clear' ? COLUMN_BITS - 3 : COLUMN_BITS);
    const points = new Int32Array(
      kernel.memory.buffer,
      kernel.GROUP_POINTS.value,
      puzzle.state.width * MOST_ROWS + 1,
    ).fill(0);
    if (puzzle.goal === 'score') points.set(puzzle.groupPoints.subarray(0, points.length));
  }

  /** Whether the last run expanded every position that it came to. */
  get hadRoom(): boolean {
    return !this.#wasCut && this.#kernel.hadRoom.value !== 0;
  }

  /** Offers the puzzle every finished game that it finds from `start`. */
  *run(start: Start, pace: Pace, style: Style): Steps {
    const kernel = this.#kernel;
    const puzzle = this.#puzzle;
    const mostWidth = this.#begin(start, pace, style);
    let work = 0;
    for (let balls = start.packed.length - 2; balls > 0; balls--) {
      if (kernel.isEmpty(balls)) continue;
      const roomy = roomyWidth(balls, puzzle.state.width, kernel.bytesInUse());
      const count = kernel.open(balls, Math.min(pace.width(balls), mostWidth, roomy));
      for (let from = 0; from < count; from += STRIDE) {
        const to = Math.min(from + STRIDE, count);
        work += kernel.expandRanks(from, to);
        pace.count(balls, to - from);
        if (work < SLICE) continue;
        work = 0;
        yield puzzle.progress();
        this.#wasCut = puzzle.settled || pace.isOver();
        if (this.#wasCut) return;
      }
    }
  }

  /** Returns the greatest width that the run has room for. */
  #begin(start: Start, pace: Pace, { trust, caution, noise, favourite = -1, runnerUp = -1 }: Style): number {
    const kernel = this.#kernel;
    const { goal, scoring, root } = this.#puzzle;
    const balls = start.packed.length;
    const bonus = Math.min(scoring.bonus, MOST_BONUS);
    // Keeping the board playable is worth something even with no bonus: stranded balls score nothing.
    if (goal === 'score') kernel.setStyle(bonus, caution * Math.max(bonus, root.packed.length), trust);
    else kernel.setStyle(0, ODDS_SCALE, 0);
    this.#start = start;
    this.#wasCut = false;
    this.#setGoal();
    kernel.prefer(favourite, runnerUp);
    new Uint8Array(kernel.memory.buffer, kernel.PACKED.value).set(start.packed);
    const width = pace.width(balls);
    const mostWidth = Math.min(width * 4, pace.mostWidth);
    const columns = start.packed.filter((ball) => ball >= TOP).length;
    kernel.begin(balls, columns, start.points, width, mostWidth, noise);
    return mostWidth;
  }

  #setGoal(): void {
    const { goal, scoring, current } = this.#puzzle;
    this.#kernel.setGoal(scoring.bonus, goal === 'score' ? current.points : Number.NEGATIVE_INFINITY);
  }

  /** Hears from the kernel of a finished game. */
  finish(lastNode: number, lastMove: number, points: number): void {
    const { memory, COUNTS } = this.#kernel;
    const puzzle = this.#puzzle;
    puzzle.offer(points, new Int32Array(memory.buffer, COUNTS.value, puzzle.colours), () => {
      const words = new Uint32Array(memory.buffer);
      const moves = [lastMove];
      // A node begins with the address of the one before it, and the move from there.
      for (let at = lastNode / 4; words[at] !== 0; at = words[at] / 4) moves.push(words[at + 1]);
      return [...this.#start.moves, ...moves.reverse()];
    });
    this.#setGoal();
  }
}
