import { ExactCover } from '../exact-cover.ts';
import { coveringPieces } from '../gaps.ts';
import { everyFit } from '../placement.ts';
import { copiesLeft, openCells, type PentominoState } from '../state.ts';

/**
 * Searches as a careful person does: it goes to the open cell that the fewest placements cover, and tries each there.
 * It counts every piece that it lays down until it has ruled out all but one solution, or has found two or reached
 * `limit`. Only in the first case is the position `unique`.
 */
export function measureEffort(state: PentominoState, limit: number): { unique: boolean; tries: number } {
  const open = openCells(state);
  const pieces = coveringPieces(state);
  const left = pieces.map((piece) => copiesLeft(state, piece));
  const fits = pieces.flatMap((one, piece) =>
    left[piece] > 0 ? everyFit(state, open, one).map((cells) => ({ piece, cells })) : [],
  );
  const cover = new ExactCover(
    [...open.keys()].filter((cell) => open[cell]),
    left,
    fits,
  );
  let solutions = 0;
  let tries = 0;

  function search(): void {
    const choices = cover.tightest();
    if (!choices) return void solutions++;
    for (const fit of choices) {
      if (solutions > 1 || ++tries > limit) return;
      cover.lay(fit);
      search();
      cover.lift(fit);
    }
  }

  search();
  return { unique: solutions === 1 && tries <= limit, tries };
}
