import type { Cell } from '../../core/grid.ts';
import type { CommonState } from '../../core/level.ts';

/** A ball. It keeps its `id` from the start of a game until it is removed. */
export interface Ball {
  readonly id: number;
  /** From 0 to 9. */
  readonly colour: number;
}

/** How a game is scored. */
export interface Scoring {
  /** What a group of n scores: (n−2)², (n−1)², n(n−1), n², or 5n² in `popstar`. */
  readonly scoring: 'n-2' | 'n-1' | 'n(n-1)' | 'n^2' | 'popstar';
  /** Points for an empty board. In `popstar`, n < 10 balls left still earn this less 20n². */
  readonly bonus: number;
  /** With `colour`, each colour that has n > 2 balls left at the end costs (n−2)². */
  readonly penalty: 'colour' | 'none';
}

/** A position of SameGame. It is always settled. */
export interface SameGameState extends CommonState, Scoring {
  /** The cells row by row, from the top left; `undefined` is empty. */
  readonly balls: readonly (Ball | undefined)[];
  /** The least group that can be taken. It is absent for the usual 2. */
  readonly group?: number;
}

/** A ball in its cell. */
export interface PlacedBall extends Ball, Cell {}

/** A ball's straight way from one cell to another. */
export interface BallMove {
  readonly id: number;
  readonly from: Cell;
  readonly to: Cell;
}

/** The group that was played has gone. */
export interface RemovedEvent {
  readonly type: 'removed';
  /** The ball that the move named comes first. */
  readonly balls: readonly PlacedBall[];
  readonly points: number;
}

/** Balls dropped into the gaps (`fell`), or whole columns moved left (`closed`). */
export interface MovedEvent {
  readonly type: 'fell' | 'closed';
  readonly moves: readonly BallMove[];
}

/** No group is left. */
export interface EndedEvent {
  readonly type: 'ended';
  readonly status: 'won' | 'over';
  /** The bonus, or the penalty as a negative number. */
  readonly points: number;
}

/** What a move causes, in this order: `removed`, then `fell`, `closed` and `ended` where they happen. */
export type SameGameEvent = RemovedEvent | MovedEvent | EndedEvent;
