// The part of a view's contract that the board kit offers too. It is public, and so names nothing outside core.
import type { Status } from '../core/game.ts';
import type { Cell } from '../core/grid.ts';
import type { CommonState } from '../core/level.ts';

/** A game in play. Whatever is drawn from a `value` is drawn again when that changes. */
export interface GameInPlay<State extends CommonState = CommonState> {
  /** The position. It is final even while tiles still move. */
  readonly state: { readonly value: State };
  /** Whether the game goes on. */
  readonly status: { readonly value: Status };
  /** How many moves the player has made, without clock moves. */
  readonly turns: { readonly value: number };
  /** Plays a move: it is kept, then shown. An illegal one wiggles `cells`, says why, and gives false. */
  move(move: string, cells?: readonly Cell[]): boolean;
  /** Says no, with a wiggle and the reason. */
  refuse(text: string, cells?: readonly Cell[]): void;
  /** Shows and announces a sentence; without one, takes the last away. */
  say(text?: string, tone?: 'bad'): void;
}

/** A hint or a lesson. */
export interface Tip {
  /** One plain sentence. */
  readonly text: string;
  /** The cells that the board rings meanwhile. */
  readonly cells?: readonly Cell[];
  /** The cells that the board draws a line through meanwhile. */
  readonly path?: readonly Cell[];
  /** What a screen reader hears after the text, such as where the cells are. */
  readonly spoken?: string;
}

/** A figure above the board. About four fit on a small phone, with the clock. */
export interface Figure<Value = string | number> {
  /** What it counts. */
  readonly label: string;
  /** What it shows. */
  readonly value: Value;
  /** SVG elements in a 100×100 box, shown in place of the label. */
  readonly art?: string;
  /** Colours it as reached, or as running out. */
  readonly tone?: 'good' | 'bad';
}

/** How a game ended. */
export interface Ending {
  /** A few words, such as “You won!”. */
  readonly title: string;
  /** A line more, such as the bonus. */
  readonly detail?: string;
  /** Whether the detail only gives the score or the moves, and so need not be shown beside those figures. */
  readonly isOnlyFigures?: boolean;
  /** Whether a win goes without confetti, as a solution that was found before does. */
  readonly isQuiet?: boolean;
}

/** A button of the game's own in the toolbar. */
export interface Tool<Icon = { readonly path: string }> {
  /** Its `data-action`, and its CSS part. */
  readonly name: string;
  /** The word on it. */
  readonly label: string;
  /** The `d` of an SVG path, which is stroked on a 24×24 grid. */
  readonly icon?: Icon;
  /** A count in its corner, such as the uses that are left. */
  readonly badge?: number;
  /** What a screen reader calls it, if not its label. */
  readonly spoken?: string;
  /** For a switch, whether it is on. */
  readonly isPressed?: boolean;
  /** Whether it cannot be used now. */
  readonly isDisabled?: boolean;
  /** Whether it is the thing to do now, and so stands out. */
  readonly isUrged?: boolean;
  /** What pressing it does. */
  use(): void;
}

/** What keys do, by `KeyboardEvent.key` in any case, such as `ArrowLeft` or `s`. A text is a move to play. */
export type Keys<Play> = Readonly<Record<string, string | ((play: Play) => void)>>;
