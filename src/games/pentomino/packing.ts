import type { Size } from '../../core/grid.ts';
import { fitAt } from './placement.ts';
import type { Piece, Placement } from './state.ts';

/**
 * A plain search for ways to cover the open cells, small enough to ship with the rules. It fills the first open cell
 * with each piece in turn, and stops at `wanted` packings or after `steps` tries. The daily puzzles depend on its order.
 */
export function pack(
  size: Size,
  cells: readonly boolean[],
  pieces: readonly Piece[],
  wanted: number,
  steps: number,
): { packings: Placement[][]; exhausted: boolean } {
  const open = [...cells];
  const left = pieces.map(({ copies }) => copies);
  const fits: { piece: number; cells: number[] }[][] = [];
  const line: Placement[] = [];
  const packings: Placement[][] = [];
  let stepsLeft = steps;

  function fill(from: number): void {
    const anchor = open.indexOf(true, from);
    if (anchor < 0) return void packings.push([...line]);
    fits[anchor] ??= pieces
      .flatMap(({ orientations }, piece) =>
        orientations.map((shape) => ({ piece, cells: fitAt(size, cells, shape, anchor) ?? [] })),
      )
      .filter((fit) => fit.cells.length > 0);
    for (const fit of fits[anchor]) {
      if (left[fit.piece] === 0) continue;
      let part = 1;
      while (part < fit.cells.length && open[fit.cells[part]]) part++;
      if (part < fit.cells.length) continue;
      if (packings.length === wanted || --stepsLeft < 0) return;
      for (const cell of fit.cells) open[cell] = false;
      left[fit.piece]--;
      line.push({ letter: pieces[fit.piece].letter, cells: fit.cells });
      fill(anchor);
      line.pop();
      left[fit.piece]++;
      for (const cell of fit.cells) open[cell] = true;
    }
  }

  fill(0);
  return { packings, exhausted: stepsLeft >= 0 && packings.length < wanted };
}
