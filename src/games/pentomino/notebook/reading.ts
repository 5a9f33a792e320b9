import { type Place, TileboxError } from '../../../core/errors.ts';
import type { Placement } from '../state.ts';

/** One entry of a file of solutions: its pieces, or else what is wrong with it. */
export type Reading = {
  /** The number that the file gives it, if any. */
  readonly label?: string;
} & (
  | { readonly solution: readonly Placement[]; readonly error?: never }
  | { readonly error: TileboxError; readonly solution?: never }
);

/** Reads one entry, so that a fault in it spoils no other. */
export function readEntry(read: () => readonly Placement[], place: Place): Reading {
  try {
    return { solution: read() };
  } catch (error) {
    if (error instanceof TileboxError) return { error: error.place ? error : error.at(place) };
    throw error;
  }
}
