import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Frame } from './frame.ts';
import type { Games } from './games.ts';
import type { Sitting } from './sitting.ts';
import type { Source } from './source.ts';

/** What a box shows: one game, or a pack. */
export interface Content {
  /** The game that is open. A pack's map has none. */
  readonly sitting: ReadonlySignal<Sitting | undefined>;
  /** It is drawn again at once whenever a signal that this reads changes. */
  draw(): JSX.Element | undefined;
}

/** What a box hands to whatever opens its content. */
export interface Opening {
  readonly source: Source;
  readonly frame: Frame;
  readonly games: Games;
  /** The value of `save` at this moment. */
  key(): string | null;
}
