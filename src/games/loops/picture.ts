import { cellAt } from '../../core/grid.ts';
import type { Picture } from '../../core/picture.ts';
import { linePath, SHAPE_COLOURS } from './art.ts';
import { looseSides, shapesOf } from './shapes.ts';
import { BOTTOM, centreOf, LEFT, RIGHT, type TileType, typeOf } from './sides.ts';
import { type LoopsState, sidesOf } from './state.ts';
import { DRAWN, sidesIn } from './text.ts';

const TYPES: readonly TileType[] = ['corner', 'nub', 'line', 'three-way', 'cross'];
const UNLIT = '#7c8aa0';

/** Each shape with its colour. It glows if it is closed or, in Netslide, joined to the centre. */
function paintedShapes(state: LoopsState): { cells: readonly number[]; colour: string; lit: boolean }[] {
  return shapesOf(state).map(({ cells, closed }, order) => {
    if (state.mode !== 'netslide') return { cells, colour: SHAPE_COLOURS[order % SHAPE_COLOURS.length], lit: closed };
    const lit = cells.includes(centreOf(state));
    return { cells, colour: lit ? SHAPE_COLOURS[0] : UNLIT, lit };
  });
}

function glyphs(state: LoopsState): { text: string; colour: string }[] {
  const drawn = sidesOf(state).map((sides, index) => {
    const right = state.walls[index] & RIGHT ? '┃' : sides & RIGHT ? '─' : ' ';
    return { text: (sides & LEFT ? '─' : ' ') + (sides ? DRAWN[sides] : '·') + right, colour: UNLIT };
  });
  for (const { cells, colour } of paintedShapes(state)) for (const cell of cells) drawn[cell].colour = colour;
  return drawn;
}

function draw(state: LoopsState): string {
  const sides = sidesOf(state);
  const at = (index: number, content: string): string => {
    const { x, y } = cellAt(state, index);
    return `<g transform="translate(${x * 100} ${y * 100})">${content}</g>`;
  };
  const slates = sides.map((_, index) =>
    at(index, '<rect x="2" y="2" width="96" height="96" rx="12" fill="#222c3c"/>'),
  );
  const shapes = paintedShapes(state).map(({ cells, colour, lit }) => {
    const lines = cells.map((cell) => at(cell, `<path d="${linePath(sides[cell], looseSides(state, sides, cell))}"/>`));
    const stroke = (paint: string, width: number, opacity: number): string =>
      `<g stroke="${paint}" stroke-width="${width}" opacity="${opacity}">${lines.join('')}</g>`;
    return lit ? stroke(colour, 38, 0.2) + stroke(colour, 20, 1) + stroke('#fff', 7, 0.9) : stroke(colour, 14, 0.75);
  });
  const walls = state.walls.map((wall, index) => {
    const path = (wall & RIGHT ? 'M100 4V96' : '') + (wall & BOTTOM ? 'M4 100H96' : '');
    return path && at(index, `<path d="${path}" stroke="#ff7a66" stroke-width="8"/>`);
  });
  const source =
    state.mode === 'netslide'
      ? at(centreOf(state), '<rect x="30" y="30" width="40" height="40" rx="10" fill="#fff"/>')
      : '';
  return `${slates.join('')}<g fill="none" stroke-linecap="round">${[...shapes, ...walls].join('')}</g>${source}`;
}

/** Glowing lines on slate. */
export const picture: Picture<LoopsState> = {
  background: '#131a26',
  colour: (cell) => SHAPE_COLOURS[TYPES.indexOf(typeOf(sidesIn(cell)))],
  glyphs,
  draw,
};
