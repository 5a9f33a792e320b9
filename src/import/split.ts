import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import type { Setting } from '../core/settings.ts';
import { isGameId } from '../core/text/header.ts';
import { hasContent, LINE_BREAK, type Line, readSetting, splitLines } from '../core/text/lines.ts';
import { isTitle, widthOf, wordsOf } from '../core/text/title.ts';
import { importError, type Said } from './messages.ts';
import { sizeIn } from './structure.ts';
import { holdsId } from './tatham/id.ts';
import { isRow, type Part } from './text-board.ts';

/** The most boards in one text. */
export const MOST_BOARDS = 10_000;

/** A header, if there is one, and the rows up to the next header; or a game ID. */
interface Section {
  title?: Line;
  readonly settings: Line[];
  rows: Line[];
  isId?: boolean;
  /** The first row that follows a blank line, where blocks were taken for one board. */
  joinedAt?: number;
  /** The lines that only count the boards, or end them. */
  skipped?: Line[];
}

/** Settings that describe one position, and so are never handed on to the next board. */
const UNSHARED = /^(name|score|copy|x-.*)$/;

const keyOf = (line: Line): string | undefined => (holdsId(line.text) ? undefined : readSetting(line)?.key);

const settingsOf = ({ settings }: Section): Setting[] => settings.flatMap((line) => readSetting(line) ?? []);

const hasHeader = ({ title, settings }: Section): boolean => title !== undefined || settings.length > 0;

/** A text's lines that hold something, and how many blank lines stand above each. */
class Layout {
  readonly lines: readonly Line[];
  readonly #raw: readonly string[];
  /** The number of blank lines up to each line. */
  readonly #blanks: Uint32Array;

  constructor(raw: readonly string[], lines: readonly Line[]) {
    this.#raw = raw;
    this.lines = lines.filter((line) => hasContent(line.text));
    // Where tabs part the cells, a line of tabs is a row.
    const hasTabs = this.lines.some((line) => line.text.trim().includes('\t'));
    this.#blanks = new Uint32Array(raw.length + 1);
    raw.forEach((text, index) => {
      this.#blanks[index + 1] = this.#blanks[index] + Number(!/\S/.test(text) && !(hasTabs && text.includes('\t')));
    });
  }

  gap(above: Line, below: Line): number {
    return this.#blanks[below.number] - this.#blanks[above.number];
  }

  /** The number of a board's last line. Comments straight under its rows are its own, if a blank line follows them. */
  endOf(last: Line, next: Line): number {
    let end = last.number;
    for (let number = end + 1; number < next.number; number++) {
      const text = this.#raw[number - 1];
      if (this.#blanks[number] > this.#blanks[number - 1]) return number;
      // A spreadsheet pads the blank line between two boards, which then belongs to neither.
      if (!text.includes('//') && end === number - 1) end = number;
    }
    return end;
  }
}

/** The rows that would be under a title at `index`: up to the next blank line, or a few if they are double-spaced. */
function rowsUnder(layout: Layout, index: number): Line[] {
  const rows: Line[] = [];
  for (const line of layout.lines.slice(index + 1, index + 1 + 2 * LIMITS.side)) {
    const isSetting = keyOf(line) !== undefined;
    if (isSetting ? rows.length > 0 : rows.length > 1 && layout.gap(rows[rows.length - 1], line) > 0) break;
    if (!isSetting) rows.push(line);
  }
  return rows;
}

function sectionsOf({ format }: Game, layout: Layout): Section[] {
  const sections: Section[] = [{ settings: [], rows: [] }];
  let guesses = 0;
  for (const [index, line] of layout.lines.entries()) {
    let section = sections[sections.length - 1];
    const isId = holdsId(line.text) || isGameId(format, line);
    const isSetting = !isId && keyOf(line) !== undefined;
    const last = section.rows.at(-1);
    // Files that were joined have no blank line between one's last row and the next one's title.
    const mayBeTitle = last
      ? layout.gap(last, line) > 0 || ((section.title || section.isId) && /\p{Lu}\p{Ll}{2}|\p{Lo}{2}/u.test(line.text))
      : !section.title;
    const rows = !isId && !isSetting && mayBeTitle && /\p{L}/u.test(line.text) ? rowsUnder(layout, index) : [];
    const isTitled = rows.length > 0 && !isRow(line, rows[0]) && isTitle(format, line, rows, settingsOf(section));
    if (last && (isSetting || isTitled || (isId && section.isId))) {
      section = { settings: [], rows: [] };
      sections.push(section);
    }
    if (isTitled) section.title = line;
    else (isSetting ? section.settings : section.rows).push(line);
    section.isId ||= isId && section.rows.length === 1;
    if (rows.length > 0) guesses++;
    if (sections.length > MOST_BOARDS || guesses > 2 * MOST_BOARDS) {
      throw importError('import.too-many-boards', { limit: MOST_BOARDS });
    }
    // No board has this many rows together, so reading will refuse it.
    const high = section.rows.at(-2 * LIMITS.side);
    if (high && layout.gap(high, line) === 0) break;
  }
  return sections;
}

/** A header starts a board under one that has a header too, or between two blocks. Elsewhere it is out of place. */
function startsBoard(layout: Layout, before: Section, section: Section): boolean {
  const { title, settings, rows, isId } = section;
  if (rows.length === 0) return false;
  if (isId && before.isId) return true;
  const [last, first] = [before.rows[before.rows.length - 1], title ?? settings[0]];
  const isParted = layout.gap(last, first) > 0;
  const isBlock = (one: Section): boolean => one.isId || one.rows.length > 1;
  if (settings.some((line) => keyOf(line) === 'game')) return true;
  const areBlocks = isBlock(before) && isBlock(section);
  if (!hasHeader(before)) return isParted && areBlocks;
  const keys = before.settings.map(keyOf);
  const isAlike = title ? before.title !== undefined : keys.includes(keyOf(first));
  return isAlike || areBlocks;
}

/** Whether the line at `at` gives the size of the rows under it, and is unlike them. */
function isSizeAt(rows: readonly Line[], at: number): boolean {
  const [own, next] = [rows[at], rows[at + 1] ?? rows[at]].map(wordsOf);
  return sizeIn(own).length > 0 && (/[x×]/i.test(own[0]) || (own.length > 1 && own.length !== next.length));
}

/** Parts a section's rows at their size lines, or at blank lines where the blocks are alike or cannot be one grid. */
function blocksOf(layout: Layout, section: Section): Section[] {
  // A contest's file may begin with its count of boards, and end with zeros.
  const count = /^\s*\d{1,4}\s*$/.test(section.rows[0]?.text) ? Number(section.rows[0].text) : undefined;
  for (const from of count ? [1, 0] : [0]) {
    const isSized = section.rows.length > from && isSizeAt(section.rows, from);
    const rows = section.rows.slice(
      from,
      isSized && /^0 0( 0)?\s*$/.test(section.rows.at(-1)?.text ?? '') && widthOf(section.rows[from + 1]) > 3
        ? -1
        : undefined,
    );
    const gaps = rows.map((row, y) => (y === 0 ? Number.POSITIVE_INFINITY : layout.gap(rows[y - 1], row)));
    // In a double-spaced text, only a wider gap parts two blocks.
    const usual = gaps.reduce((least, gap) => Math.min(least, gap), gaps[0]);
    const grids: Line[][] = [];
    for (const [y, row] of rows.entries()) {
      const grid = grids.at(-1) ?? [];
      const isDue = isSized && sizeIn(wordsOf(grid[0] ?? row)).includes(grid.length - 1) && isSizeAt(rows, y);
      // A size line may stand apart from its grid.
      if (y === 0 || isDue || (gaps[y] > usual && !(grid.length === 1 && isSizeAt(rows, y - 1)))) grids.push([row]);
      else grid.push(row);
    }
    const differ = (measure: (grid: Line[]) => number): boolean => new Set(grids.map(measure)).size > 1;
    const widest = (grid: Line[]): number => grid.reduce((most, row) => Math.max(most, widthOf(row)), 0);
    const areBoards =
      grids.every((grid) => grid.length > 1) &&
      (isSized || from > 0 || !differ((grid) => grid.length) || differ(widest));
    if (from > 0 && !(areBoards && grids.length === count && widest(rows) > widthOf(section.rows[0]))) continue;
    section.skipped = [...section.rows.slice(0, from), ...section.rows.slice(from + rows.length)];
    if (areBoards) return grids.map((grid, at) => ({ ...(at === 0 ? section : { settings: [] }), rows: grid }));
    section.joinedAt = usual === 0 ? grids[1]?.[0].number : undefined;
  }
  return [section];
}

function boardsOf(game: Game, layout: Layout): Section[] {
  const sections: Section[] = [];
  for (const section of sectionsOf(game, layout)) {
    const before = sections.at(-1);
    if (!before || startsBoard(layout, before, section)) sections.push(section);
    // The stray lines stay in the board above, whose reading names them.
    else before.rows.push(...section.rows.slice(-1));
  }
  return sections.flatMap((section) => (section.rows.length > 0 ? blocksOf(layout, section) : section));
}

/** Parts a text into its boards. */
export function splitBoards(game: Game, text: string): Part[] {
  const whole = splitLines(text);
  const raw = text.split(LINE_BREAK);
  const layout = new Layout(raw, whole.lines);
  const boards = boardsOf(game, layout);
  if (boards.length > MOST_BOARDS) throw importError('import.too-many-boards', { limit: MOST_BOARDS });
  const sharable = ({ settings }: Section): Line[] => settings.filter((line) => !UNSHARED.test(keyOf(line) ?? ''));
  const shared = boards.slice(1).every((board) => sharable(board).length === 0) ? sharable(boards[0]) : [];
  const keys = [...new Set(shared.map(keyOf))].filter((key) => key !== 'game').join(', ');
  const skipped = new Set(boards.flatMap((board) => board.skipped ?? []).map(({ number }) => number));
  let from = 0;
  return boards.map(({ title, rows, joinedAt }, at) => {
    const next = boards[at + 1];
    const [top] = [next?.title, next?.settings[0], next?.rows[0]]
      .flatMap((line) => line ?? [])
      .sort((a, b) => a.number - b.number);
    const last = rows[rows.length - 1];
    const end = top ? layout.endOf(last, top) : raw.length;
    const { lines, comments } = boards.length > 1 ? splitLines(raw.slice(from, end).join('\n')) : whole;
    const own = lines
      .map((line) => ({ ...line, number: line.number + from }))
      .filter(({ number }) => !skipped.has(number));
    from = end;
    // Of the padded lines between a grid and the next header, the last is the blank one.
    if (top && layout.gap(last, top) === 0 && !hasContent(own[own.length - 1].text)) own.pop();
    const notes: Said[] = joinedAt ? [['import.joined', { line: joinedAt }]] : [];
    if (at > 0 && keys) notes.push(['import.shared-settings', { keys }]);
    // Settings for the whole file may stand above the first title.
    const isOnTop = ({ number }: Line): number => Number(boards.length > 1 && number === title?.number);
    return { lines: [...(at > 0 ? shared : []), ...own].sort((a, b) => isOnTop(b) - isOnTop(a)), comments, notes };
  });
}
