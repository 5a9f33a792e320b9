import * as v from 'valibot';
import { mergeResults, type Result } from '../../attempt/result.ts';
import { defineCollection } from '../storage/collection.ts';
import { origin } from './saves.ts';
import { upgradeResult, withOpenedOrigin } from './upgrades.ts';

const figures = { won: v.boolean(), score: v.number(), ms: v.number(), turns: v.number() };
const outcome = v.optional(v.object(figures));

/** One record for each game in which a move was made, under its save's key: so no game can count twice. */
export const results = defineCollection<Result>({
  name: 'results',
  version: 3,
  schema: v.object({
    origin,
    at: v.number(),
    day: v.string(),
    own: outcome,
    helped: outcome,
    finest: v.optional(v.object({ ...figures, helped: v.boolean() })),
    graded: v.optional(v.object({ mistakes: v.number(), share: v.optional(v.number()) })),
  }),
  migrate: (old, version) => withOpenedOrigin(version === 1 ? upgradeResult(old as Result) : (old as Result)),
  merge: mergeResults,
});
