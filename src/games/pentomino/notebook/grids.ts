import type { Place } from '../../../core/errors.ts';
import { listSettings, type Setting } from '../../../core/settings.ts';
import { hasContent, LINE_BREAK, type Line, readSetting, splitLines } from '../../../core/text/lines.ts';
import { writePieces } from '../piece-set.ts';
import type { PentominoState, Placement } from '../state.ts';
import { snapshot, start } from '../text.ts';
import { notebookError } from './errors.ts';
import { type Reading, readEntry } from './reading.ts';

/** The largest text of grids that is read at once. Time and memory go by lines, so those are counted first. */
export const GRID_LIMITS = { text: 8 * 2 ** 20, lines: 400_000, solutions: 100_000 } as const;

const tooLarge = (): Error =>
  notebookError('notebook.too-many-grids', {
    megabytes: GRID_LIMITS.text / 2 ** 20,
    lines: GRID_LIMITS.lines,
    solutions: GRID_LIMITS.solutions,
  }).at({ line: 1, column: 1 });

/** Counts no further than one past the limit. */
function countLineBreaks(text: string): number {
  const lineBreak = new RegExp(LINE_BREAK, 'g');
  let count = 0;
  while (count <= GRID_LIMITS.lines && lineBreak.test(text)) count++;
  return count;
}

/** The lines of one grid. */
interface Block {
  label?: string;
  readonly rows: Line[];
  readonly copies: Setting[];
}

/** A line that numbers the grid under it: `37`, `No. 37`, `Solution 12b:`. */
const HEADING = /^[^\d]{0,40}(\d{1,9}[a-z]?)[^\p{L}\d]*$/iu;
/** Where digits name pieces, a bare number would be a row. */
const MARKED_HEADING = /^\s*(?:no\.|#|№)\s*(\d{1,9}[a-z]?)[^\p{L}\d]*$/iu;
/** Gaps in a row may be typed as anything but a letter, or left out. */
const LETTER = /[\p{L}\d]/gu;

/** Splits a text at its headings, settings and blank lines. `isWords` tells a title from a row. */
function blocksOf(text: string, height: number, heading: RegExp, isWords: (text: string) => boolean): Block[] {
  const blocks: Block[] = [{ rows: [], copies: [] }];
  let previous = 0;
  let labels = 0;
  let rows = 0;
  for (const line of splitLines(text, GRID_LIMITS.text).lines) {
    const setting = readSetting(line);
    const label = setting && setting.key !== 'name' ? undefined : heading.exec(line.text)?.[1];
    const isRow = !setting && !label && line.text.search(LETTER) >= 0 && !isWords(line.text);
    const isBreak = setting || label || !hasContent(line.text) || line.number > previous + 1;
    if (isBreak && blocks[blocks.length - 1].rows.length > 0) blocks.push({ rows: [], copies: [] });
    const block = blocks[blocks.length - 1];
    previous = line.number;
    if (label) block.label = label;
    else if (setting?.key === 'copy') block.copies.push(setting);
    else if (isRow) block.rows.push(line);
    // Too many grids show long before the end of the text.
    if ((label && ++labels > GRID_LIMITS.solutions) || (isRow && ++rows > GRID_LIMITS.solutions * height))
      throw tooLarge();
  }
  return blocks.filter((block) => block.rows.length > 0);
}

/** Joins the rows of a double-spaced text, and parts grids that have no blank line between them. */
function regroup(blocks: readonly Block[], height: number): Block[] {
  const isDoubleSpaced = height > 1 && blocks.every(({ rows }) => rows.length === 1);
  const joined: Block[] = [];
  for (const block of blocks) {
    if (isDoubleSpaced && !block.label && joined.length > 0) joined[joined.length - 1].rows.push(block.rows[0]);
    else joined.push(block);
  }
  return joined.flatMap((block) => {
    const { rows } = block;
    if (rows.length % height > 0) return block;
    return Array.from({ length: rows.length / height }, (_, at) => ({
      ...(at === 0 ? block : { copies: [] }),
      rows: rows.slice(at * height, (at + 1) * height),
    }));
  });
}

/** Reads solutions of a board that are typed as grids of letters, each perhaps under the player's own number. */
export function readGrids(board: PentominoState, text: string): Reading[] {
  if (text.length > GRID_LIMITS.text || countLineBreaks(text) > GRID_LIMITS.lines) throw tooLarge();
  const { width, height, outline, pieces, flip } = board;
  const cellsByRow = Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => y * width + x).filter((cell) => outline[cell]),
  ).filter((cells) => cells.length > 0);
  const settings = listSettings({ ...writePieces(pieces), flip: flip ? 'yes' : 'no' });

  function read({ rows, copies }: Block): readonly Placement[] {
    if (rows.length !== cellsByRow.length)
      throw notebookError('notebook.row-count', { found: rows.length, expected: cellsByRow.length });
    const cells = outline.map(() => '.');
    const places: Place[] = [];
    for (const [y, { number: line, text }] of rows.entries()) {
      const letters = [...text.matchAll(LETTER)];
      if (letters.length !== cellsByRow[y].length) {
        throw notebookError('notebook.row-length', { found: letters.length, expected: cellsByRow[y].length }).at({
          line,
          column: 1,
        });
      }
      for (const [at, cell] of cellsByRow[y].entries()) {
        cells[cell] = letters[at][0].toUpperCase();
        places[cell] = { line, column: letters[at].index + 1 };
      }
    }
    return start({ width, height, cells, places, settings: [...settings, ...copies] }).placed;
  }

  const heading = pieces.some(({ letter }) => /\d/.test(letter)) ? MARKED_HEADING : HEADING;
  const names = new Set(pieces.map(({ letter }) => letter));
  // A row with one slip of the pen is still a row.
  const isWords = (line: string): boolean =>
    (line.toUpperCase().match(LETTER) ?? []).filter((letter) => !names.has(letter)).length > 2;
  const rowCount = Math.max(cellsByRow.length, 1);
  const blocks = regroup(blocksOf(text, rowCount, heading, isWords), rowCount);
  if (blocks.length > GRID_LIMITS.solutions) throw tooLarge();
  return blocks.map((block) => ({
    label: block.label,
    ...readEntry(() => read(block), { line: block.rows[0].number, column: 1 }),
  }));
}

function writeGrid(board: PentominoState, label: string, solution: readonly Placement[]): string[] {
  const { cells, settings } = snapshot({ ...board, placed: solution });
  const copies = settings.filter(({ key }) => key === 'copy').map(({ value }) => `copy: ${value}`);
  const rows = Array.from({ length: board.height }, (_, y) =>
    cells.slice(y * board.width, (y + 1) * board.width).join(''),
  );
  return [`No. ${label}`, ...copies, ...rows, ''];
}

/** Writes numbered solutions as `readGrids` reads them: one text, or as many as it takes to keep within the limits. */
export function writeGrids(
  board: PentominoState,
  entries: readonly { label: string; solution: readonly Placement[] }[],
  limits: Record<keyof typeof GRID_LIMITS, number> = GRID_LIMITS,
): string[] {
  const parts: string[][] = [[]];
  let size = 0;
  let lineCount = 0;
  for (const { label, solution } of entries) {
    const lines = writeGrid(board, label, solution);
    const grid = lines.join('\n');
    const isFull =
      size + grid.length > limits.text ||
      lineCount + lines.length > limits.lines ||
      parts[parts.length - 1].length === limits.solutions;
    if (isFull) {
      parts.push([]);
      size = 0;
      lineCount = 0;
    }
    parts[parts.length - 1].push(grid);
    size += grid.length + 1;
    lineCount += lines.length;
  }
  return parts.map((grids) => grids.join('\n'));
}
