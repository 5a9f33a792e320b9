import type { GameEvent, Status } from '../core/game.ts';

/** How a box's game stands. It is the `detail` of its events. */
export interface BoxDetail {
  /** Whether the game goes on. */
  readonly status: Status;
  /** Points so far. */
  readonly score: number;
  /** The moves played from the box's `board`, with any clock moves, so that `replay` can check them. */
  readonly moves: readonly string[];
  /** Whether the player has had a hint or other help. */
  readonly helped: boolean;
  /** In a pack, the number of the level in play, counted from 1. */
  readonly level?: number;
}

/** The `detail` of `tilebox-move`. */
export interface BoxMove extends BoxDetail {
  /** What the move caused, in order, as the game's `apply` gives it. */
  readonly events: readonly GameEvent[];
}

/** The `detail` of `tilebox-end`. */
export interface BoxEnd extends BoxDetail {
  /** 1 to 3 for a win, and otherwise 0. */
  readonly stars: number;
}

/** A sound that is due now, in step with the tiles. It is the `detail` of `tilebox-cue`. */
export interface BoxCue {
  /** Which sound. */
  readonly name:
    | 'select'
    | 'pop'
    | 'match'
    | 'slide'
    | 'place'
    | 'refuse'
    | 'sparkle'
    | 'zap'
    | 'blast'
    | 'win'
    | 'over';
  /** How far its pitch has risen in a cascade or a streak, from 0. */
  readonly step: number;
}

/** Why a box shows no game. It is the `detail` of `tilebox-error`. */
export interface BoxProblem {
  /** The sentence that the box shows. */
  readonly message: string;
  /** What was thrown: a `TileboxError` for bad board text, a bad attribute or a bad pack. */
  readonly error: unknown;
}

/** The `detail` of each event, by its type. */
export interface BoxEvents {
  /** A game, or a pack's map, has loaded. */
  'tilebox-ready': BoxDetail;
  /** A move was made. */
  'tilebox-move': BoxMove;
  /** After an undo, a redo, a restart or a new deal, and when a pack's level opens. */
  'tilebox-change': BoxDetail;
  /** The game is won or over. */
  'tilebox-end': BoxEnd;
  /** A sound is due, whether or not the box plays it. */
  'tilebox-cue': BoxCue;
  /** The box has no game to show. */
  'tilebox-error': BoxProblem;
}

/** The attributes of `<tile-box>`, as its properties take them. `null`, `undefined` and `false` take one away. */
export interface BoxAttributes {
  /** The game's id, such as `loops`. */
  game?: string | null;
  /** Board text, in place of the element's own text. */
  board?: string | null;
  /** The address of a pack's zip. */
  pack?: string | null;
  /** `true` for the daily puzzle of the visitor's date, or a date such as `2027-01-25`. */
  daily?: boolean | string | null;
  /** What to deal. */
  preset?: string | null;
  /** The same seed gives the same deal. */
  seed?: string | number | null;
  /** The buttons to show: some of `undo redo hint restart new`. */
  controls?: string | null;
  /** `en`, `zh`, `ru` or `it`. */
  lang?: string | null;
  /** By default it follows the visitor's system. */
  theme?: 'auto' | 'light' | 'dark' | 'contrast' | null;
  /** A key under which to keep progress in the visitor's browser. */
  save?: string | null;
  /** Whether the box plays its sounds. */
  sound?: boolean | null;
  /** Whether the box fills its container and takes every swipe. */
  fill?: boolean | null;
}

/** The `<tile-box>` element. Its game loads on demand: until it is `ready`, calls to its methods wait their turn. */
export interface TileBoxElement extends HTMLElement, Omit<BoxAttributes, 'board' | 'lang'> {
  /** Board text of the start. Setting it begins a game on that board, and `null` takes the attribute away. */
  get board(): string;
  set board(text: string | null | undefined);
  /** Board text of the current position. */
  readonly position: string | undefined;
  /** Whether the game goes on, or `undefined` while there is none. */
  readonly status: Status | undefined;
  /** Points so far. */
  readonly score: number;
  /** The moves played, with any clock moves. */
  readonly moves: readonly string[];
  /** Whether the player has had a hint or other help. */
  readonly helped: boolean;
  /** Resolves once the box shows what its attributes and text now ask for, or else says what is wrong with them. */
  readonly ready: Promise<void>;
  /** Plays a move as the player would. An illegal one is explained in the box, and gives `false`. */
  play(move: string): boolean | undefined;
  /** Takes back the last move. */
  undo(): void;
  /** Begins the same board again. */
  restart(): void;
}

/** Each event, by its type. */
export type BoxEventMap = { [Type in keyof BoxEvents]: CustomEvent<BoxEvents[Type]> };

declare global {
  interface HTMLElementTagNameMap {
    'tile-box': TileBoxElement;
  }
  interface GlobalEventHandlersEventMap extends BoxEventMap {}
}
