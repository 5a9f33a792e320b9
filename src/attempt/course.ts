import type { CommonState } from '../core/level.ts';

/** What a level's stars may depend on. */
export interface Standing<State extends CommonState = CommonState> {
  readonly state: State;
  /** The player's own moves, without the clock's. */
  readonly turns: readonly string[];
  readonly hints: number;
}

/** The rules that a course adds to its game's. */
export interface CourseRules<State extends CommonState = CommonState> {
  /** How many hints a level allows, where they are limited. */
  readonly hintLimit?: number;
  /** The stars, 1 to 3, for a level that stands won. */
  stars(standing: Standing<State>): number;
}
