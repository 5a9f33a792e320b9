import * as v from 'valibot';
import { isPictureAddress } from '../../core/art.ts';
import { hashOf } from '../../core/chance.ts';
import { defineCollection } from '../storage/collection.ts';
import { lastUpdated } from '../storage/record.ts';

const size = { width: v.number(), height: v.number() };

const schema = v.object({
  game: v.string(),
  /** One tile of each kind, cut from the screenshot. The screenshot itself is not kept. */
  tiles: v.record(v.string(), v.pipe(v.string(), v.check(isPictureAddress))),
  /** The screenshot's size, the board's place in it, and its columns and rows, by which a later one is recognised. */
  picture: v.object(size),
  area: v.object({ x: v.number(), y: v.number(), ...size }),
  grid: v.object(size),
  /** How many of its cells held something. */
  count: v.number(),
  /** What the player said of the rules. */
  settings: v.record(v.string(), v.string()),
  updated: v.number(),
});

export type Pictured = v.InferOutput<typeof schema>;

/** One record for each of the latest boards that were read from a screenshot, under a hash of its text. */
export const pictured = defineCollection<Pictured>({
  name: 'pictured',
  version: 1,
  schema,
  merge: lastUpdated,
  isIncidental: true,
});

const MOST_KEPT = 30;

export const picturedOf = (board: string): Promise<Pictured | undefined> => pictured.get(hashOf(board));

export function keepPictured(board: string, record: Pictured): Promise<void> {
  return pictured.transact('', (records) => {
    const oldest = [...records].sort(([, a], [, b]) => b.updated - a.updated).slice(MOST_KEPT);
    for (const [key] of oldest) records.delete(key);
    records.set(hashOf(board), record);
  });
}
