import faces from 'virtual:link-faces';
import { type Drawing, drawingOf } from '../../board/tile.ts';
import { type Art, isPictureName, namedPicture, stemOf } from '../../core/art.ts';
import { wordOf } from '../../games/link/matching.ts';
import { type Board, EMPTY, STONE } from '../../games/link/state.ts';
import { estimateWidth, fitText, letteringArt, type Measure } from '../../games/link/words/lettering.ts';
import { phoneLayout } from '../../games/link/words/size.ts';
import { drawingsByArt, type Frame, kindPictureArt, picturesOf } from '../../ui/pictures.ts';
import { STONE_ART } from './marks.ts';

/** The faces come round again on other materials, which differ in greyscale too. */
const MATERIALS = ['ivory', 'ebony', 'amber'] as const;

export const faceOf = (kind: number): number => (kind - 1) % faces.length;

export const materialOf = (kind: number): (typeof MATERIALS)[number] =>
  MATERIALS[Math.floor((kind - 1) / faces.length)];

const COLOURS = {
  ivory: { side: '#c6ad7d', top: '#fffaec', outline: '#43321f' },
  ebony: { side: '#0c0a10', top: '#332e3d', outline: '#fffaec' },
  amber: { side: '#9a5c17', top: '#f0b458', outline: '#43321f' },
  /** For the second halves of pairs of words. */
  sky: { side: '#6f9cc6', top: '#d9ecff', outline: '#10294a' },
};

/** A tile without a face, `width` units wide. */
function blankTile(material: keyof typeof COLOURS, width = 100): string {
  const { side, top } = COLOURS[material];
  const box = `x="2.5" width="${width - 5}" rx="${material === 'sky' ? 24 : 15}"`;
  return [
    `<g class="link-${material}">`,
    `<rect class="link-side" ${box} y="9" height="89" fill="${side}" stroke="#06281a66" stroke-width="3"/>`,
    `<rect class="link-top" ${box} y="2" height="88" fill="${top}" stroke="#ffffff59" stroke-width="1.5"/>`,
    material === 'amber' ? '<path d="M7 7h24L7 31zM93 7H69l24 24zM7 85h24L7 61zM93 85H69l24-24z" fill="#5b2a06"/>' : '',
    '</g>',
  ].join('');
}

/** Shows only while its tile is highlighted, on a picture that brings its own tile. */
const RIM = '<rect class="link-top" x="2" y="2" width="96" height="96" rx="13" fill="none"/>';

function drawKind(kind: number, art: Art | undefined): Drawing {
  const frame = art?.isWholeTile ? { x: 1, y: 1, side: 98 } : { x: 10, y: 6, side: 80 };
  const picture = kindPictureArt(art, 'link', String(kind), frame);
  if (picture) return { art: art?.isWholeTile ? picture + RIM : blankTile('ivory') + picture };
  const material = materialOf(kind);
  // The outline lifts pale faces off the ivory.
  const face =
    '<svg x="11" y="7" width="78" height="78" viewBox="0 0 32 32">' +
    `<use href="#link-face-${kind}" stroke="${COLOURS[material].outline}" stroke-width="1.3" stroke-linejoin="round"/><g id="link-face-${kind}">${faces[faceOf(kind)]}</g></svg>`;
  return drawingOf(blankTile(material) + face);
}

const FONT = 'system-ui, sans-serif';
let pen: CanvasRenderingContext2D | null | undefined;

const measure: Measure = (text) => {
  pen ??= globalThis.document?.createElement('canvas').getContext('2d');
  if (!pen) return estimateWidth(text);
  pen.font = `600 100px ${FONT}`;
  return pen.measureText(text).width / 100;
};

/** What a word tile says or shows, as a person would call it: a picture goes by its name. */
export const wordName = (word: string): string => (isPictureName(word) ? stemOf(word).replaceAll('_', ' ') : word);

/** An SVG element that shows the picture which a word names, if there is one. */
export const wordPictureArt = (word: string, art: Art | undefined, frame: Frame): string | undefined =>
  art && isPictureName(word) ? picturesOf(art).draw(namedPicture(art, word), frame) : undefined;

/** The least font size that is read with ease, as a share of a phone's width. */
const READABLE = 0.035;

function drawWord(
  word: string,
  material: 'ivory' | 'sky',
  art: Art | undefined,
  stretch: number,
  columns: number,
): Drawing {
  const width = 100 * stretch;
  const picture = wordPictureArt(word, art, { x: width / 2 - 40, y: 6, side: 80 });
  const room = {
    width: width - 15,
    height: 80,
    largest: stretch > 1.3 ? 36 : 28,
    readable: READABLE * width * columns,
  };
  const text = (): string =>
    `<g font-family="${FONT}" font-weight="600" fill="${COLOURS[material].outline}">${letteringArt(fitText(wordName(word), room, measure), width / 2, 46)}</g>`;
  return { art: blankTile(material, width) + (picture ?? text()) };
}

const remembered = drawingsByArt<Drawing>();

/** A cell's content. On a board of words a cell may be `stretch` times as wide as it is high. */
export function kindDrawing(kind: number, board: Pick<Board, 'words'> = {}, art?: Art, stretch = 1): Drawing {
  if (kind === EMPTY) return { art: '' };
  if (kind === STONE)
    return stretch === 1
      ? remembered(undefined, kind, () => drawingOf(STONE_ART))
      : { art: `<g transform="scale(${stretch} 1)">${STONE_ART}</g>` };
  const word = wordOf(board, kind);
  if (word === undefined) return remembered(art, kind, () => drawKind(kind, art));
  // Equal words are interchangeable, so they look alike on whichever side of a pair they stand.
  const material = board.words?.some(([first]) => first === word) ? 'ivory' : 'sky';
  const { columns } = phoneLayout(board.words ?? []);
  const key = [material, stretch, columns, word].join();
  return remembered(art, key, () => drawWord(word, material, art, stretch, columns));
}
