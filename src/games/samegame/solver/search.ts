import { type Chance, createChance } from '../../../core/chance.ts';
import type { SearchContext } from '../../../core/search.ts';
import { Beam, MOST_ROWS, roomyWidth } from './beam.ts';
import { Exhaustive } from './exhaustive.ts';
import type { Grid } from './grid.ts';
import { Pace } from './pace.ts';
import { playOut, startWhere } from './playout.ts';
import type { Puzzle, Start, Steps } from './puzzle.ts';
import { MAIN_STYLE, randomStyle, type Style } from './style.ts';
import { Tournament } from './tournament.ts';

/** Up to this many balls, a proof of the best score is worth half of the time. */
const PROVABLE = 60;
/** A beam up to this width is over too soon to share its time with a proof. */
const NARROW = 4;
/** Random moves down to this many balls hardly lower the chance of clearing, and save a beam its dearest positions. */
const OPENING_ENDS = 160;
const QUICK_TRIES = 4;

/** Shares the budget among the searches, until the puzzle is settled or the budget is spent. */
export class Planner {
  readonly #context: SearchContext;
  readonly #chance: Chance;
  readonly #grid: Grid;
  readonly #pace: Pace;
  readonly #exhaustive: Exhaustive;
  /** Made once it is clear that the board is not small enough to be settled at once. */
  #beam: Beam | undefined;
  /** Slices that the exhaustive search has earned by the work of the others. */
  #proofSlices = 1;
  readonly #puzzle: Puzzle;

  constructor(puzzle: Puzzle, context: SearchContext) {
    this.#puzzle = puzzle;
    // Checking a long line through the rules takes time too: up to 8% of the budget is left for that.
    const usable = 1 - puzzle.root.packed.length / 50_000;
    this.#context = { ...context, spent: () => context.spent() / usable };
    this.#chance = createChance(context.seed);
    this.#grid = puzzle.newGrid();
    this.#pace = new Pace(this.#context);
    this.#exhaustive = new Exhaustive(puzzle);
  }

  *run(): Steps {
    const puzzle = this.#puzzle;
    const grid = this.#grid;
    playOut(puzzle, grid, puzzle.root, this.#chance);
    yield puzzle.progress();
    yield* this.#prove();
    if (this.#isOver) return;
    yield* Beam.lend(puzzle, (beam) => this.#search(beam));
  }

  *#search(beam: Beam | undefined): Steps {
    const puzzle = this.#puzzle;
    this.#beam = beam;
    this.#grid.unpack(puzzle.root.packed);
    if (!this.#fitsBeam()) yield* this.#searchTall();
    else if (puzzle.goal === 'clear') yield* this.#searchClear();
    else yield* this.#searchScore();
  }

  get #isOver(): boolean {
    return this.#puzzle.settled || this.#pace.isOver();
  }

  get #isProvable(): boolean {
    return this.#puzzle.goal === 'clear' || this.#puzzle.root.packed.length <= PROVABLE;
  }

  #mostWidth(balls: number): number {
    // Where the exhaustive search gets half of the time, it gets most of the memory too.
    return Math.ceil(roomyWidth(balls, this.#puzzle.state.width) / (this.#isProvable ? 4 : 1));
  }

  #fitsBeam(): boolean {
    return this.#beam !== undefined && Math.max(...this.#grid.heights.subarray(0, this.#grid.width)) <= MOST_ROWS;
  }

  /** The first clearing line ends the search, so beams start narrow, and at first leave the opening to chance. */
  *#searchClear(): Steps {
    const puzzle = this.#puzzle;
    const grid = this.#grid;
    for (let tries = 0; tries < QUICK_TRIES && !this.#isOver; tries++) {
      const opening = playOut(puzzle, grid, puzzle.root, this.#chance);
      yield* this.#tryToClear(
        startWhere(puzzle, grid, opening, () => grid.balls <= OPENING_ENDS),
        1,
      );
    }
    for (let width = 2; !this.#isOver; width *= 3) yield* this.#tryToClear(puzzle.root, width);
  }

  /** A beam, and a wider one over the ending of the best line. */
  *#tryToClear(start: Start, width: number): Steps {
    yield* this.#runBeam(start, 0.8, width, randomStyle(this.#chance));
    yield* this.#runBeam(this.#bestLineAt(width > 1 ? 0.4 : 0.3), 0.5, width * NARROW, randomStyle(this.#chance));
  }

  *#searchScore(): Steps {
    const puzzle = this.#puzzle;
    const pace = this.#pace;
    const context = this.#context;
    const balls = puzzle.root.packed.length;
    const affordable = (): number => pace.affordable(balls, 1 - context.spent());
    // Narrow beams give an answer early and measure the speed, at a small part of the cost of those that follow.
    let width = 1;
    do {
      yield* this.#runBeam(puzzle.root, 0.5, width, MAIN_STYLE);
      width *= 8;
    } while (!this.#isOver && width * 50 < affordable() && width < this.#mostWidth(balls) / 4);

    const tournament = new Tournament(puzzle, this.#grid, this.#chance, {
      spent: context.spent,
      isOver: () => this.#isOver,
      totalWidth: () => pace.affordable(balls, 1),
      runBeam: (start, share, style) => this.#runBeam(start, share, Number.POSITIVE_INFINITY, style),
    });
    while (!this.#isOver) yield* tournament.run();
  }

  /** Columns too tall for a beam, or no WebAssembly: random games branch off the best line, and beams finish it once it is low enough. */
  *#searchTall(): Steps {
    const puzzle = this.#puzzle;
    const grid = this.#grid;
    const chance = this.#chance;
    const context = this.#context;
    for (let round = 1; !this.#isOver; round++) {
      // The branching point moves on with the time, as an early change throws away all that was gained after it.
      const left = 1 - (context.spent() || chance.fraction()) * Math.sqrt(chance.fraction());
      playOut(puzzle, grid, this.#bestLineAt(left), chance);
      yield puzzle.progress();
      this.#proofSlices += 0.1;
      yield* this.#prove();
      if (round % 64 !== 0) continue;
      const start = startWhere(puzzle, grid, puzzle.best.moves, () => grid.balls <= 600 && this.#fitsBeam());
      if (this.#fitsBeam()) yield* this.#runBeam(start, 0.2, Math.ceil(round / 64), randomStyle(chance));
    }
  }

  /** The position on the best line at which this share of the balls is left. */
  #bestLineAt(left: number): Start {
    const puzzle = this.#puzzle;
    const grid = this.#grid;
    return startWhere(puzzle, grid, puzzle.best.moves, () => grid.balls <= left * puzzle.root.packed.length);
  }

  *#runBeam(start: Start, share: number, width: number, style: Style): Steps {
    const puzzle = this.#puzzle;
    const isProvable = this.#isProvable;
    const beam = this.#beam;
    if (this.#isOver || !beam) return;
    this.#pace.begin(isProvable ? share / 2 : share, Math.min(width, this.#mostWidth(start.packed.length)));
    for (const progress of beam.run(start, this.#pace, style)) {
      this.#proofSlices += isProvable && width > NARROW ? 1 : 0.005;
      yield progress;
    }
    // Even a run too short for a slice of its own lets the host in.
    yield puzzle.progress();
    // A beam with room for every position leaves nothing to find, only to prove.
    if (start === puzzle.root && beam.hadRoom) this.#proofSlices = Number.POSITIVE_INFINITY;
    yield* this.#prove();
  }

  *#prove(): Steps {
    for (; this.#proofSlices >= 1 && !this.#isOver; this.#proofSlices--) {
      this.#exhaustive.advance();
      yield this.#puzzle.progress();
    }
  }
}
