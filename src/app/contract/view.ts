import type { ComponentType, JSX } from 'preact';
import type { Chance } from '../../core/chance.ts';
import type { Deal, GameEvent } from '../../core/game.ts';
import type { CommonState, Level } from '../../core/level.ts';
import type { Course } from '../../course/course.ts';
import type { Play } from '../../play/play.ts';
import type { GameView, Stat } from '../../play/view.ts';
import type { IconSource } from '../../ui/Icon.tsx';
import type { Route } from '../router/route.ts';
import type { Ways } from './ways.ts';

/** What a result is judged by: the higher score, the fewer moves or the shorter time. */
export type Measure = 'score' | 'turns' | 'ms';

export interface AssessmentProps<Answer> {
  readonly answer: Answer;
  readonly level: Level;
  onChange(level: Level): void;
}

/** What the shared editor needs to edit a game's levels, which may be half-drawn. `Answer` is what its `assess` gives. */
export interface EditorKit<Answer = unknown> {
  /** Board text to begin with. */
  readonly starter: string;
  /** The cell that a larger board is padded with. */
  readonly blank: string;
  /** The brushes. Each is a cell of board text, unless `paint` gives it another meaning. */
  palette(level: Level): readonly string[];
  /** The cell that a brush makes of `cell`, for brushes that add a layer. By default, the brush itself. */
  paint?(cell: string, brush: string): string;
  /** SVG elements in a 100×100 box for a cell or a brush. */
  art(cell: string, level: Pick<Level, 'settings'>): string;
  /** The spoken name of a cell or a brush. */
  name(cell: string, level: Pick<Level, 'settings'>): string;
  /** Random cells for a level of this size and these settings. */
  randomCells(level: Level, chance: Chance): readonly string[];
  /** Offers to make a whole level in place of the one being edited. */
  Maker?(props: { onMade(level: Level): void }): JSX.Element;
  /** Shows the answer of the solver's own `assess`, where it has one. */
  Assessment?(props: AssessmentProps<Answer>): JSX.Element | null;
}

/** How a game's deals are offered. */
export interface Dealing {
  /** Looks up the messages `preset.NAME`, `setting.KEY` and `choice.KEY.VALUE`: its catalogue's `label`. */
  label(key: string, fallback?: string): string;
  /** The ways to play that the menu offers. Each preset belongs to one. */
  ways(): Promise<Ways>;
  /** The keys, of board text or of dealing, that a custom game offers. */
  readonly customSettings: readonly string[];
  /** The preset of a first game on this screen. By default the game's first. */
  defaultPreset?(): string;
  /** The names of presets and choices that are put together, and have no message of their own. */
  presetName?(preset: string): string;
  choiceName?(key: string, value: string): string | undefined;
}

/** What every page below `#/GAME/` is given. */
export interface GamePageProps {
  readonly view: AppView;
  readonly route: Route;
}

export interface GamePage {
  readonly icon: IconSource;
  /** Whether it is a tool that few players need, which the menu keeps under More. */
  readonly isTool?: boolean;
  title(): string;
  load(): Promise<ComponentType<GamePageProps>>;
}

/** A game's view with what the app adds around it. A game that lacks an optional part lacks that page. */
export interface AppView<State extends CommonState = CommonState, Event extends GameEvent = GameEvent>
  extends GameView<State, Event> {
  readonly dealing: Dealing;
  /** The game's own switches in its menu. */
  Options?(props: { play: Play<State, Event> }): JSX.Element | null;
  /** The game's own keys, each with what it does. H, G, B, M, ? and the Ctrl keys are the page's. */
  keys(): readonly (readonly [keys: string, effect: string])[];
  /** A course without an end lists its levels to somewhat past the player's furthest, or past the id `reaching`. */
  course?(reaching?: string): Promise<Course>;
  /** A short course for a player's own pictures, which are on the first so many kinds. */
  levelsForArt?(kinds: number): Promise<Deal[]>;
  /** The body of the illustrated page of rules: a run of `Figure`s. */
  rules?(): Promise<ComponentType>;
  editor?(): Promise<EditorKit>;
  /** The game's own pages, at `#/GAME/NAME`. */
  readonly pages?: Readonly<Record<string, GamePage>>;
  /** What an opened board is called, where the game knows it. */
  boardTitle?(start: State): string | undefined;
  /** By default the moves where the par is in moves, and otherwise the score. */
  measure?(state: State): Measure;
  /** The game's own figures in a result, after the player's best. */
  endFigures?(play: Play<State, Event>): readonly Stat[];
  /** Called after each move of the player's, once it is saved. */
  afterMove?(play: Play<State, Event>): void;
}
