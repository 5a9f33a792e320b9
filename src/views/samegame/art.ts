import { type Drawing, imageOf } from '../../board/tile.ts';
import type { Art } from '../../core/art.ts';
import { MARBLES, marbleSvg } from '../../games/samegame/palette.ts';
import { drawingsByArt, kindPictureArt } from '../../ui/pictures.ts';

export const defs = MARBLES.map(
  (marble, colour) => `<g id="samegame-${colour}">${marbleSvg(marble, `samegame-shade-${colour}`)}</g>`,
).join('');

export const marbleArt = (colour: number): string => `<use href="#samegame-${colour}"/>`;

const remembered = drawingsByArt<Drawing>();

export const marbleDrawing = (colour: number, art: Art | undefined): Drawing =>
  remembered(art, colour, () => {
    const inset = art?.isWholeTile ? 0 : 3;
    const picture = kindPictureArt(art, 'samegame', String(colour), { x: inset, y: inset, side: 100 - 2 * inset });
    return picture ? { art: picture } : { art: marbleArt(colour), image: imageOf(marbleSvg(MARBLES[colour], 'shade')) };
  });
