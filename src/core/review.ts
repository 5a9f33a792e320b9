import { turnsOf } from './clock.ts';
import type { CommonState } from './level.ts';
import { asMove, checkMoveCount, tryReplay } from './replay.ts';
import { type Progress, type Search, type SearchContext, shareOf, within } from './search.ts';
import { Session } from './session.ts';
import type { Solution, Solver } from './solver.ts';

/** A game as it was played. */
export interface PlayedGame {
  /** Board text of the start. */
  readonly board: string;
  /** The moves, with any clock moves. A review's numbers count them all. */
  readonly moves: readonly string[];
}

/** What a solver makes of a played game. */
export interface Review {
  /**
   * `kept`: the game was won, or still can be. `lost`: one move threw the win away. `hopeless`: there never was one.
   * Each is proved; `unknown` is what is left when the budget ends, and the verdict where there is no win to be had.
   */
  readonly verdict: 'kept' | 'lost' | 'hopeless' | 'unknown';
  /** The number, from 1, of the move that threw the win away; of the last such move, if the win came back between. */
  readonly lostAt: number | null;
  /** A move in its place that kept the win. */
  readonly better: string | null;
  /** The latest position known to be winnable, as a count of moves, and a line that wins from it. */
  readonly lastWin: { readonly after: number; readonly moves: readonly string[] } | null;
  /** Whether the game is one that nobody wins, being played for points or for its own sake. */
  readonly openEnded: boolean;
  /** The player's score. */
  readonly score: number;
  /** In a game played for score, the solver's own game from the same start. An endless one gets as many turns. */
  readonly par: { readonly score: number; readonly moves: readonly string[] } | null;
}

type Finding = Pick<Review, 'verdict' | 'lostAt' | 'better' | 'lastWin'>;
type Work<Result> = Generator<Progress<Finding> | undefined, Result, void>;

/**
 * A run of positions, as counts of moves, with no reviving move between them: so its winnable positions all come
 * before its dead ones. Those from `first` to `won` are known to be winnable, and those from `dead` to `last` dead.
 */
interface Stretch {
  readonly first: number;
  readonly last: number;
  won: number;
  dead: number;
  /** A line that wins from position `won`. */
  line?: readonly string[];
}

const UNKNOWN: Finding = { verdict: 'unknown', lostAt: null, better: null, lastWin: null };
/** The share of the budget that a position gets at first, and its growth once only hard positions are left. */
const FIRST_ALLOWANCE = 1 / 32;
const ALLOWANCE_GROWTH = 4;
/** In a game played for score, the verdict may use this much of the budget, and the solver's own game the rest. */
const VERDICT_SHARE = 0.6;
const MOVES_PER_SLICE = 8;

/** Plays the moves into the session, and gives the counts of moves at which stretches begin. */
function* playThrough<State extends CommonState>(
  solver: Solver<State>,
  session: Session<State>,
  moves: readonly string[],
): Generator<undefined, number[], void> {
  checkMoveCount(moves);
  const starts = [0];
  for (const [index, move] of moves.entries()) {
    const before = session.state;
    asMove(index, () => session.play(move));
    if (solver.revives?.(before, move)) starts.push(index + 1);
    if ((index + 1) % MOVES_PER_SLICE === 0) yield;
  }
  return starts;
}

/** Whether a line wins with no reviving move. One that lifts a misplaced piece does not show that it was well placed. */
function winsOutright<State extends CommonState>(
  solver: Solver<State>,
  start: State,
  line: readonly string[],
): boolean {
  let state = start;
  for (const move of line) {
    const next: State | undefined = tryReplay(solver.game, state, [move]);
    if (!next || solver.revives?.(state, move)) return false;
    state = next;
  }
  return solver.game.status(state) === 'won';
}

/** The position that tells the most: the last, and then the middle of the wider gap beside those found too hard. */
function nextProbe({ last, won, dead }: Stretch, tooHard: readonly number[]): number | undefined {
  if (dead > last && !tooHard.includes(last)) return last;
  const between = tooHard.filter((count) => count > won && count < dead);
  const early = [won, Math.min(dead, ...between)];
  const late = [Math.max(won, ...between), dead];
  const [from, to] = early[1] - early[0] > late[1] - late[0] ? early : late;
  return to - from > 1 ? Math.ceil((from + to) / 2) : undefined;
}

/** Finds where a played game's winnable positions end. */
class Inquest<State extends CommonState> {
  readonly #moves: readonly string[];

  constructor(
    private readonly solver: Solver<State>,
    private readonly session: Session<State>,
    private readonly context: SearchContext,
  ) {
    this.#moves = session.moves;
  }

  /** Works back from the end, since only the last win that was thrown away counts. */
  *find(starts: readonly number[]): Search<Finding> {
    let last = this.#moves.length;
    for (const first of starts.toReversed()) {
      const stretch: Stretch = { first, last, won: first - 1, dead: last + 1 };
      yield* this.#narrow(stretch);
      const finding = this.#findingOf(stretch);
      if (finding.lastWin || stretch.dead > first) return finding;
      last = first - 1;
    }
    return { ...UNKNOWN, verdict: 'hopeless' };
  }

  #findingOf({ won, dead, line }: Stretch): Finding {
    if (!line) return UNKNOWN;
    const lastWin = { after: won, moves: line };
    if (won === this.#moves.length) return { ...UNKNOWN, verdict: 'kept', lastWin };
    return dead === won + 1 ? { verdict: 'lost', lostAt: dead, better: line[0], lastWin } : { ...UNKNOWN, lastWin };
  }

  /** Bisects. A hard position is left until its neighbours, which may settle it, have had the same allowance. */
  *#narrow(stretch: Stretch): Work<void> {
    let allowance = FIRST_ALLOWANCE;
    let tooHard: number[] = [];
    // The last position is looked at even without a budget, as the rules alone may decide it.
    for (let isFirst = true; stretch.dead - stretch.won > 1 && (isFirst || this.context.spent() < 1); isFirst = false) {
      const count = nextProbe(stretch, tooHard);
      if (count === undefined) {
        if (allowance >= 1) return;
        allowance *= ALLOWANCE_GROWTH;
        tooHard = [];
        continue;
      }
      const isDecisive = stretch.first === 0 && stretch.dead - stretch.won === 2;
      const share = isDecisive ? 1 : Math.min(allowance / (1 - this.context.spent()), 1);
      if (!(yield* this.#decide(stretch, count, shareOf(this.context, share)))) tooHard.push(count);
      yield { best: this.#findingOf(stretch) };
    }
  }

  *#decide(stretch: Stretch, count: number, context: SearchContext): Work<boolean> {
    const { solver } = this;
    const state = this.session.stateAfter(count);
    const status = solver.game.status(state);
    const { result, moves } =
      status === 'playing'
        ? yield* within<Solution, Finding>(solver.solve(state, { goal: 'clear' }, context))
        : { result: status === 'won' ? 'solved' : 'unsolvable', moves: [] };
    if (result === 'unsolvable') stretch.dead = count;
    else if (result === 'solved' && winsOutright(solver, state, moves))
      yield* this.#carry(stretch, count, state, moves);
    else return false;
    return true;
  }

  /** Notes a winning line, and follows the player for as long as it still wins without the moves that they made. */
  *#carry(stretch: Stretch, count: number, start: State, line: readonly string[]): Work<void> {
    const { game } = this.solver;
    stretch.won = count;
    stretch.line = line;
    for (let state = start; stretch.won + 1 < stretch.dead && this.context.spent() < 1; stretch.won++) {
      const move = this.#moves[stretch.won];
      const place: number = stretch.line.indexOf(move);
      const rest: readonly string[] = place < 0 ? stretch.line : stretch.line.toSpliced(place, 1);
      state = game.apply(state, move).state;
      if (place !== 0 && !winsOutright(this.solver, state, rest)) return;
      stretch.line = rest;
      yield;
    }
  }
}

/** The solver's line with its score. One that leaves the game going is cut to the player's number of turns. */
function parOf<State extends CommonState>(
  { game }: Solver<State>,
  start: State,
  line: readonly string[],
  turns: number,
): Review['par'] {
  let state = start;
  let cutScore = start.score;
  line.forEach((move, index) => {
    state = game.apply(state, move).state;
    if (index < turns) cutScore = state.score;
  });
  const isCut = turns > 0 && game.status(state) === 'playing';
  return isCut ? { score: cutScore, moves: line.slice(0, turns) } : { score: state.score, moves: line };
}

/**
 * Searches for the move that lost a game and, where it is played for score, for a score to set beside the player's.
 * Give it a budget: a search for the best score seldom ends by itself. An illegal move throws with its `moveNumber`.
 */
export function* reviewGame<State extends CommonState>(
  solver: Solver<State>,
  { board, moves }: PlayedGame,
  context: SearchContext,
): Search<Review> {
  const session = new Session(solver.game, board);
  const start = session.state;
  const starts = yield* playThrough(solver, session, moves);
  const openEnded = solver.isOpenEnded?.(start) ?? false;
  const isForScore = solver.defaultGoal(start) === 'score';
  const reviewOf = (finding: Finding): Review => ({ ...finding, openEnded, score: session.score, par: null });

  yield { best: reviewOf(UNKNOWN) };
  const inquest = new Inquest(solver, session, shareOf(context, isForScore ? VERDICT_SHARE : 1));
  const review = reviewOf(openEnded ? UNKNOWN : yield* within(inquest.find(starts), reviewOf));
  if (!isForScore) return review;

  yield { best: review };
  const best = yield* within<Solution, Review>(solver.solve(start, { goal: 'score' }, shareOf(context, 1)));
  const turns = turnsOf(moves).length;
  return best.moves.length > 0 ? { ...review, par: parOf(solver, start, best.moves, turns) } : review;
}
