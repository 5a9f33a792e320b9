import * as v from 'valibot';
import { isColour, isPictureAddress } from '../core/art.ts';
import { ID_FORM, PACK_LIMITS, PACK_VERSION, type Pack } from './pack.ts';

const id = v.pipe(v.string(), v.regex(ID_FORM));
const text = (limit: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(limit));

export const levelSchema = v.object({
  id,
  game: v.string(),
  board: v.string(),
  solution: v.optional(v.array(v.string())),
  lesson: v.optional(text(PACK_LIMITS.lesson)),
  chapter: v.optional(text(PACK_LIMITS.title)),
});

export const artSchema = v.object({
  pictures: v.record(v.string(), v.pipe(v.string(), v.check(isPictureAddress))),
  colour: v.optional(v.pipe(v.string(), v.check(isColour))),
});

/** The shape of a pack as JSON, in a link or a backup. */
export const packSchema: v.GenericSchema<unknown, Pack> = v.object({
  version: v.literal(PACK_VERSION),
  id,
  title: text(PACK_LIMITS.title),
  about: v.optional(text(PACK_LIMITS.lesson)),
  hints: v.boolean(),
  levels: v.array(levelSchema),
  art: v.optional(artSchema),
});
