import { MARBLES, marbleSvg } from '../../../games/samegame/palette.ts';

export const defs = MARBLES.map(
  (marble, colour) => `<g id="samegame-${colour}">${marbleSvg(marble, `samegame-shade-${colour}`)}</g>`,
).join('');

export const marbleArt = (colour: number): string => `<use href="#samegame-${colour}"/>`;

export const MARBLE_IMAGES = MARBLES.map((marble) => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">${marbleSvg(marble, 'shade')}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
});
