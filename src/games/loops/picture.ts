import { cellAt } from '../../core/grid.ts';
import type { Picture } from '../../core/picture.ts';
import { cellLooks, frameArt, neon, SLATE, tileArt } from './art.ts';
import { countSides, LEFT, RIGHT } from './sides.ts';
import type { LoopsState } from './state.ts';
import { DRAWN, sidesIn } from './text.ts';

/** The tiles of `DRAWN` in heavy lines. */
const HEAVY = ' ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋';

function glyphs(state: LoopsState): { text: string; colour: string }[] {
  return cellLooks(state).map(({ sides, lit, colour }, cell) => {
    const set = lit ? HEAVY : DRAWN;
    const arm = (side: number): string => (sides & side ? set[LEFT | RIGHT] : ' ');
    return { text: arm(LEFT) + (sides ? set[sides] : '·') + (state.walls[cell] & RIGHT ? '▐' : arm(RIGHT)), colour };
  });
}

function draw(state: LoopsState): string {
  const tiles = cellLooks(state).map((look, cell) => {
    const { x, y } = cellAt(state, cell);
    return `<g color="${look.colour}" transform="translate(${x * 100} ${y * 100})">${tileArt(look)}</g>`;
  });
  return tiles.join('') + frameArt(state);
}

/** Glowing lines on slate. */
export const picture: Picture<LoopsState> = {
  background: SLATE,
  colour: (cell) => (sidesIn(cell) ? neon(countSides(sidesIn(cell)) * 80) : undefined),
  glyphs,
  draw,
};
