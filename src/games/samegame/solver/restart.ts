// Where a beam starts that is to improve a line.
import type { Chance } from '../../../core/chance.ts';
import type { Grid } from './grid.ts';
import { startWhere } from './playout.ts';
import type { Line, Puzzle, Start } from './puzzle.ts';
import { type Gathering, gatheringOf, type Strip, startAround, startBetween } from './strip.ts';

/** A position to search on from, and the colour to save up there. */
export interface Restart {
  readonly start: Start;
  readonly favourite: number;
}

/** The share of the columns in a strip: early in a sweep, at its end, and between two lines that are crossed. */
const WIDEST_STRIP = 0.6;
const NARROWEST_STRIP = 0.35;
const SEAM = 0.27;
/** How often a strip is put over a saved ball that the line misses, and how often a line is crossed with a rival. */
const AIMED = 0.6;
const CROSSED = 0.5;
/** The share of the balls that is left at the earliest and at the latest restart of a line's ending. */
const EARLIEST_ENDING = 0.8;
const LATEST_ENDING = 0.3;

const between = (from: number, to: number, part: number): number => from + (to - from) * part;

/** Chooses restarts of the puzzle's current line. `progress` goes from 0 to 1 in the course of a sweep. */
export class Restarts {
  readonly #puzzle: Puzzle;
  readonly #grid: Grid;
  readonly #chance: Chance;
  readonly #columns: number;
  readonly #gatherings = new WeakMap<Line, Gathering>();

  constructor(puzzle: Puzzle, grid: Grid, chance: Chance) {
    this.#puzzle = puzzle;
    this.#grid = grid;
    this.#chance = chance;
    grid.unpack(puzzle.root.packed);
    this.#columns = grid.width;
  }

  /** Frees a strip of the line, or gives one side of it up for that of a rival which saves the same colour. */
  inStrip(progress: number, rivals: readonly Line[]): Restart {
    const puzzle = this.#puzzle;
    const chance = this.#chance;
    const columns = this.#columns;
    const own = this.#gatheringOf(puzzle.current);
    const isAimed = own.misses.length > 0 && chance.fraction() < AIMED;
    const weakSpot = isAimed ? chance.pick(own.misses) + chance.below(3) - 1 : chance.below(columns);
    const mates = rivals.map((line) => this.#gatheringOf(line)).filter(({ saved }) => saved === own.saved);
    if (mates.length === 0 || chance.fraction() >= CROSSED) {
      const strip = this.#stripAt(weakSpot, between(WIDEST_STRIP, NARROWEST_STRIP, progress));
      return { start: startAround(puzzle, this.#grid, own, strip), favourite: own.saved };
    }
    const middle = columns * between(0.25, 0.75, chance.fraction());
    const [left, right] = weakSpot < middle ? [chance.pick(mates), own] : [own, chance.pick(mates)];
    return { start: startBetween(puzzle, this.#grid, left, right, this.#stripAt(middle, SEAM)), favourite: own.saved };
  }

  /** Keeps the line up to some move. */
  ofEnding(progress: number): Restart {
    const { current, root } = this.#puzzle;
    const grid = this.#grid;
    const favourite = this.#gatheringOf(current).saved;
    const balls = root.packed.length * between(EARLIEST_ENDING, LATEST_ENDING, progress);
    return { start: startWhere(this.#puzzle, grid, current.moves, () => grid.balls <= balls), favourite };
  }

  /** The best line of each kind, the best first. Two are alike if they gather the same colours and miss the same balls. */
  unlike(lines: readonly Line[]): Line[] {
    const kinds = new Map<string, Line>();
    for (const line of lines.filter(({ moves }) => moves.length > 0).sort((a, b) => b.points - a.points)) {
      const { saved, second, misses } = this.#gatheringOf(line);
      const kind = [saved, second, misses].join();
      kinds.set(kind, kinds.get(kind) ?? line);
    }
    return [...kinds.values()];
  }

  /** A strip around a column, which hangs over the board's edge by one at most. */
  #stripAt(middle: number, share: number): Strip {
    const size = Math.max(1, Math.round(this.#columns * share));
    const first = Math.max(-1, Math.min(Math.round(middle - (size - 1) / 2), this.#columns - size + 1));
    return { first, last: first + size - 1 };
  }

  #gatheringOf(line: Line): Gathering {
    const gathering = this.#gatherings.get(line) ?? gatheringOf(this.#puzzle, this.#grid, line.moves);
    this.#gatherings.set(line, gathering);
    return gathering;
  }
}
