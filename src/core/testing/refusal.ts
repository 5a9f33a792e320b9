import { TileboxError } from '../errors.ts';

/** The `TileboxError` that some work throws. Any other outcome fails the test. */
export function refusalOf(work: () => unknown): TileboxError {
  try {
    work();
  } catch (error) {
    if (error instanceof TileboxError) return error;
    throw error;
  }
  throw new Error('Expected a refusal, but the input was accepted.');
}
