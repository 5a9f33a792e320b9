import { checkFormat, checkText } from '../arguments.ts';
import { coreError } from '../core-errors.ts';
import { type Place, TileboxError } from '../errors.ts';
import type { Level } from '../level.ts';
import { LIMITS } from '../limits.ts';
import type { Setting } from '../settings.ts';
import { type Row, splitRows } from './fields.ts';
import type { TextFormat } from './format.ts';
import { isGameId, readHeader } from './header.ts';
import { hasContent, type Line, SEPARATOR, splitLines, startOf, withoutPadding } from './lines.ts';
import { unfoldLines } from './one-line.ts';

/** Checks that rows are a rectangle of the game's cells. */
export function readGrid(format: TextFormat, rows: readonly Row[], settings: readonly Setting[]): Level {
  const cells: string[] = [];
  const places: Place[] = [];
  let width = 0;
  rows.forEach(({ line: first, fields, end }, y) => {
    if (y === LIMITS.side || fields.length > LIMITS.side) {
      const column = fields[y === LIMITS.side ? 0 : LIMITS.side]?.column ?? 1;
      throw coreError('text.too-large', { limit: LIMITS.side }).at({ line: first, column });
    }
    for (const { text: found, column, line = first } of fields) {
      const cell = found === '' ? format.empty : format.cell(found.toLowerCase(), settings);
      if (cell === undefined)
        throw coreError('text.bad-cell', { found, expected: format.expected }).at({ line, column });
      cells.push(cell);
      places.push({ line, column });
    }
    width ||= fields.length;
    if (fields.length !== width) {
      const column = fields[width]?.column ?? end;
      throw coreError('text.ragged-row', { found: fields.length, expected: width }).at({ line: first, column });
    }
  });
  return { width, height: rows.length, cells, settings, places };
}

function readId(read: NonNullable<TextFormat['readId']>, line: Line, given: readonly Setting[]): Level {
  const start = startOf(line);
  try {
    const level = read(withoutPadding(line.text.replaceAll('"', '')).trim().toLowerCase(), given);
    const implied = level.settings.filter(({ key }) => !given.some((setting) => setting.key === key));
    return { ...level, settings: [...given, ...implied], places: level.cells.map(() => start) };
  } catch (error) {
    if (!(error instanceof TileboxError)) throw error;
    throw error.at({ line: start.line, column: start.column + (error.place?.column ?? 1) - 1 });
  }
}

/** The level of the game ID that stands under a header, or `undefined` where a grid does. Anything else throws. */
export function readWithoutGrid(
  format: TextFormat,
  lines: readonly Line[],
  rows: readonly Line[],
  settings: readonly Setting[],
): Level | undefined {
  const [first, second] = rows.filter((row) => hasContent(row.text));
  if (!first && !rows.some((row) => SEPARATOR.test(row.text))) {
    throw coreError('text.no-grid').at({ line: (lines.at(-1)?.number ?? 0) + 1, column: 1 });
  }
  if (!first || !format.readId || !isGameId(format, first)) return undefined;
  if (second) throw coreError('text.after-id').at(startOf(second));
  return readId(format.readId, first, settings);
}

/** Reads board text leniently. Whatever is unclear throws a `TileboxError` with its line and column. */
export function readLevel(format: TextFormat, text: string): Level {
  checkFormat(format);
  checkText('the board', text);
  const { lines, comments } = splitLines(text.length > LIMITS.text ? text : unfoldLines(text));
  const { settings, rows } = readHeader(format, lines);
  const level = readWithoutGrid(format, lines, rows, settings);
  // In a board one cell wide, no space shows that a cell has several characters.
  const spaced =
    format.spaced || rows.every(({ text }) => format.cell(text.trim().toLowerCase(), settings) !== undefined);
  return { ...(level ?? readGrid(format, splitRows(rows, spaced), settings)), comments };
}
