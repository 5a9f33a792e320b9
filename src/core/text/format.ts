import type { Level } from '../level.ts';
import type { Setting, SettingTypes } from '../settings.ts';

/** How one game's boards are spelled. The shared reader and writer do the rest. */
export interface TextFormat {
  /** The value of the `game` setting. */
  readonly game: string;
  /** Whether cells need separators. Otherwise each is one character. */
  readonly spaced: boolean;
  /** The cell that an empty spreadsheet field stands for. */
  readonly empty: string;
  /** The valid cells in brief, for errors. It is not translated, so it holds symbols, not words. */
  readonly expected: string;
  /** The game's own settings. */
  readonly settings: SettingTypes;
  /** The canonical spelling of a cell, which comes in lower case, or `undefined` if it is none. */
  cell(text: string, settings: readonly Setting[]): string | undefined;
  /**
   * Reads a game ID that stands in place of the grid: any line that starts like `5x5…:`, in lower case.
   * The settings that it implies yield to those in the text. An error's column counts from the ID's start.
   */
  readId?(id: string, settings: readonly Setting[]): Level;
  /** The game ID to write in place of the grid, with the settings that it leaves unsaid; or `undefined` for a grid. */
  writeId?(level: Level): { id: string; settings: readonly Setting[] } | undefined;
}
