import * as v from 'valibot';
import { defineCollection } from '../../storage/collection.ts';
import type { Spending } from './boosters.ts';

/** One record for each booster that an attempt at the campaign has used, under `booster/attempt`. */
export const spendings = defineCollection<Spending>({
  name: 'boosters',
  version: 1,
  schema: v.object({ paid: v.number(), most: v.number() }),
  merge: (a, b) => ({ paid: Math.max(a.paid, b.paid), most: Math.max(a.most, b.most) }),
  isIncidental: true,
});
