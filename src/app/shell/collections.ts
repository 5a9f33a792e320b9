import { packs, packVersions } from '../progress/packs.ts';
import { pictured } from '../progress/pictured.ts';
import { results } from '../progress/results.ts';
import { saves } from '../progress/saves.ts';
import { progress } from '../progress/stars.ts';
import type { Catalogue } from '../storage/catalogue.ts';

/** Every stored collection, so that a backup has them all and a restore can merge each by its own rule. */
export const catalogue: Catalogue = [
  async () => saves,
  async () => progress,
  async () => (await import('../games/pentomino/notebook/store.ts')).solutions,
  async () => (await import('../progress/levels.ts')).levels,
  async () => results,
  async () => (await import('../games/match3/booster-store.ts')).spendings,
  async () => packs,
  async () => packVersions,
  async () => (await import('../pages/make/draft.ts')).drafts,
  async () => pictured,
  async () => (await import('../progress/practice.ts')).practice,
];
