import { checkState, checkText } from '../../../core/arguments.ts';
import { unlessRefused } from '../../../core/errors.ts';
import type { Setting } from '../../../core/settings.ts';
import { readLevel } from '../../../core/text/read.ts';
import { BOARDS } from '../boards.ts';
import { poseShape, readShape, writeShape } from '../shape.ts';
import { areaOf, type PentominoState } from '../state.ts';
import { format, start } from '../text.ts';
import { notebookError } from './errors.ts';
import { checkGridLimits, readGrids } from './grids.ts';
import { type Grid, isGrid, looksLikeRow, type Passage, partsOf, passagesOf } from './parts.ts';
import type { Reading } from './reading.ts';
import { RowReader } from './rows.ts';
import { henrysBoard, readHenryXml } from './xml.ts';

/** What a file of solutions holds. */
export interface SolutionFile {
  readonly format: 'xml' | 'grids';
  /** The empty board to whose cells the solutions refer. */
  readonly board: PentominoState;
  readonly readings: readonly Reading[];
}

/** So much of a text's beginning shows which board it is about. */
const SAMPLE = 20_000;
const MOST_DRAWN = 3;
const QUARTER_TURN = 1;

/** Each run of rows that stand together. */
function drawingsIn(lines: readonly Passage[]): Passage[][] {
  const isRow = (line: Passage, at: number): boolean =>
    looksLikeRow(lines, at) ||
    /^(?=.*\.\.)[\p{L}\d.]+$/u.test(line.text) ||
    (isWritten && /^[A-Z\d.#? ]+$/.test(line.text));
  // Under the settings of board text, even a short row of unlike letters is one.
  const isWritten = lines.some(({ setting }) => setting?.key === 'game');
  const drawings: Passage[][] = [];
  for (const [at, line] of lines.entries()) {
    if (!isRow(line, at)) continue;
    const last = drawings.at(-1);
    if (last?.at(-1) === lines[at - 1] && last?.[0].paragraph === line.paragraph) last.push(line);
    else drawings.push([line]);
  }
  return drawings;
}

/** The outline of some rows as they are drawn, with dots for gaps. */
function outlineOf(drawing: readonly Passage[]): string {
  const hasWords =
    drawing.every(({ text }) => /\S \S/.test(text)) && drawing.some(({ text }) => /\w\w \w\b|\b\w \w\w/.test(text));
  const marks = hasWords ? /\w+|[.#?]/g : /[\p{L}\d\p{EPres}.#?]/gu;
  const rows = drawing.map(({ text }) =>
    Array.from(text.matchAll(marks), ([mark]) => (/^[.?]$/.test(mark) ? mark : '#')).join(''),
  );
  const width = Math.max(...rows.map(({ length }) => length));
  return rows.map((row) => row.padEnd(width, '.')).join('/');
}

function boardFrom(outline: string, settings: readonly Setting[]): PentominoState {
  const header = settings.map(({ key, value }) => `${key}: ${value}`);
  return start(readLevel(format, [...header, '', ...outline.split('/')].join('\n')));
}

/** The rules above the first grid. In a list of solutions, every grid has them again. */
function rulesIn(lines: readonly Passage[], first: Passage | undefined): Setting[] {
  const head = lines.filter(({ number }) => number < (first?.number ?? Infinity));
  return head.flatMap(({ setting }) =>
    setting && setting.key !== 'copy' && Object.hasOwn(format.settings, setting.key) ? setting : [],
  );
}

/** The boards that a text may be about, the likeliest first. */
function* candidates(lines: readonly Passage[], expected: PentominoState): Generator<PentominoState | undefined> {
  const drawings = drawingsIn(lines);
  const rules = rulesIn(lines, drawings[0]?.[0]);
  const under = (outline: string): PentominoState | undefined => unlessRefused(() => boardFrom(outline, rules));
  const named = lines.find(({ setting }) => setting?.key === 'outline')?.setting;
  if (named) yield under(named.value);
  // Rules are part of a board, and what Tilebox wrote is drawn exactly.
  const isWritten = rules.length > 0 || lines.some(({ setting }) => setting?.key === 'game');
  if (!isWritten) yield expected;
  // The commonest outline comes first, as a slip may have spoiled the first.
  const outlines = drawings.map(outlineOf);
  const countOf = (outline: string): number => outlines.filter((other) => other === outline).length;
  const drawn = [...new Set(outlines)].sort((a, b) => countOf(b) - countOf(a)).slice(0, MOST_DRAWN);
  for (const outline of drawn) yield under(outline);
  if (isWritten && rules.length === 0) yield expected;
  for (const rows of Object.values(BOARDS))
    yield* [rows, writeShape(poseShape(readShape(rows), QUARTER_TURN))].map(under);
}

/** How many rows of the grids have the right length for a board, among those that have its number of rows. */
function rowsThatFit(grids: readonly Grid[], reader: RowReader): number {
  const whole = grids.filter(({ rows }) => rows.length === reader.height);
  return whole.flatMap(({ rows }) => rows.filter((row, y) => reader.fits(row, y))).length;
}

/**
 * The first of those boards of which the text begins with a solution. If a slip has spoiled every grid, it is the one
 * whose shape they have, so that the slip is blamed and not the board.
 */
function boardOfGrids(text: string, expected: PentominoState): PentominoState {
  const lines = passagesOf(text.slice(0, SAMPLE));
  let [best, most] = [expected, 0];
  for (const board of candidates(lines, expected)) {
    if (!board) continue;
    const reader = new RowReader(board);
    const grids = partsOf(lines, reader).filter(isGrid);
    if (grids.some(({ solution }) => solution)) return board;
    const fitting = canBeFilled(board) ? rowsThatFit(grids, reader) : 0;
    if (fitting > most) [best, most] = [board, fitting];
  }
  return best;
}

/** Whether pieces of one size, such as the twelve, could add up to a board. A drawing with a letter too few does not. */
function canBeFilled({ outline, pieces, gaps, optional }: PentominoState): boolean {
  const [area, other] = new Set(pieces.map(areaOf));
  return gaps === true || optional !== undefined || other !== undefined || outline.filter(Boolean).length % area === 0;
}

/**
 * Reads the XML of Henry's Game, or grids of letters. An export says which board its grids are of. Other grids are
 * taken to be of `expected` unless they fit only another. A file that cannot be read at all throws a `TileboxError`.
 */
export function readSolutions(text: string, expected: PentominoState = henrysBoard): SolutionFile {
  checkText('the text', text);
  checkState(expected, 'pentomino', 'outline');
  if (/^\s*</.test(text)) return { format: 'xml', board: henrysBoard, readings: readHenryXml(text) };
  checkGridLimits(text);
  const board = boardOfGrids(text, expected);
  const readings = readGrids(board, text);
  if (readings.length === 0) throw notebookError('notebook.no-grids');
  return { format: 'grids', board, readings };
}
