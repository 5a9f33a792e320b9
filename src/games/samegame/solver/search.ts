import { createChance } from '../../../core/chance.ts';
import type { SearchContext } from '../../../core/search.ts';
import { Beam } from './beam.ts';
import { MOST_ROWS } from './bitboard.ts';
import { Exhaustive } from './exhaustive.ts';
import { Grid } from './grid.ts';
import { Pace } from './pace.ts';
import { playOut, startAfter } from './playout.ts';
import type { Puzzle, Steps } from './puzzle.ts';

/** Improves the puzzle's best line until it is settled or the budget is spent. */
export function* search(puzzle: Puzzle, context: SearchContext): Steps {
  const chance = createChance(context.seed);
  const grid = new Grid(puzzle.colours, puzzle.state.width);
  const isOver = (): boolean => puzzle.settled || context.spent() >= 1;
  playOut(puzzle, grid, puzzle.root, chance);
  yield puzzle.progress();
  const exhaustive = new Exhaustive(puzzle);
  const pace = new Pace(context);
  const fits = Math.max(...startHeights(puzzle, grid)) <= MOST_ROWS && puzzle.root.packed.length <= 700;
  const beam = new Beam(puzzle);
  for (let round = 0; !isOver(); round++) {
    for (let slice = 0; slice < (fits ? Math.min(3 ** round, 200) : 1) && !isOver(); slice++) {
      exhaustive.advance();
      yield puzzle.progress();
    }
    const prefix = puzzle.best.moves.slice(0, chance.below(puzzle.best.moves.length));
    if (fits && !isOver()) {
      pace.begin(0.8, Math.min(2 * 6 ** round, 4000));
      yield* beam.run(round < 5 ? puzzle.root : startAfter(puzzle, grid, prefix), pace);
    } else playOut(puzzle, grid, startAfter(puzzle, grid, prefix), chance);
    yield puzzle.progress();
  }
}

function startHeights(puzzle: Puzzle, grid: Grid): Uint8Array {
  grid.unpack(puzzle.root.packed);
  return grid.heights.subarray(0, grid.width);
}
