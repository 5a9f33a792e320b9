import * as v from 'valibot';
import { isColour, isPictureAddress } from '../../core/art.ts';
import type { Pack } from '../../pack/pack.ts';
import { packSchema } from '../../pack/schema.ts';
import { defineCollection } from '../storage/collection.ts';
import { lastUpdated } from '../storage/record.ts';

const packCard = v.object({
  id: v.string(),
  /** The id that it came with. An unrelated pack may have had that one first. */
  givenId: v.string(),
  title: v.string(),
  /** The game of its first level, its colour and one of its pictures. */
  game: v.string(),
  colour: v.optional(v.pipe(v.string(), v.check(isColour))),
  picture: v.optional(v.pipe(v.string(), v.check(isPictureAddress))),
  /** The ids of its levels. */
  levels: v.array(v.string()),
  /** A hash of each version that has been here. The last is the one that is played. */
  versions: v.pipe(v.array(v.string()), v.minLength(1)),
  updated: v.number(),
  /** When it was put in the bin. */
  deleted: v.optional(v.number()),
});

/** What the home page shows of a pack, without reading its boards and pictures. */
export type PackCard = v.InferOutput<typeof packCard>;

/** One record for each pack that was made or received, under its id. */
export const packs = defineCollection<PackCard>({ name: 'packs', version: 1, schema: packCard, merge: lastUpdated });

/** The latest versions of each pack, whole, under `id/hash`. None ever changes. */
export const packVersions = defineCollection<Pack>({
  name: 'pack-versions',
  version: 1,
  schema: packSchema,
  merge: (mine) => mine,
});

/** The pack that was read last, so that its pictures are not read again for every level. */
let latest: { key: string; pack: Pack } | undefined;

/** The version of a pack that is played, even if it is in the bin. */
export async function loadPack(id: string): Promise<Pack | undefined> {
  const card = await packs.get(id);
  if (!card) return undefined;
  const key = `${id}/${card.versions.at(-1)}`;
  const pack = latest?.key === key ? latest.pack : await packVersions.get(key);
  latest = pack && { key, pack };
  return pack;
}
