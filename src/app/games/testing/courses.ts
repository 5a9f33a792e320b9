import { readdirSync, readFileSync } from 'node:fs';
import { readPackLevels } from '../../../pack/pack.ts';

/** The levels of a game's course as its files have them, with their winning lines. */
export function levelsOf(game) {
  const folder = new URL(`../${game}/levels/`, import.meta.url);
  return readPackLevels(
    Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder), 'utf8')])),
  );
}
