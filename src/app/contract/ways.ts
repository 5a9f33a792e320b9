import type { SettingValues } from '../../core/settings.ts';
import type { Localised } from './localised.ts';

/** One way to play a game, such as Loops' arcade. The menu offers its presets as pictures. */
export interface Way {
  readonly id: string;
  name(): string;
  /** One short sentence. */
  readonly about: Localised;
  /** Its presets, in the order shown. */
  readonly presets: readonly string[];
}

/** How the menu offers a game's new boards. */
export interface Ways {
  readonly all: readonly Way[];
  /** What stands under a preset's picture, and in smaller type under that. By default, its name and its size. */
  caption?(preset: string): readonly [title: string, note?: string];
  /** A few signs on the picture, where presets look alike. */
  badge?(preset: string): string | undefined;
  /** Other settings for the board in a preset's picture, such as make it quick to deal. */
  pictureSettings?(preset: string): SettingValues;
  /** Whether a custom game with these values has any use for a setting. One that it has not is hidden and dropped. */
  applies?(key: string, values: Readonly<Record<string, string>>): boolean;
}

/** `9x8` as it is shown. */
export const sizeName = (size: unknown): string => String(size ?? '').replace('x', '×');
