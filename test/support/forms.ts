// A small board of each game, and the ways in which people, Windows and spreadsheets write one.

export interface Sample {
  game: string;
  name: string;
  settings: string[];
  rows: string[][];
  /** The cell that an empty field stands for. */
  empty: string;
  /** What joins the cells of a canonical row. */
  gap: string;
}

const sample = (game, settings, grid, empty, gap): Sample => ({
  game,
  name: 'Level 1, the café',
  settings: [`game: ${game}`, ...settings],
  rows: grid.split('/').map((row) => row.split(gap)),
  empty,
  gap,
});

// Each has an empty cell first in a row and last in a row, where a spreadsheet leaves nothing but a separator.
export const SAMPLES = [
  sample('samegame', ['scoring: n-1', 'score: 12'], '.11./0122/0322', '.', ''),
  sample('link', ['margin: no'], '. 12 3 ./. . . ./3 # 12 .', '.', ' '),
  sample('loops', ['mode: puzzle'], '06c2/3950/0a00', '0', ''),
  sample('pentomino', ['flip: no'], '.####/LLLL#/L###./##...', '.', ''),
  sample('match3', ['refill: none', 'goal: collect r 3'], '. y- p ./r* g r #2/_ r @ k|', '.', ' '),
];

const headOf = ({ name, settings }: Sample) => [`name: ${name}`, ...settings];
const gridOf = ({ rows, gap }: Sample, between = gap) => rows.map((row) => row.join(between));
const textOf = (lines, end = '\n') => lines.join(end) + end;
const linesOf = (board: Sample, between?: string) => [...headOf(board), '', ...gridOf(board, between)];

export const clean = (board: Sample): string => textOf(linesOf(board));

/** As a spreadsheet saves it: short lines padded, empty cells left out, and fields quoted where they need it. */
function sheet(
  board: Sample,
  separator: string,
  { head = headOf(board).map((line) => [line]), quoteAll = false } = {},
) {
  const cells = board.rows.map((row) => row.map((cell) => (cell === board.empty ? '' : cell)));
  const field = (text = '') => (quoteAll || text.includes(separator) ? `"${text}"` : text);
  const line = (row) => board.rows[0].map((_, x) => field(row[x])).join(separator);
  return textOf([...head, [], ...cells].map(line), '\r\n');
}

const utf16 = (text: string, order: 'le' | 'be') =>
  order === 'le' ? Buffer.from(text, 'utf16le') : Buffer.from(text, 'utf16le').swap16();
const titled = (board: Sample) => [board.name, ...board.settings];
const inCase = (board: Sample, change) => [`name: ${board.name}`, ...linesOf(board).slice(1).map(change)];

/** Each gives the same position as `clean`. A `Buffer` is a file's bytes; a string can be pasted too. */
export const FORMS: Record<string, (board: Sample) => string | Buffer> = {
  'a byte-order mark': (board) => `\ufeff${clean(board)}`,
  'UTF-16LE': (board) => utf16(`\ufeff${clean(board)}`, 'le'),
  'UTF-16BE': (board) => utf16(`\ufeff${clean(board)}`, 'be'),
  CRLF: (board) => textOf(linesOf(board), '\r\n'),
  'CR alone': (board) => textOf(linesOf(board), '\r'),
  'no last line break': (board) => clean(board).trimEnd(),
  'upper case': (board) => textOf(inCase(board, (line) => line.toUpperCase())),
  'lower case': (board) => textOf(inCase(board, (line) => line.toLowerCase())),
  'indented by spaces': (board) => textOf(linesOf(board).map((line, y) => ' '.repeat(1 + (y % 3)) + line)),
  'indented by tabs': (board) => textOf(linesOf(board).map((line) => `\t${line}`)),
  'spaces at line ends': (board) => textOf(linesOf(board), '  \n'),
  'blank lines everywhere': (board) => `\n \n${textOf(linesOf(board), '\n\n')}\n`,
  'no blank line': (board) => textOf([...headOf(board), ...gridOf(board)]),
  comments: (board) => `// On top: a, b\n${textOf(linesOf(board), ' // why; 1,2\n  // more\n')}`,
  'a title': (board) => textOf([...titled(board), '', ...gridOf(board)]),
  'loose colons': (board) => clean(board).replaceAll(': ', ' :'),
  spaces: (board) => textOf(linesOf(board, ' ')),
  'aligned by spaces': (board) =>
    textOf([...headOf(board), ...board.rows.map((row) => row.map((cell) => cell.padStart(4)).join(''))]),
  'no-break spaces': (board) => textOf(linesOf(board, '\u00a0')),
  tabs: (board) => textOf(linesOf(board, '\t')),
  commas: (board) => textOf(linesOf(board, ',')),
  'commas and spaces': (board) => textOf(linesOf(board, ', ')),
  'wide commas': (board) => textOf(linesOf(board, '，')),
  semicolons: (board) => textOf(linesOf(board, ';')),
  'a sheet with commas': (board) => sheet(board, ','),
  'a sheet with semicolons': (board) => `sep=;\r\n${sheet(board, ';')}`,
  'a sheet with tabs': (board) => sheet(board, '\t'),
  'a sheet with every field quoted': (board) => sheet(board, ',', { quoteAll: true }),
  'a sheet with a title and a comment': (board) =>
    sheet(board, ',', { head: [...titled(board), '// one, two'].map((line) => [line]) }),
  'a sheet with values in the second column': (board) =>
    sheet(board, ',', { head: headOf(board).map((line) => line.split(/(?<=:) /)) }),
  'a sheet saved as Unicode text': (board) =>
    utf16(`\ufeff${sheet(board, '\t', { head: titled(board).map((line) => [line]) })}`, 'le'),
};
