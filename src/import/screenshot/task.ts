import type { Task } from '../../core/solver.ts';
import type { ScreenshotOptions } from './candidates.ts';
import type { Pixels } from './raster.ts';
import { type Sighting, sight, sightAnyGame } from './read.ts';

/** Without a `game`, it is whichever the picture suits. */
export type SightTask = Task<ScreenshotOptions & { readonly pixels: Pixels; readonly game?: string }, Sighting>;

export const sightTask: SightTask = {
  *run({ pixels, game, ...options }) {
    yield;
    return game ? sight(pixels, game, options) : sightAnyGame(pixels);
  },
};
