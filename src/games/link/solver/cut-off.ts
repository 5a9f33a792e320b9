import { region } from '../../../core/grid.ts';
import type { Solution } from '../../../core/solver.ts';
import { Field } from '../field.ts';
import { type Board, STONE, tileCells } from '../state.ts';

/**
 * Finds a kind with an odd number of tiles in an area that stones close off. Neither a tile nor a path ever leaves
 * such an area, so the board is lost, which a search might only learn by trying everything else first.
 */
export function findCutOffKind(board: Board): Solution['reason'] {
  const { spots, spotOf, stride } = new Field(board);
  const padded = { width: stride, height: spots.length / stride };
  const unvisited = new Set(tileCells(board.cells));
  for (const index of unvisited) {
    const unpaired = new Set<number>();
    for (const spot of region(padded, spotOf[index + 1], (_, to) => spots[to] !== STONE)) {
      const cell = spots[spot] - 1;
      if (unvisited.delete(cell) && !unpaired.delete(board.cells[cell])) unpaired.add(board.cells[cell]);
    }
    const [kind] = unpaired;
    if (kind) {
      return {
        code: 'link.cut-off',
        params: { kind },
        text: `Stones cut a tile of kind ${kind} off from its partners.`,
      };
    }
  }
  return undefined;
}
