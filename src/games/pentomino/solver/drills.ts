import { readBoard } from '../../../core/game.ts';
import { cellAt, neighbours } from '../../../core/grid.ts';
import type { Drills } from '../../../core/judge.ts';
import { replay } from '../../../core/replay.ts';
import { pentomino } from '../index.ts';
import { apply } from '../rules.ts';
import { openCells, type PentominoState } from '../state.ts';

/** A solution with some neighbouring pieces taken out, in which the snuggest fit is wrong. */
export const drills: Drills<PentominoState> = {
  deal(level, chance) {
    const missing = 2 + Math.ceil(level / 2);
    const preset = `5x${missing + 2}`;
    const { board, solution = [] } = pentomino.deal({ preset, settings: { given: 0 }, seed: chance.seed() });
    const full = replay(pentomino, readBoard(pentomino, board), solution);
    const middle = cellAt(full, chance.below(full.outline.length));
    const distance = (cells: readonly number[]): number =>
      cells
        .map((cell) => cellAt(full, cell))
        .reduce((sum, { x, y }) => sum + Math.hypot(x - middle.x, y - middle.y), 0);
    const open = full.placed.toSorted((a, b) => distance(a.cells) - distance(b.cells)).slice(0, missing);
    const pieces = full.pieces.filter((piece) => full.placed.some(({ letter }) => letter === piece.letter));
    return { ...full, pieces, placed: full.placed.filter((placement) => !open.includes(placement)), ids: undefined };
  },
  appeal(state, move) {
    const next = apply(state, move);
    const open = openCells(next.state);
    return -next.events[0].cells.flatMap((cell) => neighbours(state, cell)).filter((cell) => open[cell]).length;
  },
};
