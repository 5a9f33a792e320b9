import type { Level } from '../../core/level.ts';
import type { Row } from '../../core/text/fields.ts';
import { CHARACTER, cutWords, type Table } from '../../core/text/table.ts';
import { COLOUR_LETTERS } from '../../games/match3/engine/pieces.ts';
import { withBlanks } from '../drawing.ts';
import { importError } from '../messages.ts';
import { isCell, type Reading } from '../reading.ts';
import {
  FILLER,
  grouped,
  isRectangle,
  isUnspaced,
  levelFrom,
  marksOf,
  placeOf,
  respelled,
  textsOf,
  translated,
  typoAt,
  withEmptyCells,
} from './marks.ts';

/** The longest cell that begins at some place of a row without spaces. */
const SWEET = new RegExp(`(?:[a-z?][-|*+]?!?|#[23]?|@!?|[%&.])~{0,2}|${CHARACTER.source}`, 'giu');

/** Cuts a Sweets grid, with or without spaces. */
export function cutSweets(reading: Reading, given: Table): readonly Row[] {
  const words = textsOf(given.rows);
  let table = given;
  // A drawing in `#` alone is some other game's.
  if (isUnspaced(given) && words.some((word) => /[^#.]/.test(word)) && !words.every((word) => isCell(reading, word))) {
    // `r-` is a row clearer, unless only an empty cell after a sweet makes the rows equally long.
    const cuts = [cutWords(given, SWEET), cutWords(given)];
    table = cuts.find(({ rows }) => isRectangle(rows) && !textsOf(rows).includes('*')) ?? cuts[0];
    reading.note('import.unspaced', { width: table.rows[0].fields.length });
  }
  const rows = withBlanks(reading, table, (_, isOnlyShort) => !isOnlyShort);
  const blank = given.isLoose && marksOf(rows).find(({ text }) => !text);
  return blank && reading.doubt(blank, 'import.hole', { found: ' ' }) ? respelled(rows, (text) => text || '_') : rows;
}

/** Whether a mark stands as the holes of a level do: in all its corners, or in two and alike on the left and right. */
function shapesBoard(rows: readonly Row[], mark: string): boolean {
  const has = rows.map(({ fields }) => fields.map(({ text }) => text === mark));
  const corners = [has[0], has[has.length - 1]].flatMap((row) => [row[0], row.at(-1)]).filter(Boolean).length;
  return corners === 4 || (corners > 1 && has.every((row) => String(row) === String(row.toReversed())));
}

/** Reads the mask of the match-3 tutorials, in which `sweet` is a random sweet and the other digit a hole. */
export function readMask(reading: Reading, rows: readonly Row[], sweet = '1'): Level {
  const odd = marksOf(rows).find(({ text }) => !/^[01]$/.test(text));
  if (odd) throw typoAt(odd, '0 1');
  if (sweet === '1') reading.note('import.json-tiles');
  return levelFrom(
    reading,
    respelled(rows, (text) => (text === sweet ? '?' : '_')),
  );
}

/** Reads a Sweets grid whose colours may be numbers, emoji or other letters. */
export function readSweets(reading: Reading, given: readonly Row[]): Level {
  const groups = grouped(marksOf(given));
  if ([...groups.keys()].every((text) => /^[01]$/.test(text))) {
    const [zeros, ones] = ['0', '1'].map((digit) => groups.get(digit)?.length ?? 0);
    const isOdd = zeros > ones || (zeros > 0 && shapesBoard(given, '1') && zeros * 2 > ones);
    return readMask(
      reading,
      given,
      isOdd && reading.doubt(placeOf(given[0]), 'import.hole', { found: '1' }) ? '0' : '1',
    );
  }
  const [hole] =
    [...groups].find(([found, marks]) => {
      const isLikely = /^(0|-1?|)$/.test(found)
        ? found && shapesBoard(given, found)
        : found !== '_' && FILLER.test(found);
      return isLikely && marks.length > 1 && groups.size > 1 && reading.doubt(marks[0], 'import.hole', { found });
    }) ?? [];
  const rows = withEmptyCells(
    reading,
    respelled(given, (text) => (text === hole ? '_' : text)),
    () => false,
  );
  const marks = marksOf(rows).filter(({ text }) => !/^[._]?$/.test(text));
  // One letter that is no colour here is a slip; several that recur are another alphabet.
  const isLettered =
    [...groups].filter(([text, all]) => /^[a-z]$/i.test(text) && all.length > 1 && !isCell(reading, text)).length > 1;
  const foreign = marks.filter(
    ({ text }) => /^(\d+$|\p{ExtPict})/u.test(text) || (isLettered && /^[a-z]$/i.test(text)),
  );
  if (foreign.length * 2 <= marks.length) return levelFrom(reading, rows);
  const odd = marks.find((mark) => !foreign.includes(mark) && !/^[#?@%&]/.test(mark.text));
  const names = [...grouped(foreign).keys()].sort((a, b) => Number(a) - Number(b) || (a < b ? -1 : 1));
  const limit = COLOUR_LETTERS.length;
  if (names.length > limit) throw importError('import.too-many-marks', { found: names.length, limit }).at(marks[0]);
  if (odd) throw typoAt(odd, names.join(' '));
  return levelFrom(reading, translated(reading, rows, new Map(names.map((name, at) => [name, COLOUR_LETTERS[at]]))));
}
