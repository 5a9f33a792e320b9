import { coreError } from '../../core/core-errors.ts';
import type { Place, TileboxError } from '../../core/errors.ts';
import type { Level } from '../../core/level.ts';
import type { Row } from '../../core/text/fields.ts';
import { readGrid } from '../../core/text/read.ts';
import { cutWords, type Table } from '../../core/text/table.ts';
import { isCell, type Reading } from '../reading.ts';

/** One cell as it was typed. */
export interface Mark extends Place {
  readonly text: string;
}

/** A letter or a picture, which may stand for a colour or a kind. */
export const SIGN = /^[\p{L}\p{ExtPict}\p{RI}🀀-🀫]/u;
/** Marks that people put where there is nothing, though some could be a colour or a kind. */
export const FILLER = /^[x_*~·□⬛⬜⚫⚪◻◼▫▪➖]$/i;

/** Every mark, row by row. An empty field is one, with no text. */
export const marksOf = (rows: readonly Row[]): Mark[] =>
  rows.flatMap((row) => row.fields.map(({ text, column, line = row.line }) => ({ text, line, column })));

export const textsOf = (rows: readonly Row[]): string[] => rows.flatMap(({ fields }) => fields.map(({ text }) => text));

export const placeOf = ({ line, fields }: Row): Place => ({ line, column: fields[0].column });

export const respelled = (rows: readonly Row[], spell: (text: string) => string): Row[] =>
  rows.map((row) => ({ ...row, fields: row.fields.map((field) => ({ ...field, text: spell(field.text) })) }));

export const upper = (text: string): string => text.toUpperCase();

/** Marks by their text, or by what `keyOf` makes of it, in the order in which they first appear. */
export function grouped(marks: readonly Mark[], keyOf = (text: string): string => text): Map<string, Mark[]> {
  const groups = new Map<string, Mark[]>();
  for (const mark of marks) {
    const key = keyOf(mark.text);
    if (!groups.get(key)?.push(mark)) groups.set(key, [mark]);
  }
  return groups;
}

export const isRectangle = (rows: readonly Row[]): boolean =>
  rows.every(({ fields }) => fields.length === rows[0].fields.length);

export const isUnspaced = ({ rows, isLoose }: Table): boolean =>
  isLoose && rows.every(({ fields }) => fields.length === 1);

/** The table of a game whose cells are one character each, unless its words are plainly cells: `-1`, `12`, `red`. */
export function inCharacters(reading: Reading, table: Table): Table {
  const words = textsOf(table.rows);
  const areSpaced = isRectangle(table.rows) && !isUnspaced(table);
  const areNames = areSpaced && words.every((word) => /^\p{L}{3,}$/u.test(word) && !/(.)\1\1|\p{Lu}{2}/u.test(word));
  const areNumbers = areSpaced && words.some((word) => word.length === 1);
  const isWhole = (word: string): boolean =>
    word.length < 2 || word === '-1' || isCell(reading, word) || (areNumbers && /^\d\d$/.test(word));
  return !table.isLoose || areNames || words.every(isWhole) ? table : cutWords(table);
}

export const levelFrom = ({ game, settings }: Reading, rows: readonly Row[]): Level =>
  readGrid(game.format, rows, settings);

export const typoAt = ({ text, line, column }: Mark, expected: string): TileboxError =>
  coreError('text.bad-cell', { found: text, expected }).at({ line, column });

/** Such as `A=1 B=2`. */
export const pairsOf = (spellings: Iterable<readonly [string, string]>): string =>
  [...spellings].map((pair) => pair.join('=')).join(' ');

/** Rows whose marks stand for other cells, with a note of which. */
export function translated(
  reading: Reading,
  rows: readonly Row[],
  spellings: ReadonlyMap<string, string>,
  keyOf = (text: string): string => text,
): Row[] {
  if (spellings.size > 0) reading.note('import.marks', { pairs: pairsOf(spellings) });
  return respelled(rows, (text) => spellings.get(keyOf(text)) ?? text);
}

/**
 * Rows with empty fields for `-1` and `-`, and perhaps for a filler that `isLikely` one. One dash in a grid that
 * spells its gaps otherwise stays a typo, and so does a lone filler.
 */
export function withEmptyCells(
  reading: Reading,
  rows: readonly Row[],
  isLikely = (found: string): boolean => FILLER.test(found),
): readonly Row[] {
  const groups = grouped(marksOf(rows));
  const spellsGaps = ['.', '', '-1'].some((gap) => groups.has(gap));
  const empty = [...groups].flatMap(([found, marks]) => {
    const isDash = found === '-1' || (/^--?$/.test(found) && (marks.length > 1 || !groups.has('.')));
    if (isDash) reading.note('import.empty', { found });
    const isFiller = !spellsGaps && marks.length > 1 && groups.size > 1 && isLikely(found);
    return isDash || (isFiller && reading.doubt(marks[0], 'import.empty', { found })) ? found : [];
  });
  return respelled(rows, (text) => (empty.includes(text) ? '' : text));
}
