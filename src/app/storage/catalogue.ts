import type { Collection } from './collection.ts';

/**
 * Every collection, loaded on demand, so that a restore can merge each by its own rule. One line each:
 * `() => import('../records/store.ts').then((module) => module.records),`
 */
export const catalogue: readonly (() => Promise<Collection<unknown>>)[] = [
  // play
  // pentomino
  // editor
  // records
];
