import { BOOSTERS } from '../../../games/match3/moves.ts';
import type { Kind } from '../../common/kinds.ts';
import type { Result } from './result.ts';

type Value = string | number | null | undefined;

const rounded = (value: number): number => Number(value.toFixed(4));

const COLUMNS: Readonly<Record<string, (result: Result) => Value>> = {
  file: ({ file }) => file,
  name: ({ name }) => name,
  bot: ({ bot }) => bot,
  runs: ({ runs }) => runs,
  wins: ({ wins }) => wins,
  winRate: ({ winRate }) => rounded(winRate),
  intervalLow: ({ interval }) => rounded(interval[0]),
  intervalHigh: ({ interval }) => rounded(interval[1]),
  moveLimit: ({ moveLimit }) => moveLimit,
  recommendedMoves: ({ recommended }) => recommended?.moves,
  movesP10: ({ movesNeeded }) => movesNeeded?.p10,
  movesMedian: ({ movesNeeded }) => movesNeeded?.median,
  movesP90: ({ movesNeeded }) => movesNeeded?.p90,
  scoreP10: ({ scores }) => scores?.p10,
  scoreMedian: ({ scores }) => scores?.median,
  scoreP90: ({ scores }) => scores?.p90,
  shuffles: ({ shuffles }) => shuffles,
  stuck: ({ stuck }) => stuck,
  missed: ({ missed }) => missed.flatMap(({ goal, runs }) => (runs > 0 ? `${goal}: ${runs}` : [])).join('; '),
  expectedAttempts: ({ expectedAttempts }) => expectedAttempts && rounded(expectedAttempts),
  nearMisses: ({ nearMisses }) => nearMisses,
  ...Object.fromEntries(
    BOOSTERS.map((name) => [
      `${name}Adds`,
      ({ boosters }: Result) => boosters?.flatMap(({ booster, adds }) => (booster === name ? rounded(adds) : []))[0],
    ]),
  ),
  puzzle: ({ puzzle }) => (puzzle ? 'yes' : 'no'),
  fixedOpening: ({ fixedOpening }) => (fixedOpening ? 'yes' : 'no'),
  index: ({ index }) => index,
};

/** A spreadsheet runs text that starts like a formula, and turns “1-2” or “007” into a date or number. */
const NOT_READ_AS_TEXT = /^(\s*[=+\-@＝＋－＠]|[\t\r]|[\d\s.,:/%e-]+$)/i;

function field(value: Value, point: string): string {
  if (typeof value !== 'string') return String(value ?? '').replace('.', point);
  const text = NOT_READ_AS_TEXT.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * A row for each level and bot, in order. The byte order mark tells a spreadsheet that names are UTF-8. Where the
 * decimal sign is a comma, spreadsheets expect semicolons between the fields.
 */
export function csvReport(results: readonly Result[], decimalComma = false): string {
  const [separator, point] = decimalComma ? ';,' : ',.';
  const rows = results.map((result) => Object.values(COLUMNS).map((column) => field(column(result), point)));
  return `\ufeff${[Object.keys(COLUMNS), ...rows].map((row) => `${row.join(separator)}\r\n`).join('')}`;
}

/** The columns that hold words. All others hold a number, or nothing. */
const WORDS: Readonly<Record<string, RegExp>> = {
  file: /./,
  name: /^/,
  bot: /^\S+$/,
  missed: /(^|: \d+|")$/,
  puzzle: /^(yes|no)$/,
  fixedOpening: /^(yes|no)$/,
};

/** A table has no room for a checksum, so it is known by its heading, and by the form of every field. */
export const CSV_REPORT: Kind = {
  name: 'a playtest table',
  isOwn(held) {
    const names = Object.keys(COLUMNS);
    const [heading, ...rows] = held
      .toString()
      .replace(/"[^"]*"/g, '"')
      .split(/\r?\n/);
    const separator = [',', ';'].find((one) => heading === `\ufeff${names.join(one)}`);
    const isRow = (fields: readonly string[]): boolean =>
      fields.length === names.length && fields.every((text, at) => (WORDS[names[at]] ?? /^[-\d.,]*$/).test(text));
    return separator !== undefined && rows.pop() === '' && rows.every((row) => isRow(row.split(separator)));
  },
};
