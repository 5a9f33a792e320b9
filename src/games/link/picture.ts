import { cellAt } from '../../core/grid.ts';
import type { Picture } from '../../core/picture.ts';
import { wordOf } from './matching.ts';
import { EMPTY, type LinkState, STONE } from './state.ts';
import { readKind } from './text.ts';
import { fitText, letteringArt } from './words/lettering.ts';

/** Seven inks and six marks, so the first 42 kinds differ in one or the other as well as in their number. */
const INKS = ['#c62f3e', '#1f6fd0', '#1c8746', '#b8650a', '#8445c9', '#0b8490', '#c93487'];
const MARKS = [
  'M50 12a15 15 0 1 0 .01 0z',
  'M37 14h26v26H37z',
  'M50 11l17 30H33z',
  'M50 10l17 17-17 17-17-17z',
  'M45 12h10v10h10v10H55v10H45V32H35V22h10z',
  'M50 10l5 11 12 1-9 9 3 12-11-7-11 7 3-12-9-9 12-1z',
];
/** The same inks, light enough for a dark terminal and dark enough for a light one. */
const TERMINAL_INKS = ['#e5545f', '#4a90e8', '#35a561', '#d2841f', '#a370e0', '#22a3b0', '#e05aa5'];

const WORD_ROOM = { width: 86, height: 80, largest: 30, readable: 15 };

function drawCell(kind: number, word: string | undefined): string {
  if (kind === STONE) {
    return '<path d="M24 6h48l22 22v46L74 96H26L6 76V26z" fill="#4b5358"/><path d="M25 8h46l19 20v38L72 84H28L10 68V27z" fill="#7d878d"/>';
  }
  const tile =
    '<rect x="3" y="8" width="94" height="90" rx="14" fill="#c9b48a"/>' +
    '<rect x="3" y="2" width="94" height="89" rx="14" fill="#fffaec"/>';
  if (word) return tile + letteringArt(fitText(word, WORD_ROOM), 50, 47);
  const ink = INKS[(kind - 1) % INKS.length];
  return [
    tile,
    `<path d="${MARKS[(kind - 1) % MARKS.length]}" fill="${ink}"/>`,
    `<text x="50" y="81" fill="${ink}">${kind}</text>`,
  ].join('');
}

/** Numbered ivory tiles on felt. */
export const picture: Picture<LinkState> = {
  background: '#1b5e45',
  colour(cell) {
    const kind = readKind(cell) ?? EMPTY;
    return kind > 0 ? TERMINAL_INKS[(kind - 1) % TERMINAL_INKS.length] : undefined;
  },
  draw(state) {
    const cells = state.cells.map((kind, index) => {
      const { x, y } = cellAt(state, index);
      return kind === EMPTY
        ? ''
        : `<g transform="translate(${x * 100} ${y * 100})">${drawCell(kind, wordOf(state, kind))}</g>`;
    });
    return `<g font-family="system-ui,sans-serif" font-size="42" font-weight="700" text-anchor="middle">${cells.join('')}</g>`;
  },
};
