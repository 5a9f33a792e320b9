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

function blocksOf(text: string, height: number, heading: RegExp): Block[] {
  const blocks: Block[] = [];
  let block: Block = { rows: [], copies: [] };
  const close = (): void => {
    if (block.rows.length === 0) return;
    // Grids with no blank line between them are told apart by their height.
    const step = block.rows.length % height === 0 ? height : block.rows.length;
    blocks.push({ ...block, rows: block.rows.slice(0, step) });
    for (let at = step; at < block.rows.length; at += step)
      blocks.push({ rows: block.rows.slice(at, at + step), copies: [] });
    block = { rows: [], copies: [] };
  };
  let previous = 0;
  for (const line of splitLines(text).lines) {
    const setting = readSetting(line);
    const label = setting && setting.key !== 'name' ? undefined : heading.exec(line.text)?.[1];
    if (setting || label || !hasContent(line.text) || line.number > previous + 1) close();
    previous = line.number;
    if (label) block.label = label;
    else if (setting?.key === 'copy') block.copies.push(setting);
    else if (!setting && line.text.search(LETTER) >= 0) block.rows.push(line);
  }
  close();
  return blocks;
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
  return blocksOf(text, Math.max(cellsByRow.length, 1), heading).map((block) => ({
    label: block.label,
    ...readEntry(
      () => read(block),
      () => ({ line: block.rows[0].number, column: 1 }),
    ),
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
