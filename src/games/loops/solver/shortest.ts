import { type Chance, createChance } from '../../../core/chance.ts';
import { type Progress, type Search, type SearchContext, shareOf } from '../../../core/search.ts';
import type { Obstacle } from '../errors.ts';
import { beamSearch } from './beam.ts';
import { type Costs, likenessCosts, looseEndCosts } from './costs.ts';
import { Goals } from './goals.ts';
import { findObstacle } from './obstacles.ts';
import { Prover, type Verdict } from './proof.ts';
import { type Board, type Line, type Puzzle, reverseLine } from './puzzle.ts';
import { rearrange } from './rearrange.ts';
import { tidy } from './slides.ts';

/** A win, the proof that there is none, or neither. */
export interface Outcome {
  readonly line?: Line;
  readonly optimal?: boolean;
  readonly obstacle?: Obstacle;
}

type Work<Result = void> = Generator<Progress<Outcome> | undefined, Result>;

/** Beam widths are in cells, so that a depth costs about the same on any board. */
const FIRST_BEAM_CELLS = 4000;
const MOST_BEAM_CELLS = 12_000_000;
const LARGEST_LISTED_AREA = 49;
const LARGEST_BACKWARD_AREA = 400;
/** The shortest three-cycle. */
const CYCLE_MOVES = 4;

/** Gets any win at once, then ever shorter ones from ever wider beams, until one is proved the shortest. */
class WinSearch {
  #best: Line | undefined;
  #optimal = false;
  /** The length of the shortest line offered since this was last reset, kept or not. */
  #shortestOffer = Number.POSITIVE_INFINITY;
  readonly #chance: Chance;
  readonly #goals: Goals;
  readonly #prover: Prover;
  readonly #looseEnds: Costs;
  readonly #puzzle: Puzzle;
  readonly #context: SearchContext;

  constructor(puzzle: Puzzle, context: SearchContext) {
    this.#puzzle = puzzle;
    this.#context = context;
    this.#chance = createChance(context.seed);
    this.#goals = new Goals(puzzle, this.#chance);
    this.#prover = new Prover(puzzle);
    this.#looseEnds = looseEndCosts(puzzle);
  }

  get #length(): number {
    return this.#best?.length ?? Number.POSITIVE_INFINITY;
  }

  get #done(): boolean {
    return this.#optimal || this.#context.spent() >= 1;
  }

  /** Keeps a winning line if it is the shortest yet. The game ends at the first win, so the line does too. */
  *#offer(found: Line): Work {
    const line = tidy(this.#puzzle, found);
    this.#shortestOffer = Math.min(this.#shortestOffer, line.length);
    const board = this.#puzzle.start.slice();
    for (let played = 1; played <= line.length && played < this.#length; played++) {
      this.#puzzle.shift(board, line[played - 1]);
      if (played % 4096 === 0) yield;
      if (!this.#puzzle.wins(board)) continue;
      this.#best = line.slice(0, played);
      yield { best: { line: this.#best } };
    }
  }

  *#accept(verdict: Verdict): Work {
    if (typeof verdict !== 'string') yield* this.#offer(verdict);
    this.#optimal = verdict !== 'open';
  }

  *#cycles(from: Board, to: Board): Work<Line | undefined> {
    const search = rearrange(this.#puzzle, from, to);
    for (let slice = search.next(); ; slice = search.next()) {
      if (slice.done) return slice.value;
      yield;
      if (this.#done) return undefined;
    }
  }

  /** From the start toward fewer loose ends, and from where that stalls by three-cycles to a win close by. */
  *#forward(width: number): Work {
    const puzzle = this.#puzzle;
    const context = this.#context;
    const arrives = (boards: Uint8Array, offset: number, _hash: number, looseEnds: number): boolean =>
      looseEnds <= puzzle.slack && puzzle.wins(boards.subarray(offset, offset + puzzle.area));
    const options = { roots: [puzzle.start], costs: this.#looseEnds, width, maxDepth: this.#length - 1, patience: 12 };
    const share = shareOf(context, this.#best ? 0.9 : 0.1);
    const { arrived, line } = yield* beamSearch(puzzle, { ...options, arrives }, share);
    if (arrived) return yield* this.#offer(line);
    const stalled = puzzle.after(line);
    if (!this.#best) yield* this.#goals.findFirst(stalled, context);
    const tries = this.#best ? Math.ceil(Math.log2(width + 1)) : 1;
    for (let tried = 0; tried < tries && line.length + CYCLE_MOVES < this.#length && !this.#done; tried++) {
      const goal = yield* this.#goals.near(stalled, this.#best ? 2 + 2 * tried : 0, context);
      const rest = goal && (yield* this.#cycles(stalled, goal));
      if (rest) yield* this.#offer([...line, ...rest]);
    }
  }

  /** From all known wins at once toward the start, so that the search itself picks the arrangement. */
  *#backward(width: number): Work {
    const puzzle = this.#puzzle;
    const context = this.#context;
    const { home } = this.#prover;
    yield* this.#goals.near(puzzle.start, Math.ceil(Math.log2(width + 1)), shareOf(context, 0.2));
    const roots = this.#goals.known;
    if (!roots.length) return;
    const costs = yield* likenessCosts(puzzle, puzzle.start, this.#chance);
    let met = -1;
    const arrives = (boards: Uint8Array, offset: number, hash: number): boolean => {
      met = home.find(boards, hash, offset);
      return met >= 0;
    };
    const options = { roots, costs, width, maxDepth: this.#length - 1 - home.radius, patience: 12, arrives };
    const { arrived, root, line } = yield* beamSearch(puzzle, options, shareOf(context, 0.97));
    const opening = arrived ? home.lineTo(met) : yield* this.#cycles(puzzle.start, puzzle.after(line, root));
    if (opening) yield* this.#offer([...opening, ...reverseLine(line)]);
  }

  *#shorten(firstWidth: number): Work {
    const puzzle = this.#puzzle;
    const context = this.#context;
    const goals = this.#goals;
    const prover = this.#prover;
    const widest = Math.ceil(MOST_BEAM_CELLS / puzzle.area);
    let methods = puzzle.area <= LARGEST_BACKWARD_AREA ? [this.#backward, this.#forward] : [this.#forward];
    let champion = puzzle.area <= LARGEST_LISTED_AREA ? this.#backward : this.#forward;
    let proofTried = false;
    for (let width = firstWidth * 5, atWidest = 0; atWidest < 3 && !this.#done; ) {
      const before = context.spent();
      this.#shortestOffer = Number.POSITIVE_INFINITY;
      for (const method of methods) {
        const shortestOffer = this.#shortestOffer;
        if (!this.#done) yield* method.call(this, width);
        if (this.#shortestOffer < shortestOffer) champion = method;
      }
      const costEach = (context.spent() - before) / methods.length;
      if (!proofTried && !this.#done && prover.isFeasible(this.#length, goals.all)) {
        proofTried = true;
        yield* this.#accept(yield* prover.prove(this.#length, goals.all, shareOf(context, 0.85)));
      }
      // Widen in steps while many more such beams would fit, then give the better method all that is left.
      const room = costEach > 0 ? (1 - context.spent()) / costEach : Number.POSITIVE_INFINITY;
      if (room < 40) methods = [champion];
      if (width === widest) atWidest++;
      const factor = (room < 40 ? room * 0.85 : 4) * (1 + this.#chance.fraction() / 10);
      width = Math.max(1, Math.min(widest, Math.round(width * factor)));
    }
  }

  *run(known: readonly Line[]): Search<Outcome> {
    const puzzle = this.#puzzle;
    const context = this.#context;
    const goals = this.#goals;
    const firstWidth = Math.ceil(FIRST_BEAM_CELLS / puzzle.area);
    yield* this.#forward(firstWidth);
    if (!this.#best) {
      return goals.all?.length === 0
        ? { obstacle: goals.sawUnreachable ? 'loops.out-of-reach' : 'loops.no-arrangement' }
        : {};
    }
    for (const line of known) yield* this.#offer(line);
    yield* this.#accept(yield* this.#prover.explore(this.#length, context));
    if (!this.#done && puzzle.area <= LARGEST_LISTED_AREA) yield* goals.list(shareOf(context, 0.15));
    yield* this.#shorten(firstWidth);
    return { line: this.#best, optimal: this.#optimal };
  }
}

/** A single row or column can only be turned round, so every turn is tried, the shortest first. */
function turnRound(puzzle: Puzzle): Outcome {
  const moves = [...puzzle.paths.keys()].filter((move) => puzzle.paths[move].length > 1);
  for (let count = 1; count * 2 <= puzzle.area; count++) {
    const line = moves.map((move) => Array<number>(count).fill(move)).find((one) => puzzle.wins(puzzle.after(one)));
    if (line) return { line, optimal: true };
  }
  return { obstacle: 'loops.fixed-order' };
}

/** The fewest shifts that win, or as few as the budget allows. */
export function* shortestWin(puzzle: Puzzle, context: SearchContext, known: readonly Line[] = []): Search<Outcome> {
  if (puzzle.wins(puzzle.start)) return { line: [], optimal: true };
  const obstacle = findObstacle(puzzle);
  if (obstacle) return { obstacle };
  if (puzzle.layout.width === 1 || puzzle.layout.height === 1) return turnRound(puzzle);
  return yield* new WinSearch(puzzle, context).run(known);
}
