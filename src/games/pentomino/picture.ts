import { type Cell, cellAt, cellsAt } from '../../core/grid.ts';
import type { Picture } from '../../core/picture.ts';
import { diagramOf } from './diagram.ts';
import { drawFlatPiece, drawOptionalMark, pathAround, stainOf } from './drawing.ts';
import { openCells, type PentominoState } from './state.ts';
import { touchingCopies } from './text.ts';

/** The picture of a position, with each piece in the `#rrggbb` colour given for its letter. */
export function pictureIn(colourOf: (letter: string, set?: string) => string): Picture<PentominoState> {
  return {
    background: '#6b4527',
    colour: (cell, state) =>
      cell === '.' ? undefined : cell === '#' || cell === '?' ? '#8a6a4c' : colourOf(cell, state?.set),
    diagram: (state) => (touchingCopies(state).length > 0 ? diagramOf(state) : undefined),
    draw(state) {
      const cellsWhere = (flags: readonly boolean[]): Cell[] =>
        flags.flatMap((flag, index) => (flag ? cellAt(state, index) : []));
      const sockets = cellsWhere(openCells(state)).map(
        ({ x, y }) => `<rect x="${x * 100 + 5}" y="${y * 100 + 5}" width="90" height="90" rx="10" fill="#45301e"/>`,
      );
      const marks = cellsWhere(state.optional ?? []).map(drawOptionalMark);
      const pieces = state.placed.map(({ letter, cells }) =>
        drawFlatPiece(letter, cellsAt(state, cells), colourOf(letter, state.set)),
      );
      const well = `<path d="${pathAround(cellsWhere(state.outline), -6, 16)}" fill="#2a1a0e"/>`;
      return [well, ...sockets, ...marks, ...pieces].join('');
    },
  };
}

/** How Pentominoes looks in an SVG file and in a terminal. */
export const picture: Picture<PentominoState> = pictureIn(stainOf);
