import { useLoadedIn } from '../../ui/use-loaded.ts';
import { venue } from './venue.ts';

export const useLoaded = <Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined =>
  useLoadedIn(venue, load, inputs);
