import type { Progress } from '../../../core/search.ts';
import type { Goal, Solution } from '../../../core/solver.ts';
import { bonusWith, endPoints, groupPoints, leastGroup } from '../scoring.ts';
import type { SameGameState, Scoring } from '../state.ts';
import { Grid, TOP } from './grid.ts';

/** A position on the way, and how it was reached. A move is `column * 64 + row`, counted from the bottom left. */
export interface Start {
  readonly packed: Uint8Array;
  readonly moves: readonly number[];
  /** The points of those moves. */
  readonly points: number;
}

/** A part of the search. Its findings go to the puzzle. */
export type Steps = Generator<Progress<Solution> | undefined, void, void>;

/** A whole game. */
export interface Line {
  readonly moves: readonly number[];
  /** The points that it adds to the score, with the bonus or penalty. */
  readonly points: number;
  readonly ballsLeft: number;
}

export const NO_LINE: Line = { moves: [], points: Number.NEGATIVE_INFINITY, ballsLeft: Number.POSITIVE_INFINITY };

/** The question that all parts of the solver work on, and their best answer so far. */
export class Puzzle {
  readonly root: Start;
  /** The colours on the board, which are renumbered from 0. */
  readonly colours: number;
  readonly scoring: Scoring;
  readonly leastGroup: number;
  /** The points of a group by its size. */
  readonly groupPoints: Float64Array;
  best = NO_LINE;
  /** The line that is being improved: the best one, or a rival that may yet pass it. */
  current = NO_LINE;
  /** Lines from earlier searches. */
  readonly kept: Line[] = [];
  /** The best lines of this search that are unlike each other. */
  finalists: readonly Line[] = [];
  /** Whether every line has been searched, or ruled out. */
  exhausted = false;
  #reported = this.best;

  constructor(
    readonly state: SameGameState,
    readonly goal: Goal,
  ) {
    const { width, height, balls } = state;
    const palette: number[] = [];
    const packed: number[] = [];
    for (let x = 0; x < width; x++) {
      for (let at = (height - 1) * width + x; balls[at]; at -= width) {
        const colour = balls[at]?.colour as number;
        if (!palette.includes(colour)) palette.push(colour);
        packed.push(palette.indexOf(colour) + (balls[at - width] ? 0 : TOP));
      }
    }
    this.root = { packed: Uint8Array.from(packed), moves: [], points: 0 };
    this.colours = palette.length;
    this.scoring = state;
    this.leastGroup = leastGroup(state);
    this.groupPoints = Float64Array.from({ length: packed.length + 1 }, (_, size) => groupPoints(state, size));
  }

  /** Whether there is nothing left to look for. */
  get settled(): boolean {
    return this.exhausted || (this.goal === 'clear' && this.best.ballsLeft === 0);
  }

  /** The most that balls in these numbers can still add to the score. */
  ceiling(counts: Int32Array): number {
    let points = 0;
    for (let colour = 0; colour < counts.length; colour++) points += this.groupPoints[counts[colour]];
    return points + bonusWith(this.scoring, this.mayClear(counts) ? 0 : 1);
  }

  /** Whether every colour that is left has enough balls to be taken. */
  mayClear(counts: Int32Array): boolean {
    return counts.every((count) => count === 0 || count >= this.leastGroup);
  }

  /** A grid that holds the first position. */
  newGrid(): Grid {
    const grid = new Grid(this.colours, this.state.width, this.leastGroup);
    grid.unpack(this.root.packed);
    return grid;
  }

  /** Keeps a finished game if it improves on the current line. `moves` is only called then. */
  offer(groupPoints: number, left: Int32Array, moves: () => readonly number[]): void {
    const points = groupPoints + endPoints(this.scoring, left);
    const ballsLeft = left.reduce((sum, count) => sum + count, 0);
    if (!this.#beats(this.current, points, ballsLeft)) return;
    this.current = { moves: moves(), points, ballsLeft };
    if (this.#beats(this.best, points, ballsLeft)) this.best = this.current;
  }

  #beats(line: Line, points: number, ballsLeft: number): boolean {
    const fewer = line.ballsLeft - ballsLeft;
    const more = points - line.points;
    return (this.goal === 'clear' ? fewer || more : more || fewer) > 0;
  }

  writeMoves(moves: readonly number[]): string[] {
    return moves.map((move) => `${move >> 6},${this.state.height - 1 - (move & 63)}`);
  }

  solution(): Solution {
    const { best, state, exhausted } = this;
    const found = { moves: this.writeMoves(best.moves), score: state.score + best.points };
    const nothing = { moves: [], score: state.score, optimal: false };
    if (this.goal === 'score')
      return { result: 'best', ...(best.moves.length > 0 ? found : nothing), optimal: exhausted };
    if (best.ballsLeft === 0) return { result: 'solved', ...found, optimal: false };
    return { result: exhausted ? 'unsolvable' : 'unknown', ...nothing };
  }

  /** What to yield after a slice of work. */
  progress(): Progress<Solution> | undefined {
    if (this.#reported === this.best) return undefined;
    this.#reported = this.best;
    return { best: this.solution() };
  }
}
