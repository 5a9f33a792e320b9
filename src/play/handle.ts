import type { ReadonlySignal } from '@preact/signals';
import type { AttemptRecord } from '../attempt/record.ts';
import type { Scene } from '../board/scene.ts';
import type { GameEvent, Status } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { CommonState } from '../core/level.ts';
import type { Hint } from '../core/solver.ts';
import type { Venue } from '../ui/venue.ts';

/** A sentence under the board, until the next move. */
export interface Notice {
  readonly text: string;
  readonly tone?: 'bad';
}

/** What a view may see of the hints, and ask of them. */
export interface HintHandle {
  /** The hint that is being given, and its step that is on show. A move takes them away. */
  readonly found: ReadonlySignal<Hint | undefined>;
  readonly step: ReadonlySignal<{ readonly name: string } | undefined>;
  /** The same hint, from the step that gives its move. */
  readonly hint: ReadonlySignal<Hint | undefined>;
  readonly thinking: ReadonlySignal<boolean>;
  ask(): Promise<void>;
  dismiss(): void;
}

/** What a view is given of a game in play: it can read how things stand, and act as the player would. */
export interface Handle<State extends CommonState = CommonState, Event extends GameEvent = GameEvent> {
  /** Where the game is shown: its language, sound, announcements and preferences. */
  readonly venue: Venue;
  readonly scene: Scene<State, Event>;
  readonly coach: HintHandle;
  /** The position. It is final even while tiles still move. */
  readonly state: ReadonlySignal<State>;
  readonly status: ReadonlySignal<Status>;
  readonly record: ReadonlySignal<Pick<AttemptRecord, 'id' | 'origin' | 'save' | 'extra'>>;
  /** How many moves the player has made, without clock moves. */
  readonly turns: ReadonlySignal<number>;
  /** Those moves as one text. It changes when the tiles do, and not when time passes. */
  readonly line: ReadonlySignal<string>;
  readonly par: ReadonlySignal<number | undefined>;
  readonly paused: ReadonlySignal<boolean>;
  /** Whether the game goes on and the player has it before them. */
  readonly isLive: ReadonlySignal<boolean>;
  readonly isTimed: boolean;
  readonly notice: ReadonlySignal<Notice | undefined>;
  /** The moves that a level's lesson points out, until the first move. */
  readonly taughtMoves: readonly string[];

  /** Plays a move: it is kept, then shown. An illegal one wiggles `cells`, says why, and gives false. */
  move(move: string, cells?: readonly Cell[]): boolean;
  /** Says no, with a wiggle and the reason. */
  refuse(text: string, cells?: readonly Cell[]): void;
  /** Shows and announces a sentence; without one, takes the last away. */
  say(text?: string, tone?: 'bad'): void;
  togglePause(): void;
  /** Remembers what the player got wrong, in the record's `extra.missed`. */
  noteMissed(names: readonly string[]): void;
  /** Passes on moves that are known to win from here, for later hints. */
  learnLine(moves: readonly string[]): void;
  /** Leaves a finished game as it is, and plays on from this board text. */
  carryOn(board: string): void;
}
