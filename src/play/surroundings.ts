import type { ReadonlySignal } from '@preact/signals';
import type { Attempt } from '../attempt/attempt.ts';
import type { AttemptRecord } from '../attempt/record.ts';
import type { GameEvent } from '../core/game.ts';
import type { SearchHost } from '../host/host.ts';
import type { Venue } from '../ui/venue.ts';
import type { Advice } from './view.ts';

/** What the page around a game hands to it. */
export interface Surroundings {
  readonly venue: Venue;
  /** Runs a solver's task in a worker. */
  readonly search: SearchHost['run'];
  /** Whether the player can see the board. Time passes only then. */
  readonly isInView: ReadonlySignal<boolean>;
  /** Is called after each change, before it is drawn: the place to store it. */
  keep(attempt: Attempt): void;
  /** Is called after each move of the player's, once it is kept. */
  afterMove?(step: { readonly events: readonly GameEvent[] }): void;
  /** Is called after an undo or a redo, once it is kept. */
  afterTravel?(): void;
  /** Shows another attempt in this one's place. */
  open(record: AttemptRecord): void;
  /** What a course's level teaches, said in place of the game's own lesson. */
  lesson?(): Advice;
}
