import type { Game } from '../core/game.ts';
import type { Level } from '../core/level.ts';
import { readHeader } from '../core/text/header.ts';
import { hasContent, type Line, readSetting, withoutPadding } from '../core/text/lines.ts';
import { narrowed } from '../core/text/plain.ts';
import { readWithoutGrid } from '../core/text/read.ts';
import { cutTable, type Table } from '../core/text/table.ts';
import { isLikeRow, wordsOf } from '../core/text/title.ts';
import { readMask } from './marks/sweets.ts';
import type { Said } from './messages.ts';
import { withPlainPiece } from './pieces.ts';
import { isCell, type Reader, type Reading } from './reading.ts';
import { areLabels, readTable } from './structure.ts';
import { holdsId, withPlainId } from './tatham/id.ts';

/** The lines of one board. */
export interface Part {
  readonly lines: readonly Line[];
  readonly comments?: readonly string[];
  /** Its grid, if that is cut already. The lines are then only its header. */
  readonly table?: Table;
  /** Whether the grid is known to be a mask of holes and sweets. */
  readonly isMask?: boolean;
  /** What was assumed in finding it. */
  readonly notes?: readonly Said[];
}

/** Settings whose values are the user's own words. */
const FREE_TEXT = /^(name|seed|x-.*)$/;

/** Labels over the columns are no title, and no word has one letter three times running. */
export const isRow = (line: Line, next: Line): boolean =>
  (wordsOf(line).length > 1 && areLabels(wordsOf(line))) || (/(\p{L})\1\1/u.test(line.text) && isLikeRow(line, next));

/** Reads one board: its header as the game's own format does, and its grid in whatever marks it has. */
export function readTextBoard(game: Game, { lines, comments, table, isMask, notes = [] }: Part, reader: Reader): Level {
  const { format } = game;
  const { note } = reader;
  for (const said of notes) note(...said);
  const narrow = (line: Line): Line => {
    const text = narrowed(line.text);
    if (text !== line.text) note('import.wide');
    return { ...line, text };
  };
  const keys = lines.map((line) => readSetting(line)?.key);
  const plain = lines.map((line, at) => {
    if (holdsId(line.text)) return withPlainId(format, line, note);
    if (keys[at] === 'piece') return withPlainPiece(narrow(line), lines, note);
    return FREE_TEXT.test(keys[at] ?? 'name') ? line : narrow(line);
  });
  // A table that is cut already has no line, and a title needs one to stand above.
  const standIn = table ? [{ number: Number.MAX_SAFE_INTEGER, text: format.empty }] : [];
  const { settings, title, ...header } = readHeader(format, [...plain, ...standIn], isRow);
  const rows = header.rows.map(narrow);
  const reading: Reading = { ...reader, game, settings, isNamed: keys.includes('game') };
  if (table && rows.length === 1) {
    if (!isMask) note('import.json-rows');
    return { ...(isMask ? readMask(reading, table.rows) : readTable(reading, table)), comments };
  }
  const fromId = readWithoutGrid(format, plain, rows, settings);
  if (fromId) return { ...fromId, comments };

  const next = rows.find(({ text }) => hasContent(text)) ?? rows[0];
  if (title && isLikeRow(title, next, Number(!/\p{Lu}\p{Ll}/u.test(title.text))))
    note('import.title', { title: withoutPadding(title.text).trim() });
  // A spreadsheet saves the blank line between two boards as empty fields, just as it does an empty row.
  const height = rows.findIndex(({ text }) => !hasContent(text));
  if (height > 1 && (rows.length + 1) % (height + 1) === 0) note('import.empty-row', { line: rows[height].number });
  const isSheet = plain.some(({ followsPadding }, at) => followsPadding && keys[at - 1]);
  const grid = rows.with(0, { ...rows[0], followsPadding: isSheet });
  return { ...readTable(reading, cutTable(grid, format.spaced, isCell(reading, '│'))), comments };
}
