// Until the saved colour is taken, moves in different parts of a board hardly touch each other. So a line can be kept
// on both sides of a strip of columns, and a beam can spend all its width on what lies between.
import { cellOf, type Grid, STRIDE } from './grid.ts';
import type { Puzzle, Start } from './puzzle.ts';

/** A ball is known by where it stood in the first position, written like a move. */
type Ball = number;

/** Columns of the first position. */
export interface Strip {
  readonly first: number;
  readonly last: number;
}

/** The balls of a move, and the columns that they are from. */
interface Group extends Strip {
  readonly balls: ReadonlySet<Ball>;
}

/** The part of a line that leads up to its largest group. */
export interface Gathering {
  /** The colour of that group. */
  readonly saved: number;
  /** The colour of the next largest group. */
  readonly second: number;
  readonly groups: readonly Group[];
  /** The column of each ball of that colour that it misses. */
  readonly misses: readonly number[];
}

const homeOf = (ball: Ball): number => ball >> 6;

/** Plays on a grid from the first position, and follows each ball as it falls. */
class Tracker {
  readonly #grid: Grid;
  #columns: Ball[][];

  constructor(puzzle: Puzzle, grid: Grid) {
    grid.unpack(puzzle.root.packed);
    this.#grid = grid;
    this.#columns = Array.from({ length: grid.width }, (_, x) =>
      Array.from({ length: grid.heights[x] }, (_, row) => x * 64 + row),
    );
  }

  get balls(): Ball[] {
    return this.#columns.flat();
  }

  /** Where a ball is now. */
  moveAt(ball: Ball): number {
    const x = this.#columns.findIndex(([lowest]) => homeOf(lowest) === homeOf(ball));
    return x * 64 + this.#columns[x].indexOf(ball);
  }

  groupOf(move: number): Group {
    const balls = this.#grid.groupAt(cellOf(move)).map((at) => this.#columns[Math.floor(at / STRIDE) - 1][at % STRIDE]);
    return { balls: new Set(balls), first: homeOf(Math.min(...balls)), last: homeOf(Math.max(...balls)) };
  }

  play(move: number): Group {
    const group = this.groupOf(move);
    const isTouched = ([lowest]: Ball[]): boolean => homeOf(lowest) >= group.first && homeOf(lowest) <= group.last;
    this.#columns = this.#columns
      .map((column) => (isTouched(column) ? column.filter((ball) => !group.balls.has(ball)) : column))
      .filter((column) => column.length > 0);
    this.#grid.play(move);
    return group;
  }
}

/** Takes apart a line that has a move. */
export function gatheringOf(puzzle: Puzzle, grid: Grid, line: readonly number[]): Gathering {
  const tracker = new Tracker(puzzle, grid);
  const { balls } = tracker;
  const groups = line.map((move) => tracker.play(move));
  const [largest, next = largest] = groups.toSorted((a, b) => b.balls.size - a.balls.size);
  grid.unpack(puzzle.root.packed);
  const colourOf = (ball: Ball): number => grid.cells[cellOf(ball)] - 1;
  const [saved, second] = [largest, next].map(({ balls: [sample] }) => colourOf(sample));
  const misses = balls.filter((ball) => colourOf(ball) === saved && !largest.balls.has(ball)).map(homeOf);
  return { saved, second, groups: groups.slice(0, groups.indexOf(largest)), misses };
}

/** Takes, in their order, those of the groups that come together in the same way without the others. */
function startWith(puzzle: Puzzle, grid: Grid, groups: readonly Group[]): Start {
  const tracker = new Tracker(puzzle, grid);
  const moves: number[] = [];
  let points = 0;
  for (const { balls } of groups) {
    const [sample] = balls;
    const move = tracker.moveAt(sample);
    const found = tracker.groupOf(move).balls;
    if (found.size !== balls.size || [...found].some((ball) => !balls.has(ball))) continue;
    tracker.play(move);
    moves.push(move);
    points += puzzle.groupPoints[balls.size];
  }
  return { packed: grid.pack(), moves, points };
}

/** Keeps a line outside a strip. The strip grows by each group that reaches into it, so that the line can be found again. */
export function startAround(puzzle: Puzzle, grid: Grid, { groups }: Gathering, strip: Strip): Start {
  let { first, last } = strip;
  const kept: Group[] = [];
  for (const group of groups) {
    if (group.last < first || group.first > last) kept.push(group);
    else [first, last] = [Math.min(first, group.first), Math.max(last, group.last)];
  }
  return startWith(puzzle, grid, kept);
}

/** Keeps one line on the left of a strip, and another on its right. */
export function startBetween(puzzle: Puzzle, grid: Grid, left: Gathering, right: Gathering, strip: Strip): Start {
  return startWith(puzzle, grid, [
    ...left.groups.filter(({ last }) => last < strip.first),
    ...right.groups.filter(({ first }) => first > strip.last),
  ]);
}
