import { MARBLES, marbleSvg } from '../../../games/samegame/palette.ts';

export const defs = MARBLES.map(
  (marble, colour) => `<g id="samegame-${colour}">${marbleSvg(marble, `samegame-shade-${colour}`)}</g>`,
).join('');

export const marbleArt = (colour: number): string => `<use href="#samegame-${colour}"/>`;
