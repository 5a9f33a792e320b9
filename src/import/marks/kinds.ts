import type { Level } from '../../core/level.ts';
import type { Row } from '../../core/text/fields.ts';
import { CHARACTER, cutWords, type Table } from '../../core/text/table.ts';
import { linkError } from '../../games/link/errors.ts';
import { MOST_KINDS } from '../../games/link/state.ts';
import { withBlanks } from '../drawing.ts';
import { importError } from '../messages.ts';
import { isCell, type Reading } from '../reading.ts';
import {
  FILLER,
  grouped,
  isRectangle,
  isUnspaced,
  levelFrom,
  type Mark,
  marksOf,
  placeOf,
  respelled,
  SIGN,
  textsOf,
  translated,
  typoAt,
  upper,
  withEmptyCells,
} from './marks.ts';

/** A row of mahjong tiles, such as `1m9p--5s`. */
const TILES = /^(\d[mpsz]|[.#-])+$/i;

/** Cuts a Link grid, which needs no spaces where each kind is one character or a mahjong tile. */
export function cutKinds(reading: Reading, given: Table): readonly Row[] {
  const words = textsOf(given.rows);
  const isRun = (word: string): boolean => word.length > 2 && /^[\p{ExtPict}🀀-🀫]/u.test(word);
  let table = given;
  if (isUnspaced(given) ? !words.every((word) => isCell(reading, word)) : given.isLoose && words.some(isRun)) {
    const isMahjong = words.every((word) => TILES.test(word));
    const cuts = (isMahjong ? [/\d.|--|\.\.|./g, /\d?./g] : [CHARACTER]).map((pattern) => cutWords(given, pattern));
    table = cuts.find(({ rows }) => isRectangle(rows)) ?? cuts[0];
    const inPairs = words.every((word) => /^([0-3]\d)+$/.test(word)) && words.some((word) => /^(..)*0/.test(word));
    const width = words[0].length / 2;
    if (inPairs && reading.doubt(placeOf(given.rows[0]), 'import.unspaced', { width })) table = cutWords(given, /../g);
    else if (textsOf(table.rows).length > words.length)
      reading.note('import.unspaced', { width: table.rows[0].fields.length });
  }
  return withBlanks(reading, table, (_, isOnlyShort) => !isOnlyShort);
}

const isOdd = (group: readonly Mark[]): boolean => group.length % 2 > 0;

/** Gives each name the least number that the grid does not use. */
function numbersFor(names: readonly string[], marks: readonly Mark[]): Map<string, string> {
  const used = new Set(marks.map(({ text }) => Number(text)));
  const free = Array.from({ length: MOST_KINDS }, (_, at) => at + 1).filter((kind) => !used.has(kind));
  if (names.length > free.length) {
    const found = names.length + MOST_KINDS - free.length;
    throw importError('import.too-many-marks', { found, limit: MOST_KINDS }).at(marks[0]);
  }
  return new Map(names.map((name, at) => [name, String(free[at])]));
}

/** Reads a Link grid whose kinds may be letters or names. */
export function readKinds(reading: Reading, given: readonly Row[]): Level {
  const texts = textsOf(given);
  // X is a kind like any other where the letters run up to it.
  const isFiller = (found: string): boolean =>
    FILLER.test(found) && !(/x/i.test(found) && texts.some((text) => /^w$/i.test(text)));
  const rows = withEmptyCells(
    reading,
    respelled(given, (text) => (text === '..' ? '.' : text)),
    isFiller,
  );
  const all = marksOf(rows);
  const named = all.filter(({ text }) => SIGN.test(text.replace(/^\d+/, '')) && text.length <= 20);
  const numbered = all.filter(({ text }) => /^\d+$/.test(text) && Number(text) > 0);
  // A letter or two among numbers are slips, such as O for 0.
  const hasNames = named.length > Math.max(numbered.length, 1) || grouped(named).size > 2;

  // Small letters are kinds of their own only where that leaves every kind in pairs.
  const exact = grouped(named);
  const keyOf = [...exact.values()].some(isOdd) ? upper : (text: string): string => text;
  const groups = hasNames ? grouped(named, keyOf) : new Map<string, Mark[]>();
  const odd = [...groups.values()].filter(isOdd).sort((a, b) => a.length - b.length);
  // Words that mostly stand alone are no tiles at all.
  if (odd.length > 2 && odd.length * 2 > groups.size) throw typoAt(named[0], reading.game.format.expected);

  // Where -1 is the empty cell, the kinds are counted from 0.
  const zeros = all.filter(({ text }) => text === '0');
  const hasKindZero = zeros.length > 0 && !isOdd(zeros) && texts.includes('-1');
  const names = [...(hasKindZero ? ['0'] : []), ...[...groups.keys()].sort()];
  const level = levelFrom(reading, translated(reading, rows, numbersFor(names, all), keyOf));
  if (odd.length === 0) return level;
  const { text: kind, ...place } = odd[0][odd[0].length - 1];
  throw linkError('link.odd-kind', { kind, count: odd[0].length }).at(place);
}
