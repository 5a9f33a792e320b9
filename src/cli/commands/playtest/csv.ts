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
};

/** A spreadsheet runs text that starts like a formula, and turns “1-2” or “007” into a date or number. */
const NOT_READ_AS_TEXT = /^(\s*[=+\-@＝＋－＠]|[\t\r]|[\d\s.,:/%e-]+$)/i;

function field(value: Value): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = NOT_READ_AS_TEXT.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A row for each level, in order. The byte order mark tells a spreadsheet that names are UTF-8. */
export function csvReport(results: readonly Result[]): string {
  const rows = results.map((result) => Object.values(COLUMNS).map((column) => field(column(result))));
  return `\ufeff${[Object.keys(COLUMNS), ...rows].map((row) => `${row.join(',')}\r\n`).join('')}`;
}
