import type { ReadonlySignal } from '@preact/signals';
import type { AttemptRecord } from '../attempt/record.ts';
import type { Scene } from '../board/scene.ts';
import type { GameEvent, Status } from '../core/game.ts';
import type { CommonState } from '../core/level.ts';
import type { Hint } from '../core/solver.ts';
import type { Venue } from '../ui/venue.ts';
import type { GameInPlay, Tip } from './contract.ts';

/** A sentence under the board, until the next move. */
export interface Notice {
  readonly text: string;
  readonly tone?: 'bad';
}

/** What a view may see of the hints, and ask of them. */
export interface HintHandle {
  /** The hint that is being given, and its step that is on show. A move takes them away. */
  readonly found: ReadonlySignal<Hint | undefined>;
  readonly step: ReadonlySignal<(Tip & { readonly name: string }) | undefined>;
  /** The same hint, from the step that gives its move. */
  readonly hint: ReadonlySignal<Hint | undefined>;
  readonly thinking: ReadonlySignal<boolean>;
  /** Whether the game gives any advice. A pack may turn it off. */
  readonly isOffered: boolean;
  /** Whether the player has “Can I still win?” switched on. */
  readonly lightOn: ReadonlySignal<boolean>;
  ask(): Promise<void>;
  dismiss(): void;
}

/** What a view is given of a game in play: it can read how things stand, and act as the player would. */
export interface Handle<State extends CommonState = CommonState, Event extends GameEvent = GameEvent>
  extends GameInPlay<State> {
  /** Where the game is shown: its language, sound, announcements and preferences. */
  readonly venue: Venue;
  readonly scene: Scene<State, Event>;
  readonly coach: HintHandle;
  readonly state: ReadonlySignal<State>;
  readonly status: ReadonlySignal<Status>;
  readonly record: ReadonlySignal<Pick<AttemptRecord, 'id' | 'origin' | 'save' | 'extra'>>;
  readonly turns: ReadonlySignal<number>;
  /** The player's moves as one text. It changes when the tiles do, and not when time passes. */
  readonly line: ReadonlySignal<string>;
  readonly par: ReadonlySignal<number | undefined>;
  readonly paused: ReadonlySignal<boolean>;
  /** Whether the game goes on and the player has it before them. */
  readonly isLive: ReadonlySignal<boolean>;
  readonly isTimed: boolean;
  readonly notice: ReadonlySignal<Notice | undefined>;
  /** The moves that a level's lesson points out, until the first move. */
  readonly taughtMoves: readonly string[];

  togglePause(): void;
  /** Remembers what the player got wrong, in the record's `extra.missed`. */
  noteMissed(names: readonly string[]): void;
  /** Passes on moves that are known to win from here, for later hints. */
  learnLine(moves: readonly string[]): void;
  /** Leaves a finished game as it is, and plays on from this board text. */
  carryOn(board: string): void;
}
