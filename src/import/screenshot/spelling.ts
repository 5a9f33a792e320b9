// The kinds of a picture as board text spells them.
import type { Size } from '../../core/grid.ts';
import type { Level } from '../../core/level.ts';
import { listSettings, type SettingValues } from '../../core/settings.ts';
import type { Draft } from './draft.ts';
import type { PictureGame } from './games.ts';
import type { Colour, Kind } from './likeness.ts';
import { least } from './numbers.ts';

/** The hue of each of a game's colours in degrees, or none for white and black. */
type Palette = Readonly<Record<string, number | 'white' | 'black'>>;

const MARBLES: Palette = { 0: 0, 1: 225, 2: 52, 3: 120, 4: 275, 5: 28, 6: 185, 7: 320, 8: 'white', 9: 'black' };
const SWEETS: Palette = { y: 50, p: 275, r: 0, b: 215, g: 120, k: 325 };

/** What a seventh colour of sweets, or a thing that is no sweet, becomes: it falls and can be swapped, but makes no line. */
export const EXTRA = 'extra';

function misfit([light, blueness, redness]: Colour, hue: Palette[string]): number {
  const [red, blue] = [redness / 0.7, blueness / 0.6];
  const green = -(0.3 * red + 0.11 * blue) / 0.59;
  const [x, y] = [red - (green + blue) / 2, (Math.sqrt(3) / 2) * (green - blue)];
  const strength = Math.hypot(x, y);
  if (typeof hue !== 'number') return strength / 25 + (hue === 'white' ? 255 - light : light) / 255;
  return Math.acos(Math.cos(Math.atan2(y, x) - (hue * Math.PI) / 180)) + 20 / (strength + 10);
}

/** Gives each kind the colour of the game that is nearest to its own, the best fits first. */
function byColour(draft: Draft, kinds: readonly Kind[], palette: Palette): Map<Kind, string> {
  const fits = kinds.flatMap((kind) => {
    const colour = draft.likeness.colourOf(kind);
    return Object.entries(palette).map(([name, hue]) => ({ kind, name, misfit: misfit(colour, hue) }));
  });
  const names = new Map<Kind, string>();
  for (const { kind, name } of fits.sort((a, b) => a.misfit - b.misfit)) {
    if (!names.has(kind) && ![...names.values()].includes(name)) names.set(kind, name);
  }
  return names;
}

/** The cell that holds nothing, in each game. */
export const NOTHING = { samegame: '.', link: '.', match3: '_' } as const;

/** Each cell of a draft's grid. */
export function spell(draft: Draft, { id }: PictureGame): string[] {
  const kinds = [...draft.kinds].sort((a, b) => (id === 'link' ? least(a) - least(b) : b.length - a.length));
  const names =
    id === 'link'
      ? new Map(kinds.map((kind, at) => [kind, String(at + 1)]))
      : byColour(draft, id === 'match3' ? kinds.slice(0, 6) : kinds, id === 'match3' ? SWEETS : MARBLES);
  const cells = draft.odds.map((): string => NOTHING[id]);
  for (const kind of kinds) for (const at of kind) cells[at] = names.get(kind) ?? EXTRA;
  for (const at of draft.strangers) cells[at] = id === 'link' ? '#' : EXTRA;
  return cells;
}

/** Refills have only the colours that are on the board. */
function sweetsSettings(cells: readonly string[]): SettingValues {
  const colours = Object.keys(SWEETS);
  const absent = colours.filter((colour) => !cells.some((cell) => cell[0] === colour));
  return {
    weights: absent.length > 0 && absent.length <= 3 ? absent.map((colour) => `${colour} 0`).join(' ') : undefined,
    blocker: cells.includes(EXTRA) ? [`${EXTRA} hit blast falls`] : undefined,
  };
}

/** The level with these cells. `settings` are what a picture cannot show. */
export const levelWith = (
  game: string,
  { width, height }: Size,
  cells: readonly string[],
  settings: SettingValues = {},
): Level => ({
  width,
  height,
  cells,
  settings: listSettings({ ...(game === 'match3' && sweetsSettings(cells)), ...settings }),
});
