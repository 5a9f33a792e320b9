import type { CommonState } from './level.ts';
import type { Save } from './session.ts';
import type { Goal } from './solver.ts';

/** What a game's rules mean for a player's standing: what counts as help, and what a result is measured against. */
export interface Terms<State extends CommonState = CommonState> {
  /** Whether undo counts as help, as where it shows chance in advance. It always does against a clock. */
  undoIsHelp?(state: State): boolean;
  /** Whether playing this legal move counts as help, as a free shuffle or a booster does. */
  moveIsHelp?(state: State, move: string): boolean;
  /** Whether a game that is `over` only waits for a move that is part of it, such as a shuffle, and so has no result yet. */
  isStuck?(state: State): boolean;
  /** Whether a game that has ended can be carried on with something that the player owns, such as a booster. */
  canGoOn?(state: State, attempt: { readonly id: string; readonly save: Save }): boolean;
  /** What the par of a board is: the solver's `score`, or its fewest moves to `clear` it. */
  par?(start: State): Goal | undefined;
  /** Whether a board is played again and again for different solutions, so that knowing one is no help. */
  isCollected?(start: State): boolean;
}
