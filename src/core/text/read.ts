import { coreError } from '../core-errors.ts';
import { type Place, TileboxError } from '../errors.ts';
import type { Level } from '../level.ts';
import { LIMITS } from '../limits.ts';
import { checkSettings, type Setting } from '../settings.ts';
import { isTabGrid, splitFields } from './fields.ts';
import type { TextFormat } from './format.ts';
import { hasContent, type Line, readSetting, splitLines, unquoteHeader, withoutPadding } from './lines.ts';
import { isTitle } from './title.ts';

const GAME_ID = /^\s*"?\d+x\d+[^:\s]*:/i;

const startOf = (line: Line): Place => ({ line: line.number, column: Math.max(line.text.search(/\S/), 0) + 1 });

function checkHeader(format: TextFormat, settings: readonly Setting[]): Setting[] {
  const other = settings.find(({ key, value }) => key === 'game' && value.toLowerCase() !== format.game);
  if (other) throw coreError('text.wrong-game', { found: other.value, expected: format.game }).at(other.place);
  return checkSettings(
    settings.filter(({ key }) => key !== 'game'),
    format.settings,
  );
}

/** Parts the lines into settings, with a title as `name`, and the rows that follow them. */
function readHeader(format: TextFormat, lines: readonly Line[]): { settings: Setting[]; rows: Line[] } {
  const found = lines.map((line) => ({ line, setting: readSetting(line) }));
  const settings = checkHeader(
    format,
    found.flatMap(({ setting }) => setting ?? []),
  );
  const [first, next] = found.filter(({ line, setting }) => !setting && hasContent(line.text)).map(({ line }) => line);
  const isCell = (text: string): boolean => format.cell(text.toLowerCase(), settings) !== undefined;
  const titled = next && !GAME_ID.test(first.text) && isTitle(first.text, next.text, format.spaced, isCell);
  const title = titled && lines.find((line) => hasContent(line.text)) === first ? first : undefined;
  if (title && !settings.some(({ key }) => key === 'name')) {
    const value = withoutPadding(unquoteHeader(title.text)).trim().replace(/\s+/g, ' ');
    settings.unshift(...checkSettings([{ key: 'name', value, place: startOf(title) }], {}));
  }

  const firstRow = title ? next : first;
  const late = found.find(({ line, setting }) => setting && firstRow && line.number > firstRow.number);
  if (late?.setting) throw coreError('setting.after-grid', { key: late.setting.key }).at(startOf(late.line));

  const end = found.findLastIndex(({ line, setting }) => setting || line === title);
  const rows = lines.slice(end + 1);
  // A spreadsheet pads the header's lines with separators, and the blank line under them too.
  const isPadded = end >= 0 && /[,;\t]("")?$/.test(lines[end].text);
  if (isPadded && rows[0]?.number === lines[end].number + 1 && !hasContent(rows[0].text)) rows.shift();
  return { settings, rows };
}

function readGrid(format: TextFormat, lines: readonly Line[], settings: readonly Setting[]): Level {
  const tabs = isTabGrid(lines, format.spaced);
  const rows = tabs ? lines : lines.filter((line) => /\S/.test(line.text));
  const cells: string[] = [];
  const places: Place[] = [];
  let width = 0;
  rows.forEach(({ number: line, text }, y) => {
    const fields = splitFields(text, format.spaced, tabs);
    if (y === LIMITS.side || fields.length > LIMITS.side) {
      throw coreError('text.too-large', { limit: LIMITS.side }).at({ line, column: fields[LIMITS.side]?.column ?? 1 });
    }
    for (const { text: found, column } of fields) {
      const cell = found === '' ? format.empty : format.cell(found.toLowerCase(), settings);
      if (cell === undefined)
        throw coreError('text.bad-cell', { found, expected: format.expected }).at({ line, column });
      cells.push(cell);
      places.push({ line, column });
    }
    width ||= fields.length;
    if (fields.length !== width) {
      const column = fields[width]?.column ?? text.trimEnd().length + 1;
      throw coreError('text.ragged-row', { found: fields.length, expected: width }).at({ line, column });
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

/** Reads board text leniently. Whatever is unclear throws a `TileboxError` with its line and column. */
export function readLevel(format: TextFormat, text: string): Level {
  const { lines, comments } = splitLines(text);
  const { settings, rows } = readHeader(format, lines);
  const [first, second] = rows.filter((row) => hasContent(row.text));
  if (!first && !rows.some((row) => /[,;]/.test(row.text))) {
    throw coreError('text.no-grid').at({ line: (lines.at(-1)?.number ?? 0) + 1, column: 1 });
  }
  if (first && format.readId && GAME_ID.test(first.text)) {
    if (second) throw coreError('text.after-id').at(startOf(second));
    return { ...readId(format.readId, first, settings), comments };
  }
  return { ...readGrid(format, rows, settings), comments };
}
