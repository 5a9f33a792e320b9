import type { Level } from '../../core/level.ts';
import type { Row } from '../../core/text/fields.ts';
import type { Table } from '../../core/text/table.ts';
import { withBlanks } from '../drawing.ts';
import { importError } from '../messages.ts';
import type { Reading } from '../reading.ts';
import {
  FILLER,
  grouped,
  inCharacters,
  isUnspaced,
  levelFrom,
  type Mark,
  marksOf,
  SIGN,
  textsOf,
  translated,
  typoAt,
  upper,
  withEmptyCells,
} from './marks.ts';

/** The initial of each marble's colour, by its number. Pink stands for magenta, and K is black. */
const INITIALS = 'RBYGPOCMWK';
const NAMES = 'RED BLUE YELLOW GREEN PURPLE ORANGE CYAN MAGENTA WHITE BLACK'.split(' ');

/** A letter that occurs once is a colour only if it belongs with the others: as an initial, or next in the alphabet. */
function loneStranger(groups: ReadonlyMap<string, Mark[]>, areInitials: boolean): Mark | undefined {
  const marks = [...groups.values()].flat();
  const capitals = marks.filter(({ text }) => text === upper(text)).length;
  const follows = (letter: string): boolean =>
    letter === 'A' || groups.has(String.fromCodePoint((letter.codePointAt(0) ?? 1) - 1));
  const common = [...groups].filter(([, group]) => group.length > 1).map(([letter]) => letter);
  const lone = [...groups].filter(([, group]) => group.length === 1);
  const isInitial = (letter: string): boolean => INITIALS.includes(letter);
  const namesColours = areInitials || (common.length > 0 && common.every(isInitial) && !groups.has('A'));
  return lone.find(([letter, [{ text }]]) => {
    const isInOtherCase = marks.length > 2 && (text === letter ? capitals : marks.length - capitals) === 1;
    if (/\p{L}{2}/u.test(letter)) return !NAMES.includes(letter);
    if (!/^[A-Z]$/.test(letter)) return common.some((other) => /^[A-Z]$/.test(other));
    return isInOtherCase || !(namesColours ? isInitial(letter) : follows(letter));
  })?.[1][0];
}

/** Whether the marbles rest on each other and against the left side, if `gap` is where there is none. */
const rests = (rows: readonly Row[], gap: string): boolean =>
  rows.every(({ fields }, y) =>
    fields.every(({ text }, x) => text === gap || (rows[y + 1]?.fields[x] ?? fields[x - 1])?.text !== gap),
  );

/** Cuts a SameGame grid, in which blanks or a filler may stand above the marbles. */
export function cutColours(reading: Reading, table: Table): readonly Row[] {
  const isStair = (rows: readonly Row[]): boolean => rows.filter(({ fields }) => !fields.at(-1)?.text).length > 1;
  const rows = withBlanks(
    reading,
    inCharacters(reading, table),
    (drawn, isOnlyShort) => rests(drawn, '') && (!isOnlyShort || isStair(drawn)),
  );
  // Programs often keep 0 for no marble. In board text it is a colour.
  const isZeroOdd =
    !reading.isNamed &&
    !isUnspaced(table) &&
    rows.length > 1 &&
    textsOf(rows).filter((text) => text === '0').length > 2;
  return withEmptyCells(
    reading,
    rows,
    (found) => (FILLER.test(found) || (found === '0' && isZeroOdd)) && rests(rows, found),
  );
}

/** Reads a SameGame grid whose colours may be letters, names or emoji. */
export function readColours(reading: Reading, rows: readonly Row[]): Level {
  const marks = marksOf(rows).filter(({ text }) => text !== '' && text !== '.');
  const letters = marks.filter(({ text }) => SIGN.test(text));
  if (letters.length * 2 <= marks.length) return levelFrom(reading, rows);

  const groups = grouped(letters, upper);
  const names = [...groups.keys()].sort();
  const areInitials = names.every((name) => name.length === 1 && INITIALS.includes(name));
  const order = areInitials ? INITIALS : names.every((name) => NAMES.includes(name)) ? NAMES : names;
  const odd = marks.find(({ text }) => !SIGN.test(text)) ?? loneStranger(groups, areInitials);
  if (odd) {
    const usual = names.filter((name) => groups.get(name)?.length !== 1).slice(0, INITIALS.length);
    throw typoAt(odd, usual.length > 1 ? `${usual.join(' ')} .` : reading.game.format.expected);
  }
  if (names.length > INITIALS.length) {
    throw importError('import.too-many-marks', { found: names.length, limit: INITIALS.length }).at(marks[0]);
  }
  const colours = new Map(names.map((name) => [name, String(order.indexOf(name))]));
  return levelFrom(reading, translated(reading, rows, colours, upper));
}
