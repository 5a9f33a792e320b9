import type { Chance } from '../../../core/chance.ts';
import type { Grid } from './grid.ts';
import { type Line, NO_LINE, type Puzzle, type Start, type Steps } from './puzzle.ts';
import { type Restart, Restarts } from './restart.ts';
import { randomStyle, type Style } from './style.ts';

/** What a tournament needs from the planner. */
export interface Beams {
  spent(): number;
  isOver(): boolean;
  /** The width of a single beam from the start that would take the whole budget. */
  totalWidth(): number;
  /** Runs a beam on this share of what is left of the budget. */
  runBeam(start: Start, share: number, style: Style): Steps;
}

/** The total width that a line needs in its first round. With less, one line is better than two. */
const WIDTH_OF_A_LINE = 1500;
const MOST_LINES = 32;
/** The first round's share of the budget, if there are several lines. */
const FIRST_ROUND_SHARE = 0.55;
/** The rest of the budget after this goes to the winner's ending, where restarts gain little. */
const ENDING_BEGINS = 0.92;
/** Kept lines are ahead of new ones, so only this many for each new one compete. All may be crossed with. */
const KEPT_SHARE = 0.2;
const FINALISTS = 4;
const RESTARTS = 7;
/** A colour with this share of the commonest one's balls may be saved up in its place. */
const NEARLY = 0.75;
const MOST_FAVOURITES = 5;

const roundsFor = (lines: number): number => Math.ceil(Math.log2(lines)) + 1;

/**
 * Grows several lines apart, and drops the worse half after each round. A line is improved by beams that search a part
 * of it anew: the estimates cannot tell how a line will end, but a finished game can. One line alone soon settles, at a
 * score that differs by hundreds of points from one try to the next, so more time buys more lines.
 */
export class Tournament {
  readonly #puzzle: Puzzle;
  readonly #grid: Grid;
  readonly #chance: Chance;
  readonly #beams: Beams;
  readonly #restarts: Restarts;

  constructor(puzzle: Puzzle, grid: Grid, chance: Chance, beams: Beams) {
    this.#puzzle = puzzle;
    this.#grid = grid;
    this.#chance = chance;
    this.#beams = beams;
    this.#restarts = new Restarts(puzzle, grid, chance);
  }

  *run(): Steps {
    const puzzle = this.#puzzle;
    const beams = this.#beams;
    let lines: Line[] = [];
    yield* this.#startLines(lines);
    // The first line has built on the best of the kept ones.
    const kept = this.#restarts.unlike(puzzle.kept).slice(1, MOST_LINES);
    lines.push(...this.#chance.shuffle(kept.slice(0, lines.length)).slice(0, Math.floor(lines.length * KEPT_SHARE)));
    while (lines.length > 1) {
      const rivals = lines.sort((a, b) => b.points - a.points);
      puzzle.finalists = this.#restarts.unlike([...rivals, ...puzzle.finalists]).slice(0, FINALISTS);
      lines = rivals.slice(0, Math.ceil(rivals.length / 2));
      const began = beams.spent();
      const each = (ENDING_BEGINS - began) / roundsFor(lines.length) / lines.length;
      for (const [index, line] of lines.entries()) {
        const others = [...rivals, ...kept].filter((rival) => rival !== line && rival !== NO_LINE);
        puzzle.current = line;
        yield* this.#sweep(began + each * (index + 1), (progress) => this.#restarts.inStrip(progress, others));
        lines[index] = puzzle.current;
      }
    }
    yield* this.#sweep(1, (progress) => this.#restarts.ofEnding(progress));
  }

  *#startLines(lines: Line[]): Steps {
    const puzzle = this.#puzzle;
    const beams = this.#beams;
    const chance = this.#chance;
    const colours = this.#commonColours();
    // Asked anew as it goes, since the speed is only known once the code is warm.
    const wanted = (): number =>
      Math.max(1, Math.min(Math.round((beams.totalWidth() * FIRST_ROUND_SHARE) / WIDTH_OF_A_LINE), MOST_LINES));
    const budget = (): number => (wanted() > 1 ? FIRST_ROUND_SHARE / wanted() : ENDING_BEGINS);
    do {
      const began = beams.spent();
      // The first line builds on what is known, such as a hint's plan.
      puzzle.current = lines.length > 0 ? NO_LINE : puzzle.best;
      // The commonest colour may lie too badly to be gathered, so each that is nearly as common gets a beam.
      for (const favourite of colours) {
        const share = (budget() * (0.11 + 0.07 * colours.length)) / colours.length / (1 - beams.spent());
        yield* beams.runBeam(puzzle.root, share, {
          ...randomStyle(chance),
          favourite,
          runnerUp: this.#runnerUp(favourite),
        });
      }
      yield* this.#sweep(Math.min(began + budget(), ENDING_BEGINS), (progress) => this.#restarts.inStrip(progress, []));
      lines.push(puzzle.current);
    } while (wanted() > 1 && beams.spent() + budget() / 2 < FIRST_ROUND_SHARE && lines.length < MOST_LINES);
  }

  /** A second colour to gather: one of the commonest on the grid. */
  #runnerUp(favourite: number): number {
    const ranks = Array.from(this.#grid.counts, (count, colour) =>
      colour === favourite ? 0 : count * (1 + 0.2 * this.#chance.fraction()),
    );
    return ranks.indexOf(Math.max(...ranks));
  }

  #commonColours(): number[] {
    this.#grid.unpack(this.#puzzle.root.packed);
    const counts = [...this.#grid.counts];
    return [...counts.keys()]
      .filter((colour) => counts[colour] >= NEARLY * Math.max(...counts))
      .sort((a, b) => counts[b] - counts[a])
      .slice(0, MOST_FAVOURITES);
  }

  /** Improves the current line by several restarts, until the budget is spent up to `end`. */
  *#sweep(end: number, restartAt: (progress: number) => Restart): Steps {
    const puzzle = this.#puzzle;
    const chance = this.#chance;
    const beams = this.#beams;
    const offset = chance.fraction();
    for (let done = 0; done < RESTARTS && puzzle.current !== NO_LINE && !beams.isOver(); done++) {
      const { start, favourite } = restartAt((done + offset) / RESTARTS);
      const style = {
        ...randomStyle(chance, puzzle.current.ballsLeft > 0),
        favourite,
        runnerUp: this.#runnerUp(favourite),
      };
      yield* beams.runBeam(start, this.#shareOf(RESTARTS - done, end), style);
    }
  }

  /** The share of the remaining budget for the next of so many beams. Earlier ones are longer, and get more. */
  #shareOf(beamsLeft: number, end: number): number {
    const spent = this.#beams.spent();
    return (Math.max(end - spent, 0) * Math.min(1.2 / beamsLeft, 0.95)) / (1 - spent);
  }
}
