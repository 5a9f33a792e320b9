import type { Params } from './errors.ts';
import type { Game } from './game.ts';
import type { Drills, Judge } from './judge.ts';
import type { CommonState, Level } from './level.ts';
import type { PlayedGame } from './played.ts';
import type { Reason } from './reason.ts';
import type { Search, SearchContext } from './search.ts';

/** What to aim for: `clear` is any win, `score` the most points. */
export type Goal = 'clear' | 'score';

/** A sentence as a code with parameters, to be worded by whoever shows it. */
export interface Note {
  readonly code: string;
  readonly params?: Params;
}

/** A solver's answer. */
export interface Solution {
  /**
   * `solved`: the moves win. `best`: the best score found. `unsolvable`: proved. `unknown`: the budget ran out.
   * `next`: only with `blind`, the one move that seems best.
   */
  readonly result: 'solved' | 'best' | 'unsolvable' | 'unknown' | 'next';
  /** The line found; empty if there is none. */
  readonly moves: readonly string[];
  /** The score after the moves. */
  readonly score: number;
  /** True only when it is proved that no line is better. */
  readonly optimal: boolean;
  /** Why there is no solution, when that is simple to say, or what a `next` move surely does. `text` is the English wording. */
  readonly reason?: Note & { readonly text: string };
  /** Only with `known`: good lines unlike the best, from which a later search can gain. */
  readonly others?: readonly (readonly string[])[];
}

/** What to solve for. */
export interface SolveOptions {
  /** By default, the game's own aim. */
  readonly goal?: Goal;
  /** For a board of Sweets from elsewhere, whose refills do not follow from our seed: gives only the `next` move. */
  readonly blind?: boolean;
  /** Lines to start from, such as earlier answers. The answer is never worse than they are. Illegal ones are passed over. */
  readonly known?: readonly (readonly string[])[];
}

/** What a hint may build on. */
export interface HintOptions<Extra = unknown> extends Pick<SolveOptions, 'goal'> {
  /** A line that was good earlier in this game: the deal's own, or the last hint's. */
  readonly plan?: readonly string[];
  /** What is left of the deal’s own winning line, which may still win when the plan does not. */
  readonly dealt?: readonly string[];
  /** The game that led to the position. At a dead end, `explainHint` finds the move in it that lost the win. */
  readonly played?: PlayedGame;
  /** Whatever else this game's hints take, as plain JSON. */
  readonly extra?: Extra;
}

/** Advice on the next move. */
export interface Hint {
  /** `winning`: on a line that wins. `guess`: the best found. `lost`: it is proved that no line wins. */
  readonly kind: 'winning' | 'guess' | 'lost';
  /** The advised move and the line that follows it; empty if there is nothing to advise. */
  readonly moves: readonly string[];
  /** More about the advice. */
  readonly note?: Note;
  /** From `explainHint`: why the move is good, or why the position is lost. */
  readonly reason?: Reason;
  /** From `explainHint`: cells, each as `x,y`, that show where to look without giving the move away. */
  readonly look?: readonly string[];
  /** From `explainHint`, at a dead end: the move that lost the win. */
  readonly culprit?: Culprit;
}

/** The move of a played game that lost its win. */
export interface Culprit {
  /** Its number, from 1. Clock moves are counted. */
  readonly number: number;
  /** The move, as it was played. */
  readonly move: string;
  /** A line that wins from the position before it. */
  readonly line: readonly string[];
}

/** A job that a host can run for a game. Its input and answer are plain data, since they cross threads. */
export interface Task<Input = never, Answer = unknown> {
  /** Does this thread's share of the job. */
  run(input: Input, context: SearchContext): Search<Answer>;
  /** Joins the answers of several threads. A task without it runs on one. */
  merge?(answers: readonly Answer[], input: Input): Answer;
  /** Whether one thread's answer makes the others needless. */
  settles?(answer: Answer, input: Input): boolean;
}

/** The searches of one game. `Extra` is what its hints take besides the usual, and `Assessment` what `assess` gives. */
export interface Solver<State extends CommonState = CommonState, Extra = unknown, Assessment = unknown> {
  /** The rules that it solves. */
  readonly game: Game<State>;
  /** What a position is played for when no goal is given. */
  defaultGoal(state: State): Goal;
  /** Looks for a win, or for the best score. */
  solve(state: State, options: SolveOptions, context: SearchContext): Search<Solution>;
  /** Whether `solve` goes on after a win, to find a shorter one. */
  readonly shortens?: boolean;
  /** Advises a move. Without it, hints follow the plan while that wins, and otherwise `solve`. */
  hint?(state: State, options: HintOptions<Extra>, context: SearchContext): Search<Hint>;
  /** Whether a move is of a kind that `solve` never plays, such as a shuffle, and so may make a dead position winnable. */
  revives?(state: State, move: string): boolean;
  /** Whether a position belongs to a game that has no win, only points or play itself. */
  isOpenEnded?(state: State): boolean;
  /** Says what a level is like, where `solve` does not say enough. The answer is plain data. */
  assess?(level: Level, context: SearchContext): Search<Assessment>;
  /** Explains positions and moves, for `explainHint` and `gradeGame`. */
  readonly judge?: Judge<State>;
  /** Makes positions for the app's Practice. */
  readonly drills?: Drills<State>;
  /** The game's further jobs, by name. */
  readonly tasks?: Readonly<Record<string, Task>>;
}
