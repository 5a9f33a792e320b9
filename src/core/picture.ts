import { checkHas, checkSize } from './arguments.ts';
import type { CommonState } from './level.ts';

/** How a game looks outside the app. */
export interface Picture<State extends CommonState = CommonState> {
  /** The `#rrggbb` colour of a cell of board text, for a terminal; `undefined` leaves it plain. */
  colour(cell: string, state?: State): string | undefined;
  /** For a game whose cells read badly as text: how a terminal draws each cell, row by row, all of one width. */
  glyphs?(state: State): readonly { readonly text: string; readonly colour: string }[];
  /** Lines that a terminal shows for a position whose cells alone leave something unclear. Cells stand between spaces. */
  diagram?(state: State): readonly string[] | undefined;
  /** SVG elements that draw a position, 100 units to a cell, with the first cell at the origin. */
  draw(state: State): string;
  /** The `#rrggbb` colour behind the drawing. */
  readonly background: string;
}

/** Makes a text safe inside XML, SVG or HTML, as content or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, '\ufffd')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

const BORDER = 30;

/** A position as an SVG file. */
export function writeSvg<State extends CommonState>(picture: Picture<State>, state: State): string {
  checkHas('the picture', 'a game’s picture', picture, 'draw');
  checkSize(state, 'the state');
  const width = state.width * 100 + 2 * BORDER;
  const height = state.height * 100 + 2 * BORDER;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width * 0.4}" height="${height * 0.4}">`,
    ...(state.name ? [`<title>${escapeMarkup(state.name)}</title>`] : []),
    `<rect width="${width}" height="${height}" rx="${BORDER}" fill="${picture.background}"/>`,
    `<g transform="translate(${BORDER} ${BORDER})">${picture.draw(state)}</g>`,
    '</svg>\n',
  ].join('\n');
}
