import faces from 'virtual:link-faces';
import { EMPTY, STONE } from '../../../games/link/state.ts';
import { STONE_ART } from './marks.ts';

/** The faces come round again on other materials, which differ in greyscale too. */
const MATERIALS = ['ivory', 'ebony', 'amber'] as const;

export const faceOf = (kind: number): number => (kind - 1) % faces.length;

export const materialOf = (kind: number): (typeof MATERIALS)[number] =>
  MATERIALS[Math.floor((kind - 1) / faces.length)];

/** An image, not elements: the browser keeps one copy for all tiles. The outline lifts pale faces off the ivory. */
function faceImage(kind: number): string {
  const outline = materialOf(kind) === 'ebony' ? '#fffaec' : '#43321f';
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">' +
    `<use href="#f" stroke="${outline}" stroke-width="1.3" stroke-linejoin="round"/><g id="f">${faces[faceOf(kind)]}</g></svg>`;
  return `<image x="11" y="7" width="78" height="78" href="data:image/svg+xml,${encodeURIComponent(svg)}"/>`;
}

function drawTile(kind: number): string {
  const material = materialOf(kind);
  return [
    `<g class="link-${material}">`,
    '<rect class="link-side" x="2.5" y="9" width="95" height="89" rx="15"/>',
    '<rect class="link-top" x="2.5" y="2" width="95" height="88" rx="15"/>',
    material === 'amber' ? '<path d="M7 7h24L7 31zM93 7H69l24 24zM7 85h24L7 61zM93 85H69l24-24z" fill="#5b2a06"/>' : '',
    faceImage(kind),
    '</g>',
  ].join('');
}

const drawn = new Map([
  [EMPTY, ''],
  [STONE, STONE_ART],
]);

/** The SVG elements of a cell's content. */
export function kindArt(kind: number): string {
  const art = drawn.get(kind) ?? drawTile(kind);
  drawn.set(kind, art);
  return art;
}
