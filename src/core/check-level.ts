import { argumentError, checkList, checkObject, checkText, wrongArgument } from './arguments.ts';
import { coreError } from './core-errors.ts';
import type { Level } from './level.ts';
import { LIMITS } from './limits.ts';
import { checkSettings, type Setting } from './settings.ts';
import type { TextFormat } from './text/format.ts';

/** A program may give a cell or a setting's value as a number. */
function textOf(name: string, value: unknown): string {
  if (typeof value === 'number') return String(value);
  checkText(name, value);
  return value;
}

/** Checks that a value is built like a level, whatever its cells and settings say. */
export function checkLevelShape(level: Level): void {
  checkObject('the level', level);
  const { width, height, cells, settings } = level;
  for (const name of ['width', 'height'] as const) {
    const side = level[name];
    if (!Number.isInteger(side) || side < 1) throw wrongArgument(`the level’s ${name}`, 'a whole number from 1', side);
  }
  checkList('the level’s cells', cells);
  if (cells.length !== width * height) {
    throw argumentError('level.cell-count', { width, height, expected: width * height, found: cells.length });
  }
  checkList('the level’s settings', settings);
  for (const setting of settings) checkText('a setting’s key', setting?.key);
}

/** Holds a level that a program built to the rules of board text, and gives it in canonical spelling. */
export function checkLevel(format: TextFormat, level: Level): Level {
  checkLevelShape(level);
  if (Math.max(level.width, level.height) > LIMITS.side) throw coreError('text.too-large', { limit: LIMITS.side });
  const given = level.settings
    .map((setting): Setting => ({ ...setting, value: textOf(`“${setting.key}”`, setting.value) }))
    .filter(({ key, value }) => key !== 'game' || value.toLowerCase() !== format.game);
  const settings = checkSettings(given, format.settings);
  // `Array.from` also visits the holes of a sparse list.
  const cells = Array.from(level.cells, (value, index) => {
    const found = textOf('a cell', value);
    const cell = format.cell(found.toLowerCase(), settings);
    if (cell !== undefined) return cell;
    throw coreError('text.bad-cell', { found, expected: format.expected }).at(level.places?.[index]);
  });
  return { ...level, cells, settings };
}
