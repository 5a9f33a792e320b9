import { Grid } from './grid.ts';
import { Positions } from './positions.ts';
import type { Puzzle } from './puzzle.ts';

/** Balls handled in one slice of work. */
const SLICE = 40_000;

interface Frame {
  readonly packed: Uint8Array;
  readonly points: number;
  /** The moves not tried yet, and the one being tried. */
  readonly moves: number[];
  move: number;
}

/**
 * A depth-first search of every line, which skips only what is certain to be useless: a position seen before with no
 * fewer points, one that cannot beat the best line, and for clearing one with a colour's last ball on its own.
 * It is the only source of `optimal` and `unsolvable`.
 */
export class Exhaustive {
  private readonly grid: Grid;
  private readonly positions = new Positions();
  private readonly path: Frame[] = [];
  /** A buffer for each length of position. A path has no two positions of one length. */
  private readonly buffers: Uint8Array[] = [];

  constructor(private readonly puzzle: Puzzle) {
    this.grid = new Grid(puzzle.colours, puzzle.state.width);
    this.grid.unpack(puzzle.root.packed);
    this.enter(0);
  }

  /** Does one slice of the search. */
  advance(): void {
    const { path, grid, puzzle } = this;
    for (let work = 0; work < SLICE && path.length > 0 && !puzzle.settled; ) {
      const frame = path[path.length - 1];
      const move = frame.moves.pop();
      if (move === undefined) {
        path.pop();
        continue;
      }
      frame.move = move;
      grid.unpack(frame.packed);
      this.enter(frame.points + puzzle.groupPoints[grid.play(move)]);
      work += frame.packed.length + 30;
    }
    if (path.length === 0) puzzle.exhausted = true;
  }

  private enter(points: number): void {
    const { grid, puzzle, path } = this;
    const isForScore = puzzle.goal === 'score';
    if (isForScore ? points + puzzle.ceiling(grid.counts) <= puzzle.best.points : grid.counts.includes(1)) return;
    this.buffers[grid.balls] ??= new Uint8Array(grid.balls);
    const packed = grid.pack(this.buffers[grid.balls]);
    if (grid.balls > 0 && !this.positions.improves(packed, isForScore ? points : 0)) return;
    const moves = grid.moves();
    if (moves.length > 0) path.push({ packed, points, moves, move: -1 });
    else puzzle.offer(points, grid.counts, () => path.map((frame) => frame.move));
  }
}
