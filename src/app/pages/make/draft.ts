import * as v from 'valibot';
import type { Pack } from '../../../pack/pack.ts';
import { artSchema, levelSchema } from '../../../pack/schema.ts';
import { loadPack, packs } from '../../progress/packs.ts';
import { defineCollection } from '../../storage/collection.ts';
import { lastUpdated } from '../../storage/record.ts';

/** Where a pack's levels come from: a list of words, the player's own, or deals of one game for some pictures. */
export const SOURCES = ['words', 'levels', 'match3', 'link', 'samegame'] as const;

const schema = v.object({
  source: v.picklist(SOURCES),
  title: v.string(),
  about: v.string(),
  hints: v.boolean(),
  art: v.optional(artSchema),
  /** The list as it was typed, how many pairs a level has, and whether the first row is a heading. */
  words: v.string(),
  pairs: v.optional(v.number()),
  heading: v.optional(v.boolean()),
  /** The chosen levels. One that is new to the pack has no id yet. */
  levels: v.array(v.object({ ...levelSchema.entries, id: v.string() })),
  /** The version of the pack that it was last made into. */
  version: v.optional(v.string()),
  updated: v.number(),
});

export type Draft = v.InferOutput<typeof schema>;
export type Source = Draft['source'];

/** A pack that is being made, under its source; and what a pack was made from, or is being changed to, under `pack/id`. */
export const drafts = defineCollection<Draft>({ name: 'pack-drafts', version: 1, schema, merge: lastUpdated });

export const emptyDraft = (source: Source): Draft => ({
  source,
  title: '',
  about: '',
  hints: true,
  words: '',
  levels: [],
  updated: 0,
});

const draftOfPack = ({ title, about = '', hints, art, levels }: Pack): Draft => ({
  ...emptyDraft('levels'),
  title,
  about,
  hints,
  art,
  levels: levels.map(({ solution, ...level }) => ({ ...level, solution: solution && [...solution] })),
});

/** The draft that edits a stored pack: what it was made from, unless another version has arrived since. */
export async function draftFor(id: string): Promise<Draft | undefined> {
  const [card, pack, draft] = await Promise.all([packs.get(id), loadPack(id), drafts.get(`pack/${id}`)]);
  const version = card?.versions.at(-1);
  if (!pack) return undefined;
  return draft && draft.version === version
    ? { ...draft, art: draft.art ?? pack.art }
    : { ...draftOfPack(pack), version };
}
