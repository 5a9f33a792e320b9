import { isClockMove } from '../core/clock.ts';
import type { Status } from '../core/game.ts';
import type { Save } from '../core/session.ts';
import type { WinningLine } from './lines.ts';

/** Where a game came from. */
export type Origin =
  /** `settings` is there for a custom game. */
  | { readonly kind: 'free'; readonly preset: string; readonly settings?: Readonly<Record<string, string>> }
  /** `pack` is the id of a pack that was handed out. Without it the level is of the game's own course. */
  | { readonly kind: 'course'; readonly level: string; readonly pack?: string }
  | { readonly kind: 'daily'; readonly date: string }
  /** An opened board. `key` is a hash of its text and of any moves that came with it. */
  | { readonly kind: 'opened'; readonly key: string };

/**
 * Why a game counts as helped: a `hint`; the “Can I still win?” `light`; an `undo` that gives something away; a `move`
 * that the game's terms call help; the `solver` was watched or its review read; moves came `given` with the board; the
 * board was `known` from a helped attempt; or a reason that went `unrecorded` in the first version of saves.
 */
export const HELP_REASONS = ['hint', 'light', 'undo', 'move', 'solver', 'given', 'known', 'unrecorded'] as const;

export type HelpReason = (typeof HELP_REASONS)[number];

/** What a collection of solutions said of a finished board. */
export interface Recorded {
  readonly kind: 'new' | 'repeat' | 'mirror';
  readonly pattern: string;
}

/** An attempt as plain JSON. Only `Attempt` makes one. Lines of moves run from the start, without clock moves. */
export interface AttemptRecord {
  readonly id: string;
  readonly origin: Origin;
  readonly save: Save;
  /** These four follow from the rest, and are written out so that a list of games needs no rules. */
  readonly status: Status;
  readonly score: number;
  readonly helped: boolean;
  readonly isStuck?: boolean;

  /** The deal's own winning line. */
  readonly solution?: readonly string[];
  /** The winning lines that searches have found, the latest first. */
  readonly lines: readonly WinningLine[];
  /** The line of the latest hint, which need not win. */
  readonly plan?: readonly string[];

  readonly help: readonly HelpReason[];
  /** How many hints were paid for, and a hash of the moves that led to each of the latest. */
  readonly hints: number;
  readonly paidAt: readonly number[];
  /** Whether it was reviewed or watched solved, after which going on, going back or starting again is help. */
  readonly sawSolver?: boolean;
  /** Whether a hint said that it was lost, after which going back is help. */
  readonly wasWarned?: boolean;

  /** Play time in milliseconds. */
  readonly elapsed: number;
  readonly paused?: boolean;
  /** When it was dealt, and when the player made a first move. */
  readonly dealt: number;
  readonly started?: number;
  /** The date that it counts for, which the first move fixes. */
  readonly day?: string;
  /** When it became the current game of its slot, when its moves last changed (0 for never), and when anything did. */
  readonly opened: number;
  readonly played: number;
  readonly updated: number;

  /** The game that this one took the place of, which Undo brings back. */
  readonly replaced?: string;
  /** The played game that was current in its slot when it was opened; empty for none. */
  readonly follows?: string;
  /** Whether it began as a finished board with a piece taken off. It is then no game of its own, and has no result. */
  readonly isCarriedOn?: boolean;
  readonly extra: {
    /** The solver's par. */
    readonly par?: number;
    /** What the notebook said of the finished board: `null` until it has answered. */
    readonly recorded?: Recorded | null;
    /** The words that the player put with a wrong partner. */
    readonly missed?: readonly string[];
    /** The code of a friend's game on this board, which is shown at the end. */
    readonly challenge?: string;
  };
}

/** Whether no move was ever made in it. */
export const isUntouched = ({ save }: Pick<AttemptRecord, 'save'>): boolean =>
  save.moves.every(isClockMove) && save.undone.every(isClockMove);

/** Whether it has yet to end. A board that waits for a shuffle has not ended. */
export const isUnderWay = ({ status, isStuck }: AttemptRecord): boolean => status === 'playing' || isStuck === true;

/** Of two copies of one attempt, whether the first is further on. Merely looking at a game does not outrank a move. */
export const isLater = (a: AttemptRecord, b: AttemptRecord): boolean =>
  (a.played - b.played || a.updated - b.updated) > 0;

/** Whether the player was shown how this board goes, which no new attempt at it can make them forget. */
export const knowsBoard = ({ help, sawSolver }: AttemptRecord): boolean =>
  sawSolver === true || help.some((reason) => reason !== 'undo' && reason !== 'move');

/** Every line that is known to win, the deal's own last. */
export function linesOf({ lines, solution, origin }: AttemptRecord): readonly WinningLine[] {
  // Every level can be won from its start, even one that comes without its line.
  return solution || origin.kind === 'course' ? [...lines, { from: 0, moves: solution ?? [] }] : lines;
}
