import type { BoardLook } from '../../../board/look.ts';
import { cellAt, indexOf } from '../../../core/grid.ts';
import type { CommonState, Level } from '../../../core/level.ts';
import type { EditorKit } from '../../contract/view.ts';

/** A level in the shape that a board takes. It need not be a position of the game. */
export type Drawing = CommonState & Pick<Level, 'cells' | 'settings'>;

/** Stands in for a level whose text cannot be read. */
export const NO_LEVEL: Level = { width: 1, height: 1, cells: [], settings: [] };

export const drawingOf = ({ width, height, cells, settings }: Level): Drawing => ({
  width,
  height,
  cells,
  settings,
  seed: '0',
  score: 0,
});

function gridLines({ width, height }: Drawing): string {
  const upright = Array.from({ length: width + 1 }, (_, x) => `M${x * 100} 0V${height * 100}`);
  const level = Array.from({ length: height + 1 }, (_, y) => `M0 ${y * 100}H${width * 100}`);
  return `<path d="${[...upright, ...level].join('')}" stroke="#fff" stroke-opacity=".14" stroke-width="2"/>`;
}

/** Draws any game's levels cell by cell, on a grid that shows where the empty cells are. */
export function lookOf(kit: EditorKit): BoardLook<Drawing> {
  return {
    // A painted cell is a new tile, and so pops in.
    tiles: (drawing) =>
      drawing.cells.map((text, index) => {
        const cell = cellAt(drawing, index);
        return { ...cell, id: `${cell.x},${cell.y} ${text}`, art: kit.art(text, drawing) };
      }),
    backdrop: gridLines,
    cellName: (drawing, cell) => kit.name(drawing.cells[indexOf(drawing, cell)], drawing),
    animate: () => Promise.resolve(),
  };
}
