import type { Place } from '../../../core/errors.ts';
import { listSettings, type Setting } from '../../../core/settings.ts';
import { hasContent, type Line, readSetting, splitLines } from '../../../core/text/lines.ts';
import { writePieces } from '../piece-set.ts';
import type { PentominoState, Placement } from '../state.ts';
import { snapshot, start } from '../text.ts';
import { notebookError } from './errors.ts';
import { type Reading, readEntry } from './reading.ts';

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
function blocksOf(text: string, heading: RegExp, isWords: (text: string) => boolean): Block[] {
  const blocks: Block[] = [{ rows: [], copies: [] }];
  let previous = 0;
  for (const line of splitLines(text).lines) {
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
  }
  return blocks.filter(({ rows }) => rows.length > 0);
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
  return regroup(blocksOf(text, heading, isWords), Math.max(cellsByRow.length, 1)).map((block) => ({
    label: block.label,
    ...readEntry(() => read(block), { line: block.rows[0].number, column: 1 }),
  }));
}

/** Writes numbered solutions as `readGrids` reads them. */
export function writeGrids(
  board: PentominoState,
  entries: readonly { label: string; solution: readonly Placement[] }[],
): string {
  return entries
    .map(({ label, solution }) => {
      const { cells, settings } = snapshot({ ...board, placed: solution });
      const copies = settings.filter(({ key }) => key === 'copy').map(({ value }) => `copy: ${value}`);
      const rows = Array.from({ length: board.height }, (_, y) =>
        cells.slice(y * board.width, (y + 1) * board.width).join(''),
      );
      return [`No. ${label}`, ...copies, ...rows, ''].join('\n');
    })
    .join('\n');
}
