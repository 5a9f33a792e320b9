import type { Chance } from './chance.ts';
import type { CommonState } from './level.ts';
import type { Reason } from './reason.ts';
import type { Search, SearchContext } from './search.ts';
import type { Goal, Hint } from './solver.ts';

/**
 * What the cost of a move is counted in: 1 for the `win` that it loses, `points` of the final score, `moves` that the
 * whole game now needs more, or the fall in the `chance` of winning, from 0 to 1. With `none`, nothing is at stake.
 */
export type Measure = 'win' | 'points' | 'moves' | 'chance' | 'none';

/** What one move cost, beside the best. */
export interface Grade {
  /** The move, as it was played. */
  readonly move: string;
  /** 0 for a best move. The unit is the game's `Measure`. */
  readonly cost: number;
  /** Whether the cost is proved. */
  readonly exact: boolean;
  /** A best move in its place: the move itself, if it cost nothing. */
  readonly best: string;
  /** Whether the cost is large and sure enough to learn from. Any other move counts as being as good as the best. */
  readonly mistake: boolean;
  /** Set if it is proved that a win was there before the move, and none after it. */
  readonly losesWin?: boolean;
  /** Set where only the win counts, and it is proved to have been gone before the move. */
  readonly wasLost?: boolean;
  /** With `losesWin`, where the moves are few and each was decided: how many there were, and how many kept the win. */
  readonly choices?: { readonly all: number; readonly kept: number };
  /** Why it is a mistake. The cells are those of the position before the move, or after it with `losesWin`. */
  readonly reason?: Reason;
  /** For a mistake in a game without chance: the best line from the position before it, which begins with `best`. */
  readonly line?: readonly string[];
  /** Set if the search has not reached this move. Its cost then stands at 0. */
  readonly pending?: boolean;
}

/** The grade of a move that cost nothing. */
export const freeMove = (move: string, exact = true): Grade => ({ move, cost: 0, exact, best: move, mistake: false });

/** A move that cost something, with the best lines that are known from before it and from after it. */
export interface Slip<State> {
  /** The position before the move. */
  readonly state: State;
  /** Its grade, which has no reason yet. */
  readonly grade: Grade;
  /** The best line from `state`. */
  readonly better: readonly string[];
  /** The best line after the move. */
  readonly rest: readonly string[];
}

/** The part of a solver that explains positions and moves. Whatever is left out gets a general answer. */
export interface Judge<State extends CommonState = CommonState> {
  /** What a move costs in a game played for this goal. By default `win` for `clear`, and `points` for `score`. */
  measure?(state: State, goal: Goal): Measure;
  /** Whether what a move brings depends on chance that the player cannot see. `estimate` then grades the moves. */
  hasChance?(state: State): boolean;
  /** Grades a move from what the player sees. The same position and `effort`, from 0 to 1, give the same grade. */
  estimate?(state: State, move: string, goal: Goal, effort: number): Search<Grade>;
  /** A line like this one, which was good before `move`, to try after it. */
  carry?(state: State, move: string, line: readonly string[]): readonly string[];
  /** The simplest reason why a position cannot be won. It is asked only once that is proved. */
  whyLost?(state: State, context: SearchContext): Search<Reason | undefined>;
  /** Why a move cost what it did, where it did not lose the win. */
  whyCostly?(slip: Slip<State>): Reason | undefined;
  /** Adds to a hint its `reason` and where to `look`. It may put first a move of the line that is simpler to explain. */
  explain?(state: State, hint: Hint, goal: Goal | undefined, context: SearchContext): Search<Hint>;
}

/** The part of a solver that makes positions to practise on. */
export interface Drills<State extends CommonState = CommonState> {
  /** A short position, harder at each `level` from 1 to 10. It is used only if it can be won and holds a trap. */
  deal(level: number, chance: Chance): State;
  /** How good a move looks to a beginner, beside the others. The most appealing one is the trap. */
  appeal(state: State, move: string): number;
}
