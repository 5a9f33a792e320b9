import { type Place, TileboxError, unlessRefused } from '../../../core/errors.ts';
import { neighbours } from '../../../core/grid.ts';
import type { Level } from '../../../core/level.ts';
import type { Setting } from '../../../core/settings.ts';
import type { Field } from '../../../core/text/fields.ts';
import type { Line } from '../../../core/text/lines.ts';
import { cutTable, cutWords } from '../../../core/text/table.ts';
import { pentominoError } from '../errors.ts';
import { areaOf, isFull, type PentominoState, type Placement } from '../state.ts';
import { readSingles, snapshot, start } from '../text.ts';
import { notebookError } from './errors.ts';
import { recogniseShapes } from './shapes.ts';

/** Gaps in a row may be typed as anything but a letter, a digit or an emoji, or left out. */
export const MARK = /[\p{L}\d\p{EPres}]/gu;
/** The ways to cut a row's words into marks, in the order in which they are tried: also with open cells, and `10 11 12`. */
const SPELLINGS = [MARK, /[\p{L}\d\p{EPres}#?]/gu, /[\p{L}\d]+|[#?]/gu];
/** No row is longer, however it is spaced or quoted. */
export const LONGEST_ROW = 1024;

/** Reads rows of any letters as a solution of one board. */
export class RowReader {
  /** How many rows a grid has. */
  readonly height: number;
  readonly #board: PentominoState;
  readonly #empty: Level;
  readonly #cellsByRow: readonly (readonly number[])[];
  readonly #plainRows: readonly RegExp[];
  readonly #letters: ReadonlySet<string>;

  constructor(board: PentominoState) {
    const { width, height, outline } = board;
    this.#board = board;
    this.#empty = snapshot({ ...board, placed: [] });
    this.#cellsByRow = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => y * width + x).filter((cell) => outline[cell]),
    ).filter((cells) => cells.length > 0);
    this.height = this.#cellsByRow.length;
    this.#plainRows = this.#cellsByRow.map((cells) => {
      const spelled = Array.from({ length: width }, (_, x) =>
        cells.some((cell) => cell % width === x) ? '[A-Z]' : '\\.',
      );
      return new RegExp(`^${spelled.join('')}$`);
    });
    this.#letters = new Set(['#', '?', ...board.pieces.map(({ letter }) => letter)]);
  }

  /** Whether a line has a mark for each cell of this row. */
  fits(line: Line, row: number): boolean {
    return this.#isPlain(line, row) || this.#marksOf(line, row) !== undefined;
  }

  /** The solution on these lines. What is none throws a `TileboxError`. */
  read(rows: readonly Line[], copies: readonly Setting[]): readonly Placement[] {
    if (rows.length !== this.height)
      throw notebookError('notebook.row-count', { found: rows.length, expected: this.height });
    const plain = copies.length === 0 && this.#readPlain(rows);
    if (plain) return plain;
    const cells = [...this.#empty.cells];
    const places: Place[] = [];
    for (const [y, line] of rows.entries()) {
      const marks = this.#marksOf(line, y);
      if (!marks) {
        const lengths = { found: line.text.match(MARK)?.length ?? 0, expected: this.#cellsByRow[y].length };
        throw notebookError('notebook.row-length', lengths).at({ line: line.number, column: 1 });
      }
      for (const [at, cell] of this.#cellsByRow[y].entries()) {
        const { text: mark, column } = marks[at];
        if (!/[#?]/.test(mark)) cells[cell] = this.#letters.has(mark) ? mark : mark.toUpperCase();
        places[cell] = { line: line.number, column };
      }
    }
    const placed = this.#piecesIn({ ...this.#empty, cells, places, settings: [...this.#empty.settings, ...copies] });
    if (placed.length === 0 || !isFull({ ...this.#board, placed })) throw notebookError('notebook.no-solution');
    return placed;
  }

  /** Whether a line has a capital for each cell of this row and a dot for each gap, as Tilebox writes it. */
  #isPlain({ text }: Line, row: number): boolean {
    return this.#plainRows[row].test(text);
  }

  /** The short way, for the many thousands of grids in a list that a program wrote. Any fault is left to the long one. */
  #readPlain(rows: readonly Line[]): readonly Placement[] | undefined {
    if (this.height < this.#board.height || !rows.every((line, y) => this.#isPlain(line, y))) return undefined;
    const placed = readSingles(this.#board, rows.map(({ text }) => text).join(''), this.#board.pieces);
    return placed && (!this.#board.gaps || isFull({ ...this.#board, placed })) ? placed : undefined;
  }

  #marksOf(line: Line, row: number): readonly Field[] | undefined {
    const cells = this.#cellsByRow[row];
    const { width } = this.#board;
    const isTooShort = (line.text.match(SPELLINGS[1])?.length ?? 0) < cells.length;
    const table =
      isTooShort || line.text.length > LONGEST_ROW ? undefined : unlessRefused(() => cutTable([line], true));
    if (!table) return undefined;
    for (const spelling of SPELLINGS) {
      const marks = cutWords(table, spelling).rows.flatMap(({ fields }) => fields.filter(({ text }) => text));
      if (marks.length === cells.length) return marks;
      if (marks.length !== width) continue;
      // The gaps have a mark of their own, such as 0.
      const own = cells.map((cell) => marks[cell % width]);
      const gaps = new Set(marks.filter((mark) => !own.includes(mark)).map(({ text }) => text));
      if (gaps.size === 1 && !own.some(({ text }) => gaps.has(text))) return own;
    }
    return undefined;
  }

  /** The set's own letters are believed first, as only they tell touching copies, and pieces of one shape, apart. */
  #piecesIn(level: Level): readonly Placement[] {
    let refusal: TileboxError | undefined;
    if (level.cells.every((mark) => mark === '.' || this.#letters.has(mark))) {
      try {
        return start(level).placed;
      } catch (error) {
        if (!(error instanceof TileboxError)) throw error;
        refusal = error;
      }
    }
    const { pieces } = this.#board;
    const { placed, stranger, surplus } = recogniseShapes(level, pieces);
    if (!stranger && !surplus) return placed;
    // A wrong letter spoils two pieces, and the smaller patch is the one to look at.
    const stray = level.cells.findIndex(
      (mark, cell) => !/[.#?]/.test(mark) && neighbours(level, cell).every((next) => level.cells[next] !== mark),
    );
    if (stray >= 0 && pieces.every((piece) => areaOf(piece) > 1))
      throw notebookError('notebook.no-piece', { mark: level.cells[stray] }).at(level.places?.[stray]);
    if (refusal) throw refusal;
    const [first] = stranger ?? surplus?.cells ?? [];
    const piece = stranger ? undefined : pieces.find(({ letter }) => letter === surplus?.letter);
    const error = piece
      ? pentominoError('pentomino.no-copy-left', { piece: piece.letter, copies: piece.copies })
      : notebookError('notebook.no-piece', { mark: level.cells[first] });
    throw error.at(level.places?.[first]);
  }
}
