import { checkContext, checkSolver } from './arguments.ts';
import { isClockMove } from './clock.ts';
import { checkQuestion } from './define-solver.ts';
import { whyLost } from './explain.ts';
import { advance } from './game.ts';
import { freeMove, type Grade, type Measure } from './judge.ts';
import type { CommonState } from './level.ts';
import { type PlayedGame, type Positions, playThrough } from './played.ts';
import { Prospects } from './prospects.ts';
import { commonReason, estimated } from './reason.ts';
import { type Search, type SearchContext, shareOf, silently } from './search.ts';
import type { Goal, Solver } from './solver.ts';
import { survey } from './survey.ts';

/** What a game is graded against. */
export interface GradeOptions {
  /** What it was played for. By default, the game's own aim. */
  readonly goal?: Goal;
  /** A good line from the start, if one is known. No grade then assumes that less was possible. */
  readonly plan?: readonly string[];
}

/** The grades of a played game. */
export interface Grading {
  /** The unit of the costs. */
  readonly measure: Measure;
  /** One for each move, in order. A clock move costs nothing unless time runs out with it. */
  readonly grades: readonly Grade[];
}

type Work = Generator<true | undefined, void, void>;

/** The parts of the budget for the wins of a game that is played for points, and for all the searches of lines. */
const [WINS_SHARE, LINES_SHARE] = [0.15, 0.92];
/** A game with chance is estimated roughly at first, so that every move soon has a grade. */
const EFFORTS = [0.1, 1];
/** The part of the best score that a move must cost to be a mistake, if that is proved and if it is not. */
const [PROVED_SLIP, LIKELY_SLIP] = [0.02, 0.05];
const MOST_REASONS = 24;
const MOST_CHOICES = 40;

/** How many of a position's moves keep the win, if they are few and each is decided in time. */
function* countChoices<State extends CommonState>(
  solver: Solver<State>,
  state: State,
  context: SearchContext,
): Generator<undefined, Grade['choices'], void> {
  const { game } = solver;
  const moves = game.legalMoves(state).filter((move) => !solver.revives?.(state, move));
  if (moves.length > MOST_CHOICES) return undefined;
  let kept = 0;
  for (const move of moves) {
    const { result } = yield* silently(solver.solve(advance(game, state, move), { goal: 'clear' }, context));
    if (result === 'solved') kept++;
    else if (result !== 'unsolvable' || context.spent() >= 1) return undefined;
  }
  return { all: moves.length, kept };
}

/** Grades the moves of one game, and holds what the searches found on the way. */
export class Grader<State extends CommonState> {
  readonly measure: Measure;
  readonly hasChance: boolean;
  /** The lines that the grades rest on, in a game without chance. */
  readonly lines: Prospects<State> | undefined;
  /** Which positions can be won, in a game that has a win. */
  readonly wins: Prospects<State> | undefined;
  /** The grades that are finished, by turn. */
  readonly #finished: Grade[] = [];
  readonly #solver: Solver<State>;
  readonly #positions: Positions<State>;
  readonly #goal: Goal;

  constructor(solver: Solver<State>, positions: Positions<State>, goal: Goal | undefined) {
    const { judge } = solver;
    const start = positions.stateAt(0);
    const isOpenEnded = solver.isOpenEnded?.(start) ?? false;
    this.#solver = solver;
    this.#positions = positions;
    this.#goal = isOpenEnded ? 'score' : (goal ?? solver.defaultGoal(start));
    const usual = isOpenEnded ? 'none' : this.#goal === 'clear' ? 'win' : 'points';
    this.measure = judge?.measure?.(start, this.#goal) ?? usual;
    this.hasChance = judge?.hasChance?.(start) ?? false;
    // Where nothing is left to chance, the chance of winning is 1 or 0.
    const worth = this.measure === 'chance' ? 'win' : this.measure;
    this.lines = this.hasChance || worth === 'none' ? undefined : new Prospects(solver, positions, worth);
    const isForWin = this.lines && worth !== 'points';
    this.wins = isForWin ? this.lines : isOpenEnded ? undefined : new Prospects(solver, positions, 'win');
  }

  get grading(): Grading {
    const { moves, turns } = this.#positions;
    const grades = moves.map((move) => freeMove(move));
    turns.forEach(({ count }, turn) => {
      grades[count] = this.#finished[turn] ?? this.#gradeOf(turn);
    });
    return { measure: this.measure, grades };
  }

  /** It yields `true` when there may be news. */
  *run(plan: readonly string[] | undefined, context: SearchContext): Work {
    const { lines, wins } = this;
    if (this.hasChance) return yield* this.#estimate(context);
    if (!lines) return;
    const searching = shareOf(context, LINES_SHARE);
    if (plan) yield* lines.offer(0, plan, searching);
    if (wins && wins !== lines) {
      if (plan) yield* wins.offer(0, plan, searching);
      yield* survey(lines, shareOf(searching, 1 - WINS_SHARE));
      for (const at of lines.low.keys()) {
        // Where a line is new, it may clear the board.
        if (lines.low[at] !== lines.low[at + 1]) yield* wins.offer(at, lines.lineAt(at) ?? [], searching);
      }
    }
    yield* survey(wins ?? lines, shareOf(searching, 1));
    yield* this.#explain(lines, context);
  }

  *#estimate(context: SearchContext): Work {
    const { judge } = this.#solver;
    const positions = this.#positions;
    for (const effort of EFFORTS) {
      for (const [turn, { move }] of positions.turns.entries()) {
        const search = judge?.estimate?.(positions.stateAt(turn), move, this.#goal, effort);
        if (!search) return;
        let slice = search.next();
        for (; !slice.done; slice = search.next()) {
          yield;
          if (context.spent() >= 1) return;
        }
        this.#finished[turn] = slice.value;
        yield true;
      }
    }
  }

  #gradeOf(turn: number): Grade {
    const { lines, wins } = this;
    const { move } = this.#positions.turns[turn];
    const pending = { ...freeMove(move, false), pending: true };
    if (!lines) return this.measure === 'none' ? freeMove(move) : pending;
    const { low, high, worth, searches } = lines;
    // Without a line before the move there is nothing to lose, and a lost win costs 1.
    const fall = (before: number, after: number): number =>
      before <= after ? 0 : after === -Infinity ? 1 : before - after;
    const isSought = (at: number): boolean => low[at] > -Infinity || lines.isSettled(at) || searches[at] > 0;
    const cost = fall(low[turn], low[turn + 1]);
    const isBounded = worth === 'win' || high[turn] < Infinity;
    const exact = isBounded && fall(low[turn], high[turn + 1]) === fall(high[turn], low[turn + 1]);
    if (!exact && !(isSought(turn) && isSought(turn + 1))) return pending;
    if (!exact && worth !== 'win' && low[turn + 1] === -Infinity) return pending;
    if (worth === 'win' && high[turn] === -Infinity) return { ...freeMove(move), wasLost: true };
    const losesWin = wins?.losesWin(turn) && { losesWin: true };
    const line = cost > 0 && lines.lineAt(turn);
    if (!line) return { ...freeMove(move, exact), ...losesWin };
    const least = {
      win: exact ? 1 : Infinity,
      moves: exact ? 1 : 2,
      points: losesWin ? 1 : Math.max(Math.abs(low[turn]) * (exact ? PROVED_SLIP : LIKELY_SLIP), exact ? 1 : 10),
    }[worth];
    const mistake = cost >= least;
    return { move, cost, exact, best: line[0], mistake, ...losesWin, ...(mistake && { line }) };
  }

  /** Gives the costliest mistakes their reasons. */
  *#explain(lines: Prospects<State>, context: SearchContext): Work {
    const solver = this.#solver;
    const mistakes = this.#positions.turns
      .map((_, turn) => ({ turn, grade: this.#gradeOf(turn) }))
      .filter(({ grade }) => grade.mistake || grade.losesWin)
      .sort((a, b) => b.grade.cost - a.grade.cost);
    for (const [rank, { turn, grade }] of mistakes.entries()) {
      if (rank >= MOST_REASONS && context.spent() >= 1) return;
      const state = this.#positions.stateAt(turn);
      const slip = { state, grade, better: grade.line ?? [], rest: lines.lineAt(turn + 1) ?? [] };
      const reason = grade.losesWin
        ? yield* silently(whyLost(solver, advance(solver.game, state, grade.move), shareOf(context, 0.5)))
        : (solver.judge?.whyCostly?.(slip) ??
          estimated(commonReason('coach.fewer-points', [], { points: grade.cost }), grade.exact));
      const isChoice = grade.losesWin && !isClockMove(grade.move);
      const choices = isChoice && (yield* countChoices(solver, state, shareOf(context, 0.3)));
      this.#finished[turn] = { ...grade, reason, ...(choices && { choices }) };
      yield true;
    }
  }
}

/** Runs some work as a search, which reports what `answer` gives whenever the work has news. */
export function* reporting<Answer>(work: Work, answer: () => Answer): Search<Answer> {
  yield { best: answer() };
  for (const hasNews of work) yield hasNews && { best: answer() };
  return answer();
}

/** Checks a question about a played game, and plays the game through. */
export function* graderOf<State extends CommonState>(
  solver: Solver<State>,
  played: PlayedGame & GradeOptions,
  context: SearchContext,
): Generator<undefined, { grader: Grader<State>; positions: Positions<State> }, void> {
  checkSolver(solver);
  checkContext(context);
  const positions = yield* playThrough(solver, played);
  checkQuestion(solver, positions.stateAt(0), { goal: played.goal, plan: played.plan }, context);
  return { grader: new Grader(solver, positions, played.goal), positions };
}

/**
 * Searches for what each move of a played game cost, and why. To ask whether one move is as good as the best, give
 * its position as the board. Give it a budget: a search for the best score seldom ends by itself.
 */
export function* gradeGame<State extends CommonState>(
  solver: Solver<State>,
  played: PlayedGame & GradeOptions,
  context: SearchContext,
): Search<Grading> {
  const { grader } = yield* graderOf(solver, played, context);
  return yield* reporting(grader.run(played.plan, context), () => grader.grading);
}
