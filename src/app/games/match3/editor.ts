import { unlessRefused } from '../../../core/errors.ts';
import type { Level } from '../../../core/level.ts';
import { jellyArt, squareArt } from '../../../games/match3/art.ts';
import { COLOUR_LETTERS, jellyOf, PIECES, tileOf } from '../../../games/match3/engine/pieces.ts';
import { OWN_BLOCKER } from '../../../games/match3/format.ts';
import type { Match3Blocker } from '../../../games/match3/index.ts';
import type { PlaytestReport } from '../../../games/match3/playtest/report.ts';
import { readBlockers } from '../../../games/match3/setup.ts';
import { artOf } from '../../../views/match3/tiles.ts';
import { cellName } from '../../../views/match3/words.ts';
import type { EditorKit } from '../../contract/view.ts';
import { venue } from '../../ui/venue.ts';
import { Assessment } from './Assessment.tsx';
import { Maker } from './Maker.tsx';
import { t } from './messages/index.ts';

/** Brushes that add to what is on a cell, each with a cell that pictures it. */
const LAYERS: Readonly<Record<string, string>> = {
  '-': '?-',
  '|': '?|',
  '*': '?*',
  '+': '?+',
  '!': '?!',
  '~': '.~',
  '~~': '.~~',
};
const PALETTE = ['?', ...COLOUR_LETTERS, '-', '|', '*', '+', '@', '#', '#2', '#3', '~', '~~', '!', '%', '&', '.', '_'];
const HOLE_ART = '<path d="M36 36 64 64M64 36 36 64" stroke="#a98b7a" stroke-width="6" stroke-linecap="round"/>';

function paint(cell: string, brush: string): string {
  const whole = tileOf(cell);
  const jelly = cell.slice(whole.length);
  if (brush[0] === '~') return (whole === '_' ? '?' : whole) + brush;
  // The first letter of a blocker's name is no colour.
  const tile = OWN_BLOCKER.test(whole) ? '?' : whole;
  if (brush === '!') return `${PIECES.has(`${tile}!`) || tile.endsWith('!') ? tile.replace('!', '') : '?'}!${jelly}`;
  if (brush in LAYERS) {
    return `${PIECES.has(tile[0] + brush) ? tile[0] : '?'}${brush}${tile.endsWith('!') ? '!' : ''}${jelly}`;
  }
  // A plain random sweet, an empty cell and a hole serve as erasers; anything else stands on the jelly that is there.
  return '?._'.includes(brush) ? brush : brush + jelly;
}

/** The blockers that a level defines, or none while a definition is being typed. */
const blockersOf = (level: Pick<Level, 'settings'>): Match3Blocker[] => unlessRefused(() => readBlockers(level)) ?? [];

function art(brush: string, level: Pick<Level, 'settings'>): string {
  const cell = LAYERS[brush] ?? brush;
  return cell === '_'
    ? HOLE_ART
    : squareArt(false) +
        jellyArt(jellyOf(cell)) +
        artOf(tileOf(cell), OWN_BLOCKER.test(cell) ? blockersOf(level) : undefined);
}

export const editorKit: EditorKit<PlaytestReport> = {
  starter: `game: match3
moves: 12
goal: jelly
finale: yes

_ ? ? ? ? ? _
? ? ? ? ? ? ?
? ? ?~ ?~ ?~ ? ?
? # ?~ ?~~ ?~ # ?
? ? ?~ ?~ ?~ ? ?
? ? ? ? ? ? ?
_ ? ? ? ? ? _
`,
  blank: '?',
  palette: (level) => [...PALETTE, ...blockersOf(level).map(({ name }) => name)],
  paint,
  art,
  name: (cell) => (Object.hasOwn(LAYERS, cell) ? t.label(`mark.${cell}`) : cellName(cell, venue)),
  /** Random sweets, with what the level's goals call for scattered in a mirrored pattern. */
  randomCells({ width, height, settings }, chance) {
    const goals = settings.flatMap(({ key, value }) => (key === 'goal' ? value.split(' ')[0] : []));
    const called = Object.entries({ jelly: '?~', biscuits: '#2', locks: '?!', chocolate: '%' });
    const extras = ['#', ...called.flatMap(([goal, cell]) => (goals.includes(goal) ? [cell, cell, cell] : []))];
    return Array.from({ length: height }, (_, y) => {
      const half = Array.from({ length: width }, () => (y > 1 && chance.below(4) === 0 ? chance.pick(extras) : '?'));
      const row = half.map((_, x) => half[Math.min(x, width - 1 - x)]);
      return y === 0 && goals.includes('ingredients') ? row.with(width >> 1, '&') : row;
    }).flat();
  },
  Maker,
  Assessment,
};
