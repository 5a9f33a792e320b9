import type { ComponentChildren, JSX } from 'preact';
import type { BoardLook } from '../board/look.ts';
import type { Mark } from '../board/marks.ts';
import type { Art } from '../core/art.ts';
import type { Params } from '../core/errors.ts';
import type { Game, GameEvent } from '../core/game.ts';
import type { CommonState } from '../core/level.ts';
import type { Reason } from '../core/reason.ts';
import type { Hint, HintOptions } from '../core/solver.ts';
import type { Terms } from '../core/terms.ts';
import type { IconSource } from '../ui/Icon.tsx';
import type { Venue } from '../ui/venue.ts';
import type { Ending, Figure, Keys, Tip, Tool } from './contract.ts';
import type { Handle } from './handle.ts';

export type { Ending };

export interface Advice extends Tip {
  /** Moves that a lesson wants shown, for a view whose moves are buttons. */
  readonly moves?: readonly string[];
  /** SVG elements at 100 units a cell that show which way a move goes, where its cells do not. A review draws them. */
  readonly arrows?: string;
}

/** One step of a hint. */
export interface HintStep extends Advice {
  /** `where`, `why`, `play-out`, `move`, or a name of the game's own. */
  readonly name: string;
  /** What the Hint button says while this step is the next. */
  readonly label?: string;
  readonly marks?: readonly Mark[];
}

export interface Stat extends Figure<ComponentChildren> {
  /** Whether it is the solver's par. A `<tile-box>` leaves that out, as it loads no solver before a hint. */
  readonly isPar?: boolean;
}

/** Turns input into moves. */
export interface Controls<State extends CommonState = CommonState, Event extends GameEvent = GameEvent> {
  /** Fills the middle (a flex column): a `Board` on `play.scene` that turns input into `play.move`. */
  Table(props: { play: Handle<State, Event> }): JSX.Element;
  /** Keys that work wherever the focus is. They come before the usual ones, and before the board's arrows. */
  readonly keys?: Keys<never>;
  /** Up to two more buttons, between Hint and New. */
  tools?(play: Handle<State, Event>): readonly Tool<IconSource>[];
  /** Stands beside them, for a tool that opens a panel of its own. */
  Tools?(props: { play: Handle<State, Event> }): JSX.Element | null;
}

/** Says what is going on. Its methods are called while rendering, so they follow the language. */
export interface Words<State extends CommonState = CommonState, Event extends GameEvent = GameEvent> {
  /** The figures above the board, `scoreStat` among them where the score matters. The clock is added. */
  stats(play: Handle<State, Event>): readonly Stat[];
  /** How to play, shown until the first move. On a first visit its cells are ringed as an example. */
  teach(state: State, solution: readonly string[] | undefined, venue: Venue): Advice;
  /** What a move did, briefly, for a screen reader. */
  announce(events: readonly Event[], before: State, after: State, venue: Venue): string;
  ending(play: Handle<State, Event>): Ending;
  /** Words a hint and says where it points; also for `lost`. That a guess is a guess is added. */
  showHint(hint: Hint, state: State, venue: Venue): Advice;
  /** The first step of a hint, which speaks of the cells to `look` at and does not give the move away. */
  where?(hint: Hint, state: State, venue: Venue): string | undefined;
  /** A reason is worded by the message that has its code. This adds parameters in words, such as a colour's name. */
  nameParams?(reason: Reason, state: State, venue: Venue): Params;
  /** What a move takes or places, in a word or two. */
  nameMove?(move: string, state: State, venue: Venue): string | undefined;
}

/** What a player wants of a hint. The attempt adds the lines that it knows. */
export type HintWishes = Omit<HintOptions, 'plan' | 'dealt' | 'played'>;

/** How the solver helps. */
export interface Coaching<State extends CommonState = CommonState, Event extends GameEvent = GameEvent> {
  hintWishes?(play: Handle<State, Event>): HintWishes | Promise<HintWishes>;
  /** Adds the game's own steps to those of a hint that has a move. */
  steps?(usual: readonly HintStep[], hint: Hint, state: State, venue: Venue): HintStep[];
  /** Whether a hint has more to say after this move. What follows is part of it, and costs nothing. */
  goesOn?(hint: Hint, move: string): boolean;
  /** Whether the player may switch on the “Can I still win?” light. */
  readonly hasLight?: boolean;
}

/** All that is needed to play a game on a screen. It holds no rule, and knows nothing of storage or routes. */
export interface GameView<State extends CommonState = CommonState, Event extends GameEvent = GameEvent> {
  readonly game: Game<State, Event>;
  readonly terms: Terms<State>;
  readonly look: BoardLook<State, Event>;
  readonly controls: Controls<State, Event>;
  readonly words: Words<State, Event>;
  readonly coaching?: Coaching<State, Event>;
}

/** A view in art that was handed in, or without one in its own. A page that shows it needs its `ArtDefs`. */
export const withArt = <View extends { readonly look: object }>(view: View, art: Art | undefined): View => ({
  ...view,
  look: { ...view.look, art },
});
