import type { Game } from '../../core/game.ts';
import type { Level } from '../../core/level.ts';
import type { Row } from '../../core/text/fields.ts';
import type { Table } from '../../core/text/table.ts';
import { DRAWN } from '../../games/loops/text.ts';
import { withBlanks } from '../drawing.ts';
import type { Reading } from '../reading.ts';
import { cutColours, readColours } from './colours.ts';
import { cutKinds, readKinds } from './kinds.ts';
import { inCharacters, levelFrom, respelled, textsOf, withEmptyCells } from './marks.ts';
import { cutOutline, readPolyomino } from './polyomino.ts';
import { cutSweets, readSweets } from './sweets.ts';

/** How other people write the grids of one game. */
interface Dialect {
  /** Parts a table's words into cells. */
  cut(reading: Reading, table: Table): readonly Row[];
  /** Reads marks as the game's cells. */
  read(reading: Reading, rows: readonly Row[]): Level;
  /** The marks that may be a wall around the board. */
  readonly wall: RegExp;
}

/** The tiles of `DRAWN` in heavy, double and rounded lines. */
const OTHER_LINES = ['·╹╺┗╻┃┏┣╸┛━┻┓┫┳╋', '···╚·║╔╠·╝═╩╗╣╦╬', '···╰··╭··╯··╮···'].join('');

const LOOPS: Dialect = {
  // A short row ends in a blank only if no line runs out of it.
  cut: (reading, table) =>
    withBlanks(reading, inCharacters(reading, table), (rows, isOnlyShort) =>
      textsOf(rows).every(
        (text, at, all) => /^[\u2500-\u257f]?$/.test(text) && !(isOnlyShort && !text && /[╶└┌├─┴┬┼]/.test(all[at - 1])),
      ),
    ),
  read(reading, given) {
    const rows = respelled(
      given,
      (text) => DRAWN[OTHER_LINES.indexOf(text === '.' ? '·' : text) % DRAWN.length] ?? text,
    );
    // Among drawn lines, a dash is more likely a line than a blank.
    return levelFrom(reading, /[\u2500-\u257f]/.test(textsOf(rows).join()) ? rows : withEmptyCells(reading, rows));
  },
  wall: /^[#*x]$/i,
};

const DIALECTS: Readonly<Record<string, Dialect>> = {
  samegame: { cut: cutColours, read: readColours, wall: /^([^\d._-]|9)$/u },
  link: { cut: cutKinds, read: readKinds, wall: /^[^\d._-]$/u },
  loops: LOOPS,
  pentomino: { cut: cutOutline, read: readPolyomino, wall: /^[*+@=%w]$/i },
  match3: { cut: cutSweets, read: readSweets, wall: /^[#x9]$/i },
};

/** A game of someone's own is read in its own marks. */
const PLAIN: Dialect = {
  cut: (reading, table) => (reading.game.format.spaced ? table : inCharacters(reading, table)).rows,
  read: (reading, rows) =>
    levelFrom(
      reading,
      withEmptyCells(reading, rows, () => false),
    ),
  wall: /(?!)/,
};

export const dialectOf = ({ id }: Game): Dialect => (Object.hasOwn(DIALECTS, id) ? DIALECTS[id] : PLAIN);
