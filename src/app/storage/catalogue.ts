import type { Collection } from './collection.ts';

/**
 * Every collection, loaded on demand, so that a restore can merge each by its own rule. One line each:
 * `() => import('../records/store.ts').then((module) => module.records),`
 */
export const catalogue: readonly (() => Promise<Collection<unknown>>)[] = [
  () => import('../play/saves.ts').then((module) => module.saves),
  () => import('../play/progress.ts').then((module) => module.progress),
  () => import('../games/pentomino/notebook/store.ts').then((module) => module.solutions),
  () => import('../editor/store.ts').then((module) => module.levels),
  () => import('../records/results.ts').then((module) => module.results),
];
