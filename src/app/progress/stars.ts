import * as v from 'valibot';
import { type Winnings, wonOf } from '../../course/course.ts';
import { defineCollection } from '../storage/collection.ts';

const levelProgress = v.object({
  /** The most stars won without help, and with it; 0 for none. */
  stars: v.number(),
  helpedStars: v.number(),
});

export type LevelProgress = v.InferOutput<typeof levelProgress>;

/** The stars that a level shows, however they were won. */
export const starsOf = (won: LevelProgress | undefined): number => Math.max(won?.stars ?? 0, won?.helpedStars ?? 0);

const best = (a: LevelProgress, b: LevelProgress): LevelProgress => ({
  stars: Math.max(a.stars, b.stars),
  helpedStars: Math.max(a.helpedStars, b.helpedStars),
});

/** One record for each level of a course that was won, under `game/level` or `pack/id/level`. */
export const progress = defineCollection<LevelProgress>({
  name: 'progress',
  version: 1,
  schema: levelProgress,
  merge: best,
  isIncidental: true,
});

/** What the keys of a course's stars begin with. A pack's stay apart from its games', and so earn no boosters. */
export const courseKey = (game: string, pack?: string): string => (pack ? `pack/${pack}` : game);

/** What was won in the course of this key. */
export async function winningsIn(course: string): Promise<Winnings> {
  const records = await progress.list(`${course}/`);
  return new Map(records.map(({ key, value }) => [key.slice(course.length + 1), wonOf(value)]));
}

export function awardStars(course: string, level: string, stars: number, helped: boolean): Promise<LevelProgress> {
  const won = { stars: helped ? 0 : stars, helpedStars: helped ? stars : 0 };
  return progress.update(`${course}/${level}`, (old) => best(old ?? won, won));
}
