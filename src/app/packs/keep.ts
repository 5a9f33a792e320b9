import * as v from 'valibot';
import { BACKGROUND, comparable } from '../../core/art.ts';
import { hashOf } from '../../core/chance.ts';
import { areRelated, heirsOf, outlineOf } from '../../pack/corrections.ts';
import type { Pack } from '../../pack/pack.ts';
import { packSchema } from '../../pack/schema.ts';
import { loadPack, type PackCard, packs, packVersions } from '../progress/packs.ts';
import { awardStars, courseKey, progress } from '../progress/stars.ts';

/** How many versions of a pack are kept whole, so that a wrong correction can be taken back. */
const VERSIONS_KEPT = 3;
/** A longer address than this is no small picture, and would slow the home page. */
const LONGEST_EMBLEM = 100_000;

/** What became of a pack that arrived. `earlier` is a version that a later one has replaced here, and changes nothing. */
export interface Arrival {
  readonly id: string;
  readonly news: 'new' | 'same' | 'corrected' | 'earlier';
  /** The version that a correction replaced. */
  readonly before?: Pack;
}

/** The stored pack of which this is a version. Two that only share their id, as two “Week 1” do, stay two. */
async function relativeOf(pack: Pack, version: string, cards: readonly PackCard[]): Promise<PackCard | undefined> {
  const namesakes = cards.filter(({ givenId }) => givenId === pack.id);
  const known = namesakes.find(({ versions }) => versions.includes(version));
  if (known) return known;
  for (const card of namesakes) {
    const stored = await loadPack(card.id);
    if (stored && areRelated(outlineOf(stored), outlineOf(pack))) return card;
  }
  return undefined;
}

async function carryStars(before: Pack, after: Pack): Promise<void> {
  const course = courseKey('', after.id);
  for (const [old, heir] of heirsOf(outlineOf(before), outlineOf(after))) {
    const won = await progress.get(`${course}/${old}`);
    if (won?.stars) await awardStars(course, heir, won.stars, false);
    if (won?.helpedStars) await awardStars(course, heir, won.helpedStars, true);
  }
}

function cardOf({ id, title, levels, art }: Pack, givenId: string, versions: string[], updated: number): PackCard {
  const [, picture] =
    Object.entries(art?.pictures ?? {}).find(
      ([name, address]) => comparable(name) !== BACKGROUND && address.length <= LONGEST_EMBLEM,
    ) ?? [];
  return {
    id,
    givenId,
    title,
    game: levels[0].game,
    ...(art?.colour && { colour: art.colour }),
    ...(picture && { picture }),
    levels: levels.map((level) => level.id),
    versions,
    updated,
  };
}

/** Stores a pack, or makes it the version that is played of the stored pack `replaces`. */
export async function keepPack(given: Pack, replaces?: string): Promise<Arrival> {
  // The schema puts the fields in one order, whichever way the pack came.
  const version = hashOf(JSON.stringify(v.parse(packSchema, given)));
  const cards = (await packs.list()).map(({ value }) => value);
  const old = cards.find(({ id }) => id === replaces) ?? (await relativeOf(given, version, cards));
  const isTaken = cards.some(({ id }) => id === given.id);
  const id = old?.id ?? (isTaken ? `${given.id.slice(0, 40)}-${version}` : given.id);
  const before = old && (await loadPack(id));
  const isSame = old?.versions.at(-1) === version;
  if (before && old.versions.includes(version) && (isSame || replaces === undefined)) {
    if (old.deleted !== undefined) await setPackDeleted(old, false);
    return { id, news: isSame ? 'same' : 'earlier' };
  }
  const pack = { ...given, id };
  const versions = [...(old?.versions.filter((each) => each !== version) ?? []), version];
  // In this order, a page that closes in between has lost nothing.
  packVersions.put(`${id}/${version}`, pack);
  if (before) await carryStars(before, pack);
  packs.put(id, cardOf(pack, given.id, versions, Math.max(Date.now(), (old?.updated ?? 0) + 1)));
  for (const dropped of versions.slice(-VERSIONS_KEPT - 1, -VERSIONS_KEPT)) packVersions.remove(`${id}/${dropped}`);
  return before ? { id, news: 'corrected', before: { ...before, id: given.id } } : { id, news: 'new' };
}

/** Puts a pack in the bin or takes it out. Its stars and games stay either way. */
export function setPackDeleted(card: PackCard, isDeleted: boolean): Promise<PackCard> {
  const now = Date.now();
  return packs.update(card.id, (stored) => {
    const { deleted: _, updated, ...rest } = stored ?? card;
    return { ...rest, updated: Math.max(now, updated + 1), ...(isDeleted && { deleted: now }) };
  });
}
