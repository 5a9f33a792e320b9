import { hashOf } from '../core/chance.ts';
import { type Pack, settingIn } from './pack.ts';

// How the levels of a corrected pack find the stars of the version before, where their ids have changed.

/** What a level is known by, apart from its name: each pair of a board of words, however it was dealt, or else its board. */
export const traitsOf = (board: string): string[] =>
  (board.match(/^pair:.*/gm)?.sort() ?? [board.replace(/^(\/\/|name:|x-).*\n/gm, '')]).map(hashOf);

/** Enough of a level to know it again in another version. */
export interface LevelOutline {
  readonly id: string;
  readonly game: string;
  readonly traits: readonly string[];
  readonly isNamed: boolean;
}

export const outlineOf = ({ levels }: Pack): LevelOutline[] =>
  levels.map(({ id, game, board }) => ({
    id,
    game,
    traits: traitsOf(board),
    isNamed: settingIn(board, 'name') !== undefined,
  }));

/** Whether two packs have a level or a pair of words in common. Two that merely share a title do not. */
export function areRelated(before: readonly LevelOutline[], after: readonly LevelOutline[]): boolean {
  const known = new Set(before.flatMap(({ id, traits }) => [`id ${id}`, ...traits]));
  return after.some(({ id, traits }) => [`id ${id}`, ...traits].some((each) => known.has(each)));
}

/**
 * The new id of each level whose old one is gone: that of the level with most of its traits, as after a change of
 * name, or else of the nameless level that stands in its place.
 */
export function heirsOf(
  before: readonly LevelOutline[],
  after: readonly LevelOutline[],
): [old: string, heir: string][] {
  if (!areRelated(before, after)) return [];
  const [oldIds, newIds] = [before, after].map((levels) => new Set(levels.map(({ id }) => id)));
  const heirs = new Map<string, string>();
  const unclaimed = new Set(after.filter(({ id }) => !oldIds.has(id)));
  function claim(isHeir: (old: LevelOutline, level: LevelOutline) => boolean): void {
    for (const old of before.filter(({ id }) => !newIds.has(id) && !heirs.has(id))) {
      const heir = [...unclaimed].find((level) => level.game === old.game && isHeir(old, level));
      if (heir && unclaimed.delete(heir)) heirs.set(old.id, heir.id);
    }
  }
  claim(({ traits }, level) => 2 * traits.filter((trait) => level.traits.includes(trait)).length > traits.length);
  claim((old, level) => !old.isNamed && !level.isNamed && before.indexOf(old) === after.indexOf(level));
  return [...heirs];
}
