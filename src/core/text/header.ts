import { coreError } from '../core-errors.ts';
import { COMMON_SETTINGS, checkSettings, type Setting, type SettingTypes } from '../settings.ts';
import type { TextFormat } from './format.ts';
import { hasContent, type Line, readSetting, splitLines, startOf, unquoteHeader } from './lines.ts';
import { unfoldLines } from './one-line.ts';
import { isTitle } from './title.ts';

/** Whether a line holds a game ID in place of the grid. */
export const isGameId = (format: TextFormat, line: Line): boolean =>
  format.readId !== undefined && /^\s*"?\d+x\d[^:\s]*:/i.test(line.text);

function checkHeader(format: TextFormat, settings: readonly Setting[]): Setting[] {
  const other = settings.find(({ key, value }) => key === 'game' && value.toLowerCase() !== format.game);
  if (other) throw coreError('text.wrong-game', { found: other.value, expected: format.game }).at(other.place);
  return checkSettings(
    settings.filter(({ key }) => key !== 'game'),
    format.settings,
  );
}

/** “gravity down” or “moves=20” on the first line would pass for a title, and the board would lose its rule. */
function refuseSettingWithoutColon(format: TextFormat, title: Line): void {
  const [, key = '', sign, value] =
    /^\s*([\w-]+)\s*(=|\s(?=\S))\s*([^\s,;]*)[\s,;]*$/.exec(title.text.slice(0, 200)) ?? [];
  const types: SettingTypes = { ...COMMON_SETTINGS, ...format.settings };
  const type = Object.hasOwn(types, key) ? types[key] : undefined;
  if (type && (sign === '=' || type.choices?.includes(value) || /^\d/.test(value))) {
    throw coreError('setting.no-colon', { key }).at(startOf(title));
  }
}

/** Parts the lines into settings, with a title as `name`, and the rows that follow them. What `isRow` is no title. */
export function readHeader(
  format: TextFormat,
  lines: readonly Line[],
  isRow?: (line: Line, next: Line) => boolean,
): { settings: Setting[]; rows: Line[]; title?: Line } {
  const found = lines.map(readSetting);
  const settings = checkHeader(
    format,
    found.filter((setting) => setting !== undefined),
  );
  const plain = lines.filter((line, index) => !found[index] && hasContent(line.text));
  const [first, next] = plain;
  const isOnTop = next && first === lines.find((line) => hasContent(line.text));
  const title =
    isOnTop && !isGameId(format, first) && !isRow?.(first, next) && isTitle(format, first, plain.slice(1), settings)
      ? first
      : undefined;
  if (title) refuseSettingWithoutColon(format, title);
  if (title && !settings.some(({ key }) => key === 'name')) {
    settings.unshift(...checkSettings([{ key: 'name', value: unquoteHeader(title.text), place: startOf(title) }], {}));
  }

  const firstRow = title ? next : first;
  const late = firstRow && found.find((setting, index) => setting && lines[index].number > firstRow.number);
  if (late) throw coreError('setting.after-grid', { key: late.key }).at(late.keyPlace);

  const rows = lines.slice(lines.findLastIndex((line, index) => found[index] || line === title) + 1);
  // A spreadsheet pads the header's lines with separators, and the blank line under them too.
  if (rows[0]?.followsPadding && !hasContent(rows[0].text)) rows.shift();
  return { settings, rows, title };
}

/** The value of a text's `game` setting, if it has one. */
export function namedGame(text: string): string | undefined {
  for (const line of splitLines(unfoldLines(text)).lines) {
    const setting = readSetting(line);
    if (setting?.key === 'game') return setting.value.toLowerCase();
  }
  return undefined;
}
