import type { ComponentChildren, ComponentType, JSX } from 'preact';
import type { Chance } from '../../core/chance.ts';
import type { Deal, Game, GameEvent, Step } from '../../core/game.ts';
import type { Cell } from '../../core/grid.ts';
import type { CommonState, Level } from '../../core/level.ts';
import type { Hint, HintOptions } from '../../core/solver.ts';
import type { BoardLook } from '../board/look.ts';
import type { Route } from '../shell/route.ts';
import type { IconSource } from '../ui/Icon.tsx';
import type { Play } from './play.ts';

/** One plain sentence, and the cells that the board rings meanwhile. */
export interface Pointer {
  readonly text: string;
  readonly cells?: readonly Cell[];
  /** What a screen reader hears after a hint's text, such as where its cells are. */
  readonly spoken?: string;
}

/** A figure above the board. About four fit on a small phone, with the score and the clock. */
export interface Stat {
  readonly label: string;
  readonly value: ComponentChildren;
  /** SVG elements in a 100×100 box, shown in place of the label. */
  readonly art?: string;
  readonly tone?: 'good' | 'bad';
}

export interface CourseLevel {
  /** Stars and saves are stored under it, for good. Lower-case letters, digits and dashes. */
  readonly id: string;
  readonly board: string;
  /** A line that wins, for the first hints. */
  readonly solution?: readonly string[];
  title?(): string;
  /** What this level teaches, said in place of `GameView.teach`. */
  lesson?(): Pointer;
  /** SVG elements in a 100×100 box: a badge on the map, for a level that brings in something new. */
  readonly badge?: string;
}

export interface Course<State extends CommonState = CommonState, Event extends GameEvent = GameEvent> {
  readonly levels: readonly CourseLevel[];
  /** The stars, 1 to 3, for a level that has just been won. */
  stars(level: CourseLevel, play: Play<State, Event>): number;
}

/** What the shared editor needs to edit this game's levels, which may be half-drawn. */
export interface EditorKit {
  /** Board text to begin with. */
  readonly starter: string;
  /** The cell that a larger board is padded with. */
  readonly blank: string;
  /** The brushes. Each is a cell of board text, unless `paint` gives it another meaning. */
  palette(level: Level): readonly string[];
  /** The cell that a brush makes of `cell`, for brushes that add a layer. By default, the brush itself. */
  paint?(cell: string, brush: string): string;
  /** SVG elements in a 100×100 box for a cell or a brush. */
  art(cell: string): string;
  /** The spoken name of a cell or a brush. */
  name(cell: string): string;
  /** Random cells for a level of this size and these settings. */
  randomCells(level: Level, chance: Chance): readonly string[];
  /** Shows the answer of the solver's own `assess`, where it has one. */
  Assessment?(props: { answer: unknown; level: Level; onChange(level: Level): void }): JSX.Element | null;
}

/** What every page below `#/GAME/` is given. */
export interface GamePageProps {
  readonly view: GameView;
  readonly route: Route;
}

export interface GamePage {
  readonly icon: IconSource;
  title(): string;
  load(): Promise<ComponentType<GamePageProps>>;
}

/** Everything that the app knows about one game. Methods that give text are called while rendering. */
export interface GameView<State extends CommonState = CommonState, Event extends GameEvent = GameEvent>
  extends BoardLook<State, Event> {
  readonly game: Game<State, Event>;

  /** Fills the page's middle (a flex column): a `Board` on `play.scene` that turns input into `play.move`. */
  Table(props: { play: Play<State, Event> }): JSX.Element;
  /** Up to two more `tool` buttons, between Hint and New. */
  Tools?(props: { play: Play<State, Event> }): JSX.Element | null;
  /** The game's own switches in its menu. */
  Options?(props: { play: Play<State, Event> }): JSX.Element | null;
  /** The figures above the board, `scoreStat(state)` among them where the score matters. The clock is added. */
  stats(play: Play<State, Event>): readonly Stat[];

  /** How to play, shown until the first move. On a first visit its cells are ringed as an example. */
  teach(state: State, solution?: readonly string[]): Pointer;
  /** What a move did, briefly, for a screen reader. */
  announce(events: readonly Event[], before: State, after: State): string;
  /** How the game ended, and perhaps a line more, such as the bonus. */
  outcome(play: Play<State, Event>): { readonly title: string; readonly detail?: string };
  /** Called after each move of the player's, once it is saved. */
  afterMove?(play: Play<State, Event>, step: Step<State, Event>): void;

  /** Words a hint and says where it points; also for `lost`. The page adds that a guess is a guess. */
  showHint(hint: Hint, state: State): Pointer;
  /** What the hint's search should know, such as the player's aim. */
  hintOptions?(play: Play<State, Event>): Omit<HintOptions, 'plan'> | Promise<Omit<HintOptions, 'plan'>>;
  /** How many hints a game allows in all, where they are limited. */
  hintLimit?(play: Play<State, Event>): number | undefined;
  /** Whether the player may switch on the “Can I still win?” light. */
  readonly hasLight?: boolean;
  /** Whether undo counts as help, as where it shows chance in advance. It always does against a clock. */
  undoIsHelp?(state: State): boolean;

  /** The preset of a first game on this screen. By default the game's first. */
  defaultPreset?(): string;
  presetName(preset: string): string;
  /** The keys, of board text or of dealing, that a custom game offers. */
  readonly customSettings: readonly string[];
  /** The label of any of the game's own settings or, with `value`, of one of its choices. */
  settingName(key: string, value?: string): string;
  /** The game's own keys, each with what it does. H, G, B, M, ? and the Ctrl keys are the page's. */
  keys(): readonly (readonly [keys: string, effect: string])[];

  course?(): Promise<Course<State, Event>>;
  daily(date: string): Promise<Deal>;
  /** The body of the illustrated page of rules; a run of `Figure`s from `pages/Figure.tsx`. */
  rules(): Promise<ComponentType>;
  editor(): Promise<EditorKit>;
  /** The game's own pages, at `#/GAME/NAME`. */
  readonly pages?: Readonly<Record<string, GamePage>>;
}
